import { describe, expect, test } from 'vitest';
import { huntIn } from './standing.ts';
import { content, newHunt } from './support.ts';

describe('another way of saying it gets the same reply', () => {
  const phrasings = {
    'open mailbox': [
      'I think I should open the mailbox',
      'would you please, please open the mailbox for me?',
      'first open the mailbox nervously',
      'try opening the mailbox again',
      'pry the mailbox open',
      'mailbox open',
      'What’s in the mailbox?',
      'is there anything in the mailbox',
      'how do I open the mailbox?',
    ],
    'x mailbox': ['read the number on the mailbox', 'take a look at the mailbox', 'mailbox'],
    'take hersheys': ['pick up the hersheys from the ground', 'put hersheys in my bag'],
    'take all': ['take all three', 'grab all of the candy off the pavement'],
    'take milky ways': ['take 2 milky ways', 'take everything apart from the hersheys'],
    'wear costume': ['put on my costume', 'try the costume on'],
    'hit gate': ['kick down the gate', 'kick the gate in'],
    help: [
      'what am I supposed to do?',
      'how do I win',
      'I don’t know what to do',
      'help take',
      'start',
      'menu',
    ],
    'examine all': ['x everything', 'look at everything', 'examine everything in the room'],
    score: ['status', 'bonuses', 'how many candies are left?'],
    hello: ['is anyone home?'],
    mute: ['sound off', 'turn off the sound'],
    exits: ['where to go'],
    time: ['How much time is left?', 'how long do I have left'],
    inventory: ['what’s in my bag', 'check my pockets'],
    list: ['what’s on my list?', 'what am I looking for'],
    look: ['where am I?', 'look around the street'],
  };
  test.each(
    Object.entries(phrasings).flatMap(([plain, lines]) => lines.map((line) => [line, plain])),
  )('%j is %j', (line, plain) => {
    expect(newHunt().type(line).text).toBe(newHunt().type(plain).text);
  });
});

test.each([
  ['STREET-01', 'n n', 'FOYER'],
  ['STREET-01', 'go north twice', 'FOYER'],
  ['STREET-01', 'go through the gate', 'FRONT-PORCH'],
  ['FOYER', 'study', 'STUDY'],
  ['FOYER', 'go west to the study', 'STUDY'],
  ['FOYER', 'climb the stairs', 'LANDING'],
  ['FOYER', 'sneak up the stairs', 'LANDING'],
  ['FOYER', 'run into the study, then creep back', 'FOYER'],
  ['LANDING', 'take the stairs', 'FOYER'],
  ['LANDING', 'use ladder', 'ATTIC'],
  ['STUDY', 'leave the house', 'FRONT-PORCH'],
  ['MUSIC-ROOM', 'go outside', 'GARDEN'],
  ['GARDEN', 'go back inside', 'MUSIC-ROOM'],
])('in %s, %j leads to %s', (from, line, to) => {
  const hunt = huntIn(from);
  hunt.type(line);
  expect(hunt.run.room).toBe(to);
});

test.each(['put the key in the lock', 'turn the key', 'use key on door'])('%j unlocks', (line) => {
  const hunt = newHunt();
  hunt.run.places.brass_key = 'bag';
  expect(hunt.type('n', line).text).toContain('opens the front door');
});

test('“examine all” describes the room’s things by name, for free, and nothing unseen', () => {
  const hunt = newHunt();
  const { text } = hunt.type('examine all');
  expect(text).toMatch(/^Mailbox: .*742/m);
  expect(text).toMatch(/^Mini Milky Way: /m);
  expect(text).not.toMatch(/^Note: /m);
  expect(hunt.run.elapsedMs).toBe(0);
  expect(hunt.type('examine all the candy').outcome).toBe('done');

  const dark = huntIn('DINING-ROOM');
  dark.run.difficulty = 'nightmare';
  expect(dark.type('examine all').text).toBe(dark.type('look').text);
});

test('a list of things stops where it leaves the room', () => {
  const hunt = newHunt();
  hunt.type('take gate and hersheys');
  expect(hunt.has('hersheys_mini')).toBe(false);
});

test('taking from something shut opens it first, and a lock still holds', () => {
  const hunt = newHunt();
  expect(hunt.type('take the note from the mailbox').text).toContain('You open the mailbox');
  expect(hunt.has('note')).toBe(true);
  const burglar = huntIn('STUDY');
  burglar.type('take all from safe');
  expect(burglar.view().inventory).toEqual([]);
});

test.each(['742', '7-4-2', 'seven four two', 'enter code 742', 'open safe 742', 'punch in 742'])(
  '%j opens the safe',
  (line) => expect(huntIn('STUDY').type(line).text).toContain('golden bar'),
);

test('“where” tells the way to a known room, and gives away nothing hidden', () => {
  expect(huntIn('STUDY').type('where is the dining room?').text).toBe(
    'East, then east to the Dining Room.',
  );
  expect(newHunt().type('where is the note').text).toBe(newHunt().type('where is qqqq').text);
});

test.each(['how do I undo?', 'can I undo?', 'how do I eat the hersheys'])(
  'asking %j does not do it',
  (line) => {
    const hunt = newHunt();
    hunt.type('take hersheys', line);
    expect([hunt.has('hersheys_mini'), hunt.run.practice]).toEqual([true, false]);
  },
);

test.each([
  ['the last one', 'milkyway_mini'],
  ['number 1', 'milkyway_fun'],
  ['take the mini', 'milkyway_mini'],
  ['I want the fun one', 'milkyway_fun'],
])('“which?” takes %j for an answer', (line, item) => {
  const hunt = newHunt();
  hunt.type('take milky way', line);
  expect(hunt.view().inventory.map(({ id }) => id)).toEqual([item]);
});

test('“n” answers a yes-or-no question', () => {
  const hunt = newHunt();
  hunt.type('go home', 'n');
  expect([hunt.run.room, hunt.run.ended]).toEqual(['STREET-01', undefined]);
});

test('slips are repaired, but one real word is not taken for another', () => {
  expect(newHunt().type('og north').text).toContain('Reading “og” as “go”');
  expect(newHunt().type('takeall').text).toContain('Reading “takeall” as “take all”');
  expect(newHunt().type('get lost').text).not.toContain('Reading');
  expect(newHunt().type('fake mailbox').text).toBe(
    'I don’t know the word “fake”. Try examine mailbox or help.',
  );
});

test.each([...content.rooms.keys()])('every customary verb has an answer in %s', (room) => {
  const [{ name }] = content.rooms.get(room).fixtures;
  const hunt = huntIn(room);
  hunt.run.untimed = true;
  for (const { words } of Object.values(content.grammar.customary)) {
    for (const line of [words.split('|')[0], `${words.split('|').at(-1)} on the ${name}`]) {
      const { outcome, text } = hunt.type(line);
      expect(outcome, line).not.toBe('unknown');
      expect(text, line).toMatch(/^[^{]+$/);
    }
  }
});

test('the full stop after a title ends no command', () => {
  const hunt = newHunt();
  expect(hunt.type('say hello Mr. Radley').text).toBe(newHunt().type('say hello Mr Radley').text);
});

test.each([
  ['FRONT-PORCH', 'go down the steps', 'STREET-01'],
  ['KITCHEN', 'go down the steps', 'BASEMENT'],
  ['FOYER', 'walk up the steps', 'LANDING'],
])('in %s, "%s" leads to %s', (room, command, reached) => {
  const hunt = huntIn(room);
  hunt.type(command);
  expect(hunt.run.room).toBe(reached);
});

test('asking after the battery gives the charge', () => {
  const hunt = newHunt();
  expect(hunt.type('check battery').outcome).toBe('refused');
  hunt.run.places.flashlight = 'bag';
  expect(hunt.type('How much battery is left?').text).toContain('100%');
});

test('a thing can have its own answer to being turned on', () => {
  expect(huntIn('MUSIC-ROOM').type('turn on the gramophone').text).toMatch(/^You wind it up/);
});

test.each([
  ['LIBRARY', 'reach down the side of the armchair', 'look in armchair'],
  ['LIBRARY', 'look down the side of the chair', 'look in armchair'],
  ['LIBRARY', 'put my hand in the armchair', 'look in armchair'],
  ['LIBRARY', 'look between the cushions', 'x armchair'],
  ['FOYER', 'look in the bottom of the umbrella stand', 'look in umbrella stand'],
  ['BEDROOM', 'get in the wardrobe', 'open wardrobe'],
  ['BEDROOM', 'crawl under the bed', 'look under bed'],
  ['STUDY', 'crack safe', 'open safe'],
  ['STUDY', 'break into the safe', 'open safe'],
  ['DINING-ROOM', 'count peas', 'x table'],
  ['DINING-ROOM', 'how many peas are there?', 'x table'],
])('in %s, %j is %j', (room, line, plain) => {
  expect(huntIn(room).type(line).text).toBe(huntIn(room).type(plain).text);
});

test.each([...content.rooms.values()])('in the $name, its name means the room', ({ id, name }) => {
  for (const verb of ['search', 'examine']) {
    expect(huntIn(id).type(`${verb} the ${name}`).text).toBe(huntIn(id).type(`${verb} room`).text);
  }
});

test('searching another room shows the way there, and searches nothing here', () => {
  const hunt = newHunt();
  const { outcome, text } = hunt.type('north', 'search the street');
  expect([outcome, hunt.run.opened]).toEqual(['refused', []]);
  expect(text).toContain('South to the Street');
});
