import { expect, test } from 'vitest';
import { segmentsOf } from '../../../server/games/hunt/rules/prose.ts';
import { content, newHunt } from './support.ts';

const DETERMINERS = 'a|an|the|its|his|one|two|three|six|some|of|with';
const PHRASE_ENDS = `${DETERMINERS}|and|or|but|that|which|in|on|at|to|by|for|from|over|under|above|beside|between|through|round|is|are|was|has|have|you|it|as|than|like|into|before`;
const PHRASE = new RegExp(`\\b(?:${DETERMINERS}) ((?:(?!(?:${PHRASE_ENDS})\\b)[a-z’-]+ ?)+)`, 'gi');

/** Figures of speech, and things that are plainly somewhere else. */
const NOT_HERE = {
  'STREET-01': 'ones inside',
  'FRONT-PORCH': 'sun chase going wind',
  FOYER: 'proud',
  STUDY: 'hurry word final extra',
  LIBRARY: 'dark side rest',
  'MUSIC-ROOM': 'turn sunflower flat',
  'DINING-ROOM': 'moment kid outings time',
  KITCHEN: 'turkey children child',
  PANTRY: 'inch peas table vase contest',
  BASEMENT: 'county words goldfish calendar diary',
  GARDEN: 'cat care dare',
  LANDING: 'shoulder dark',
  BEDROOM: 'breath foot key light lamp',
  NURSERY: 'breath saint balloon photos tinier answer key shoulder',
  ATTIC: 'year plate top answer height dark hundred',
};
const NOT_NOUNS = 'north east south west them itself own all last';
const ROOM_WORDS = [...content.rooms.values()].flatMap(({ nameWords }) => nameWords);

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

// A noun is taken to be what follows a determiner, in the room's text or in any reply to examine.
test.each([...content.rooms.values()])('every noun mentioned in the $name has a reply', (room) => {
  const hunt = newHunt();
  hunt.run.room = room.id;
  const excused = [...`${NOT_HERE[room.id]} ${NOT_NOUNS}`.split(' '), ...ROOM_WORDS];
  const isAnswered = (word) => {
    const { outcome, text } = hunt.type(`examine ${word}`);
    hunt.run.memory = { it: [] };
    return ['done', 'question'].includes(outcome) && !text.includes('(Reading');
  };
  const unanswered = [...proseOf(room).matchAll(PHRASE)]
    .map(([, phrase]) => phrase.trim().toLowerCase())
    .filter(
      (phrase) => !phrase.split(' ').some((word) => excused.includes(word) || isAnswered(word)),
    );
  expect(unanswered).toEqual([]);
});
