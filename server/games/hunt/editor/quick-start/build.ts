/**
 * Builds a house round an author's questions. Each is on a padlock, in a place that only a clue on
 * the list gives away. Some have strayed to another room, and the stairs need a hidden key.
 */
import { pick, type Random, type Seed, seedRandom, shuffled } from '../../../kit/random.ts';
import type { HouseSet } from '../../houses/built-in.ts';
import { type Difficulty, type HouseDocument, literal } from '../../rules/index.ts';
import { type Common, type Holder, type Look, type Setting, settingFor } from './looks.ts';
import type { Question, Quiz } from './quiz.ts';

const MAX_LAYOUTS = 100;
const EXPLORING_MINUTES = 6;
const MINUTES_PER_QUESTION = 2;
/** One question in this many is left in another room than its padlock. */
const STRAY_EVERY = 3;
/** Any other treasure is drawn as a sparkle, which could be anything. */
const IN_POUCHES = /\b(?:coin|doubloon|money|bag|pouch|purse|sack)\b/i;
const NUMBERS = 'no one two three four five six seven eight nine ten'.split(' ');

type Items = HouseDocument['items'];
type Container = Setting['containers'][string];

interface Place {
  id: string;
  container: Container;
}

interface Plot {
  /** One for each question, the nearest first. */
  boxes: Place[];
  /** The rooms at the two ends of the stairs. */
  stairs: [near: string, far: string];
  key: Place;
  bonus: Place;
}

interface Materials {
  set: HouseSet;
  look: Look;
  common: Common;
}

export function buildHouse(
  quiz: Quiz,
  { set, look, common }: Materials,
  seed: Seed,
): HouseDocument {
  const random = seedRandom(seed);
  const count = quiz.questions.length;
  const blanks = {
    treasure: literal(quiz.treasure),
    treasures: literal(quiz.treasures),
    count: NUMBERS[count] ?? String(count),
    owner: look.owner,
  };
  for (let tries = 0; tries < MAX_LAYOUTS; tries++) {
    const setting = filled(settingFor(set, look, random, sizeFor(count)), blanks);
    const plot = plotFor(random, setting, count);
    if (plot) return write(quiz, { set, ...filled({ look, common }, blanks) }, setting, plot);
  }
  throw new RangeError(`The look "${look.id}" has too few places for ${count} questions`);
}

function sizeFor(questions: number): Difficulty {
  if (questions <= 5) return 'easy';
  return questions <= 8 ? 'normal' : 'hard';
}

/** Nothing, if these rooms have too few lids. */
function plotFor(random: Random, setting: Setting, count: number): Plot | undefined {
  const { rooms, containers, startRoom } = setting;
  const [stairs] = [...roomsReached(setting)].flatMap((near): Plot['stairs'][] => {
    const far = rooms[near]?.exits.up ?? rooms[near]?.exits.down;
    return far ? [[near, far]] : [];
  });
  if (!stairs) return undefined;
  const open = roomsReached(setting, stairs[1]);
  const order = [...new Set([...open, ...roomsReached(setting)])];

  const places = shuffled(random, Object.entries(containers))
    .map(([id, container]) => ({ id, container }))
    .filter(({ container }) => container.clue);
  const lidded = places.filter(({ container }) => container.lid);
  const beyondGate = lidded.find(({ container }) => !open.has(container.room));
  if (!beyondGate || lidded.length < count) return undefined;
  // A room gets a second padlock only when every room has one.
  const candidates = [beyondGate, ...lidded];
  const spread = candidates.filter(
    (place) => candidates.find((other) => other.container.room === place.container.room) === place,
  );
  const boxes = [...new Set([...spread, ...lidded])]
    .slice(0, count)
    .sort((a, b) => order.indexOf(a.container.room) - order.indexOf(b.container.room));

  const spare = places.filter((place) => !boxes.includes(place));
  const key = spare.find(({ container: { room } }) => open.has(room) && room !== stairs[0]);
  const far = spare.filter((place) => place !== key && place.container.room !== startRoom);
  return key && far.length > 0 ? { boxes, stairs, key, bonus: pick(random, far) } : undefined;
}

/** The nearest first. */
function roomsReached({ rooms, startRoom }: Setting, barred?: string): Set<string> {
  const reached = new Set([startRoom]);
  for (const id of reached) {
    for (const to of Object.values(rooms[id]?.exits ?? {})) if (to !== barred) reached.add(to);
  }
  return reached;
}

function write(quiz: Quiz, materials: Materials, setting: Setting, plot: Plot): HouseDocument {
  const { look, common } = materials;
  const { title, treasure, treasures, questions } = quiz;
  const hide = ({ colour, description }: Common['bonus'], place: Place): Items[string] => ({
    name: `${colour} ${treasure}`,
    description,
    picture: `${IN_POUCHES.test(treasure) ? 'pouch' : 'sparkle'}-${colour}`,
    size: 'plain',
    start: [place.id],
  });

  const listed: Items = {};
  for (const [index, box] of plot.boxes.entries()) {
    const [question, prize] = [questions[index], common.treasures[index]];
    if (!question || !prize) throw new RangeError('There are too few treasures');
    const holder = index % STRAY_EVERY === 1 ? takeHolder(setting, box) : undefined;
    padlock(setting, common.padlock, { box, question, holder, index });
    listed[prize.colour] = hide(prize, box);
  }
  const { doors, key } = barStairs(materials, setting, plot);
  const { holders, ...house } = setting;
  return {
    version: 1,
    title,
    blurb: `Find the ${NUMBERS[questions.length]} ${treasures}. Each is locked up with a question.`,
    isFixed: true,
    opening: `${look.opening}\n${common.rules}`,
    list: Object.keys(listed),
    ...house,
    doors,
    items: {
      ...listed,
      key,
      bonus: hide(common.bonus, plot.bonus),
      note: { ...common.note, start: `room:${setting.startRoom}` },
    },
    words: { treasure, treasures },
    lines: { ...common.lines, ...look.lines },
    tuning: {
      clockSeconds: clockFor(questions.length),
      blindSearchSeconds: 8,
      // The third hint is the answer, so that nobody is stuck. Thinking has to be quicker.
      hintSteps: 1,
      hintSeconds: 15,
    },
  };
}

function clockFor(questions: number): Record<Difficulty, number> {
  const normal = (EXPLORING_MINUTES + MINUTES_PER_QUESTION * questions) * 60;
  return { easy: normal * 1.5, normal, hard: normal * 0.75, nightmare: normal / 2 };
}

/** The nearest that is in another room, so that fetching a question is a short errand. */
function takeHolder(setting: Setting, { container }: Place): Holder | undefined {
  const [, ...others] = roomsReached({ ...setting, startRoom: container.room });
  const [holder] = others.flatMap((id) => setting.holders.filter(({ room }) => room === id));
  setting.holders = setting.holders.filter((other) => other !== holder);
  return holder;
}

function padlock(
  { rooms }: Setting,
  wording: Common['padlock'],
  {
    box,
    question,
    holder,
    index,
  }: { box: Place; question: Question; holder?: Holder; index: number },
): void {
  const { container, id } = box;
  const blanks = { box: container.name, question: `{piece:${id}:0}`, where: holder?.where ?? '' };
  const { words, asks, points, copy, opens, wrong, wants, nudge } = filled(wording, blanks);
  container.words = `${container.words ?? ''} ${words}`.trim();
  container.lock = {
    kind: 'riddle',
    riddles: [{ question: literal(question.text), answers: question.answers }],
    prompt: holder ? points : asks,
    opens: opens[index % opens.length] ?? '',
    wrong: wrong[index % wrong.length] ?? '',
    wants,
    nudge,
  };
  const fixture =
    holder && rooms[holder.room]?.scenery?.find(({ name }) => name === holder.fixture);
  if (fixture) fixture.description += ` ${filled(holder.note, { note: copy })}`;
}

function barStairs(
  { set, look }: Materials,
  { rooms }: Setting,
  plot: Plot,
): Pick<HouseDocument, 'doors'> & { key: Items[string] } {
  const gate = set.library.doors.find(({ door }) => door.name === look.gate);
  if (!gate) throw new RangeError(`The library has no ${look.gate}`);
  for (const room of plot.stairs.flatMap((id) => rooms[id] ?? [])) {
    room.description += ` The stairs have a [${look.gate}].`;
  }
  return {
    doors: { gate: { ...gate.door, between: plot.stairs, key: 'key' } },
    key: { ...gate.key, start: [plot.key.id] },
  };
}

/** A copy with these blanks filled in every string. */
function filled<Value>(value: Value, blanks: Record<string, string>): Value {
  const fill = (text: string): string =>
    text.replace(/\{(\w+)\}/g, (blank, name: string) => blanks[name] ?? blank);
  return JSON.parse(JSON.stringify(value), (_, each) =>
    typeof each === 'string' ? fill(each) : each,
  );
}
