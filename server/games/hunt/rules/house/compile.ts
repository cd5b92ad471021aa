/** Checks a house's document, and joins it up for the rules. */

import { FEATURE_NAMES, FEATURES, STANDARD_FEATURES } from '../all-features.ts';
import { hasStandIns, inert } from '../escapes.ts';
import type { Feature } from '../feature.ts';
import { compileGrammar, spellingWith, VOCABULARY, type Vocabulary } from '../parser/grammar.ts';
import { type Noun, nounFrom, wordsOf } from '../parser/words.ts';
import { withWordsHeld } from './authored.ts';
import { problemsIn } from './checks.ts';
import type {
  Character,
  Container,
  Content,
  Door,
  Exit,
  Item,
  Problem,
  Room,
  Scenery,
} from './content.ts';
import { type House, houseSchema } from './document.ts';
import { withWords } from './lines.ts';
import { followsFrom, shapeOf } from './shape.ts';
import { DIRECTIONS, itemSchema, type ThingData } from './things.ts';
import { located } from './wording.ts';

export type Validation =
  { content: Content; problems: [] } | { content?: never; problems: Problem[] };

/** Lists every problem that can be told apart, and gives the house only if there is none. */
export function validate(document: unknown): Validation {
  const shape = shapeOf(document);
  if (!shape.house) return { problems: shape.problems };
  const content = assemble(withWordsHeld(shape.house));
  const others = problemsIn(content)
    .filter((problem) => !followsFrom(shape.problems, problem))
    .map((problem) => located(document, problem));
  const distinct = new Map(
    [...shape.problems, ...others].map((each) => [describeProblem(each), each]),
  );
  return distinct.size === 0 ? { content, problems: [] } : { problems: [...distinct.values()] };
}

/** For a house that has passed `validate`. It is quick, and a later release's checks cannot stop a run. */
export function compileChecked(document: unknown): Content {
  return assemble(withWordsHeld(houseSchema.parse(document)));
}

export function describeProblem({ path, message }: Problem): string {
  return `${path.join('.') || 'top level'}: ${message}`;
}

/** For a house that should have no problems. */
export function compileHouse(document: unknown): Content {
  const { content, problems } = validate(document);
  if (!content) throw new Error(problems.map(describeProblem).join('\n'));
  return content;
}

function assemble(house: House): Content {
  const features = FEATURE_NAMES.filter((name) => house.features[name]).map(
    (name) => FEATURES[name],
  );
  const addedExits = features.flatMap((feature) => feature.exits?.(house) ?? []);
  const vocabulary = vocabularyOf(house, features, addedExits);
  const noun = (id: string, data: Pick<ThingData, 'name' | 'words'>): Noun =>
    nounFrom(vocabulary, id, data.name, data.words);
  const sceneryOf = (owner: string, list: ThingData[]): Scenery[] =>
    list.map((data) => ({ ...data, ...noun(`${owner}/${data.name}`, data), kind: 'scenery' }));

  const addedItems = features
    .flatMap((feature) => Object.entries(feature.items?.(house) ?? {}))
    .map(([id, source]) => [id, itemSchema.parse(source)] as const);
  const items = [...Object.entries(house.items), ...addedItems].map(([id, data]): Item => {
    const size = data.size === undefined ? undefined : house.sizes[data.size];
    const sized = size && {
      // A prize with a worth of its own is one of a kind, and needs no size to tell it apart.
      name: data.points === undefined ? `${size.label} ${data.name}`.trim() : data.name,
      words: `${size.words} ${house.words.treasure} ${house.words.treasures} ${data.words}`,
    };
    return { ...data, ...noun(id, sized ?? data), kind: 'item', plainName: data.name };
  });
  const containers = Object.entries(house.containers).map(([id, data]): Container => {
    // Whatever waits for a gift is a somebody.
    const words = data.lock?.kind === 'gift' ? `${data.words} him her` : data.words;
    return { ...data, ...noun(id, { name: data.name, words }), kind: 'container' };
  });
  const doors = Object.entries(house.doors).map(
    ([id, data]): Door => ({ ...data, ...noun(id, data), kind: 'door' }),
  );
  const rooms = Object.entries(house.rooms).map(([id, { scenery, ...data }]): Room => {
    const ownDoors = doors.filter((door) => door.between.includes(id));
    const exits = DIRECTIONS.flatMap((direction): Exit[] => {
      const to = data.exits[direction];
      if (to === undefined) return [];
      return [{ direction, to, door: ownDoors.find((door) => door.between.includes(to)) }];
    });
    exits.push(...addedExits.filter(({ from }) => from === id));
    const ownContainers = containers.filter((container) => container.room === id);
    const details = [...ownContainers, ...ownDoors, ...scenery].flatMap(detailsOf);
    const fixtures = [...ownContainers, ...ownDoors, ...sceneryOf(id, [...scenery, ...details])];
    return { ...data, ...noun(id, data), exits, fixtures };
  });

  const characters = features
    .flatMap((feature) => Object.entries(feature.characters?.(house) ?? {}))
    .map(([id, data]): Character => ({ ...data, ...noun(id, data), kind: 'scenery' }));
  const everywhere = sceneryOf('everywhere', house.everywhere);
  const fixtures = rooms.flatMap((room) => room.fixtures);
  return {
    house,
    rooms: byId(rooms),
    items: byId(items),
    containers: byId(containers),
    characters: byId(characters),
    everywhere,
    features: [...STANDARD_FEATURES, ...features],
    hasStandIns: hasStandIns(JSON.stringify(house)),
    lines: Object.assign(
      {},
      house.lines,
      ...FEATURE_NAMES.map((name) => house.features[name]?.lines),
    ),
    grammar: compileGrammar(vocabulary, [
      ...items,
      ...rooms,
      ...fixtures,
      ...everywhere,
      ...characters,
    ]),
  };
}

/** The parser's own, with the features' verbs and the house's words and replies. */
function vocabularyOf(house: House, features: readonly Feature[], exits: Exit[]): Vocabulary {
  const spelling = spellingWith(house.spellings);
  const { spellings } = spelling;
  const keywords = Object.fromEntries(
    Object.entries(house.words).map(([name, word]) => [
      name,
      wordsOf(spelling, word).at(-1) ?? name,
    ]),
  );
  const verbs = { ...VOCABULARY.verbs };
  for (const [id, verb] of features.flatMap((feature) => Object.entries(feature.verbs ?? {}))) {
    // A customary verb keeps its words, but a real action must not take just any text for a thing.
    const customary = VOCABULARY.customary[id]?.patterns.filter((each) => !each.includes('<text>'));
    verbs[id] = {
      ...verbs[id],
      ...verb,
      patterns: [...(verbs[id]?.patterns ?? []), ...verb.patterns, ...(customary ?? [])],
    };
  }
  for (const [id, verb] of Object.entries(VOCABULARY.customary)) verbs[id] ??= verb;
  for (const [id, verb] of Object.entries(verbs)) {
    const { reply, replyAlone } = { ...verb, ...house.replies[id] };
    verbs[id] = {
      ...verb,
      patterns: verb.patterns.map((pattern) => withWords(keywords, pattern)),
      reply: reply && withWords(house.words, reply),
      replyAlone: replyAlone && withWords(house.words, replyAlone),
    };
  }
  const directions = { ...VOCABULARY.directions };
  for (const { direction } of exits) directions[direction] = direction;
  return { ...VOCABULARY, spellings, verbs, directions };
}

function detailsOf({ details }: { details: Record<string, string> }): ThingData[] {
  return Object.entries(details).map(([words, description]) => {
    const [name = words] = inert(words).split(' ');
    return { name, words, description, replies: {} };
  });
}

function byId<Value extends Noun>(values: Value[]): Map<string, Value> {
  return new Map(values.map((value) => [value.id, value]));
}
