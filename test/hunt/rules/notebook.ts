import { piecesIn } from '../../../server/games/hunt/rules/prose.ts';
import { content, textOf } from './support.ts';

const BLANK = /\{(clue|piece):([\w:]+)\}/g;
const containers = [...content.containers.values()];
const fixtures = [...content.rooms.values()].flatMap(({ id: room, fixtures }) =>
  fixtures.map((fixture) => ({ ...fixture, room })),
);

/** Each line of the house's text that the seed fills in, as a pattern that reads the blanks back. */
const FORMS = [
  ...fixtures.flatMap((thing) => [thing.description, thing.lockedMessage, thing.lock?.prompt]),
  ...[...content.items.values()].map(({ id, name }) => `${name}: {clue:${id}}.`),
]
  .filter((text) => text?.match(BLANK))
  .map((text) => ({
    blanks: [...text.matchAll(BLANK)].map(([, , blank]) => blank),
    pattern: new RegExp(
      `${text
        .replace(/\[([^|\]]+)[^\]]*\]/g, '$1')
        .replace(/[.?*+()]/g, '\\$&')
        .replace(BLANK, '(.+?)')}$`,
      'im',
    ),
  }));

/** What a player has learnt of the seed, from replies and nothing else. */
export function newNotebook() {
  const filled = new Map();
  let lastRead = 0;
  const piece = (lock, index) => filled.get(`${lock}:${index}`);
  const isUnread = (text, id) =>
    piecesIn(text).some(({ lock, index }) => lock === id && !piece(id, index));

  return {
    read(transcript) {
      for (const text of transcript.filter(({ number }) => number > lastRead).map(textOf)) {
        for (const { blanks, pattern } of FORMS) {
          const values = text.match(pattern)?.slice(1) ?? [];
          for (const [index, value] of values.entries()) filled.set(blanks[index], value);
        }
      }
      lastRead = transcript.at(-1).number;
    },
    hidingPlaceOf: (item) => containers.find(({ clue }) => clue && clue === filled.get(item)),
    /** The things still to examine before this lock's answer is known. */
    unreadFor: ({ id }) =>
      fixtures.filter((thing) => isUnread(`${thing.description}${thing.lock?.prompt}`, id)),
    answerTo({ id, lock }) {
      const pieces = (parts) => parts.map((_, index) => piece(id, index));
      const answers = {
        fixed: () => piece(id, 0),
        sum: () => pieces(lock.terms).reduce((sum, term) => sum + Number(term), 0),
        date: () => piece(id, 1 + lock.events.indexOf(piece(id, 0))),
        sequence: () => pieces([...Array(lock.length)]).join(' '),
        riddle: () => lock.riddles.find(({ clue }) => clue === piece(id, 1)).answers[0],
      };
      return String(answers[lock.kind]());
    },
  };
}
