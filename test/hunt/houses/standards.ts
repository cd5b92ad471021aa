/** What every house is held to. Each function lists the faults that it finds. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { segmentsOf } from '../../../server/games/hunt/rules/prose.ts';
import { paths } from '../../../server/platform/paths.ts';
import { huntInHouse } from '../rules/support.ts';

const DETERMINERS = 'a|an|the|its|his|her|one|two|three|six|some|of|with';
const PHRASE_ENDS = `${DETERMINERS}|and|or|but|that|which|in|on|at|to|by|for|from|over|under|above|beside|between|through|round|is|are|was|has|have|you|it|as|than|like|into|before`;
const PHRASE = new RegExp(`\\b(?:${DETERMINERS}) ((?:(?!(?:${PHRASE_ENDS})\\b)[a-z’-]+ ?)+)`, 'gi');

const NOT_NOUNS = 'north east south west them itself own all last';

/** Everything that can be read in the room, without what the seed fills in. */
function proseOf({ description, fixtures }) {
  const texts = fixtures.flatMap((thing) => [
    thing.description,
    thing.tell,
    thing.lockedMessage,
    thing.lock?.prompt,
  ]);
  return segmentsOf([description, ...texts].join('\n').replace(/\{.*?\}/g, '.'))
    .map(({ text }) => text)
    .join('');
}

function standingIn(content, room) {
  const hunt = huntInHouse(content, { untimed: true });
  hunt.run.room = room;
  hunt.run.living.rats = {};
  return hunt;
}

/**
 * A noun is taken to be what follows a determiner, in the room's text or in any reply to examine.
 * `notHere` holds the words of figures of speech, and of things that are plainly somewhere else.
 */
export function nounsWithoutReply(content, id, notHere = '') {
  const hunt = standingIn(content, id);
  const roomWords = [...content.rooms.values()].flatMap(({ nameWords }) => nameWords);
  const excused = [...`${notHere} ${NOT_NOUNS}`.split(' '), ...roomWords];
  const isAnswered = (word) => {
    const { outcome, text } = hunt.type(`examine ${word}`);
    hunt.run.memory = { it: [] };
    return ['done', 'question'].includes(outcome) && !text.includes('(Reading');
  };
  return [...proseOf(content.rooms.get(id)).matchAll(PHRASE)]
    .map(([, phrase]) => phrase.trim().toLowerCase())
    .filter(
      (phrase) => !phrase.split(' ').some((word) => excused.includes(word) || isAnswered(word)),
    );
}

/** The commands that the room's text offers or implies, and that the parser does not read as meant. */
export function deadButtons(content, id) {
  const { description, fixtures } = content.rooms.get(id);
  const texts = [
    description,
    ...fixtures.flatMap(({ description, lock }) => [description, lock?.prompt ?? '']),
  ];
  const eggs = content.house.eggs.filter(({ room }) => room === id);
  const commands = [
    ...texts.flatMap(segmentsOf).flatMap(({ command }) => command ?? []),
    ...fixtures.filter(({ kind }) => kind === 'container').map(({ name }) => `search ${name}`),
    ...eggs.map(({ hint }) => hint),
  ];
  return [...new Set(commands)].filter((command) => {
    const hunt = standingIn(content, id);
    const { outcome, text } = hunt.type(command);
    const isEgg = eggs.some(({ hint }) => hint === command);
    const isMisread =
      outcome === 'unknown' || /Which do you mean|\(Reading|can’t see any|[{}]/.test(text);
    return isMisread || (isEgg && hunt.run.eggs.length === 0);
  });
}

const drawing = (name) => join(paths.static, `hunt/art/${name}.svg`);

/** A room's picture, and in it a layer for each container. */
export function missingRoomPictures(content, id) {
  const { picture, fixtures } = content.rooms.get(id);
  if (!existsSync(drawing(`rooms/${picture}`))) return [`rooms/${picture}`];
  const svg = readFileSync(drawing(`rooms/${picture}`), 'utf8');
  return fixtures
    .filter(
      ({ kind, picture }) =>
        kind === 'container' && !svg.includes(`<g class="change" id="${picture}"`),
    )
    .map(({ id, picture: layer = `(none for ${id})` }) => `rooms/${picture}#${layer}`);
}

export function missingPictures(content) {
  const names = [
    ...[...content.items.values()].map(
      ({ id, picture = `(none for ${id})` }) => `items/${picture}`,
    ),
    ...[...content.characters.values()].map(({ picture }) => `overlays/${picture}`),
  ];
  return [
    ...names.filter((name) => !existsSync(drawing(name))),
    ...[...content.rooms.keys()].flatMap((id) => missingRoomPictures(content, id)),
  ];
}
