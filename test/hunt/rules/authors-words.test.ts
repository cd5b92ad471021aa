import { expect, test } from 'vitest';
import { compileHouse, literal, solve } from '../../../server/games/hunt/rules/index.ts';
import { buttonsOf, huntIn, problemsOf, riddleLock, tomb } from './strangers.ts';

const MARKUP = [
  '[x|really quit]',
  '{clue:mask} {piece:chest:0}',
  '# x',
  'a\\[b',
  '$& $` x',
  '<b>x</b>',
];

test.each(MARKUP)('%s in prose is shown as typed', (text) => {
  const hunt = huntIn((house) => {
    house.containers.chest.description = literal(text);
    house.rooms.hall.description = literal(text);
    house.lines = { goHome: literal(`${text} {treasure}`), endEmptyHanded: literal(text) };
  });
  expect(hunt.type('x chest').paragraphs[0]).toEqual([{ text }]);
  expect(hunt.view().room.description).toEqual([{ text }]);
  expect(hunt.type('really go home').text).toBe(`${text} {treasure}`);
  expect(hunt.view().ending.story).toBe(text);
});

const NAMES = [
  ...MARKUP,
  ...[
    'x. undo',
    'cup then quit',
    'cup and restart',
    'Save the Whales',
    'forget-me-not',
    'Jar No. 5',
    'St. Anne’s key',
  ],
  ...[
    'Tutankhamun’s mask',
    'H2O',
    'Ra',
    'north',
    'yes',
    'Σφίγγας',
    'Ёлка',
    'قِنَاع',
    'मुखौटा',
    '面具',
    'かがみ',
  ],
];

test.each(NAMES)('a thing called %s is shown so, and is taken by its button or by name', (name) => {
  for (const isTyped of [false, true]) {
    const hunt = huntIn((house) => Object.assign(house.items.coin, { name }));
    const [button] = buttonsOf(hunt.type('north'));
    expect(button.text).toBe(name);
    expect(hunt.view().room.things).toMatchObject([{ label: name, command: button.command }]);
    const reply = hunt.type(isTyped ? `take ${name.toUpperCase()}` : button.command);
    expect(reply.text).toContain(`You take the ${name}`);
    expect(hunt.run).toMatchObject({ practice: false, places: { coin: 'bag' } });
  }
});

test.each(NAMES.filter((name) => name !== 'north'))(
  'a house with rooms and locks called %s is solved',
  (name) => {
    const house = tomb(({ rooms, containers }) => {
      rooms.tomb.name = name;
      Object.assign(containers.chest, { name, room: 'tomb' });
    });
    expect(solve(compileHouse(house), { difficulty: 'normal', seed: 1 }).won).toBe(true);
  },
);

const asking = (answer) => {
  const hunt = huntIn((house) =>
    Object.assign(house.containers.chest, { lock: riddleLock([answer]) }),
  );
  hunt.type('open chest');
  return hunt;
};

test.each([...NAMES, '1,000', '3.14', 'The Nile', 'A', 'one', 'no', 'quit', '?', '“x”. quit'])(
  'the answer %s opens its lock, typed or sent by a hint',
  (answer) => {
    const [typist, asker] = [asking(answer), asking(answer)];
    typist.type(answer.toUpperCase());
    const [{ command }] = buttonsOf(asker.type('north', 'hint', 'hint', 'hint'));
    asker.type(command);
    expect([typist.run.unlocked, asker.run.unlocked]).toEqual([['chest'], ['chest']]);
    asker.type(command.replace('south. ', ''));
    expect(asker.run.practice || asker.run.ended || asker.run.memory.question).toBeFalsy();
  },
);

test.each([
  ['Tutankhamun’s mask', "tutankhamun's mask", true],
  ['The Nile', 'I think it is the nile', true],
  ['1,000', '1000', true],
  ['Αθήνα', 'ΑΘΗΝΑ', true],
  ['Straße', 'strasse', true],
  ['قِنَاع', 'قناع', true],
  ['42', '٤٢', true],
  ['42', '४२', true],
  ['काल', 'कुल', false],
  ['かき', 'かぎ', false],
  ['мой', 'мои', false],
  ['314', '3.14', false],
  ['5', '-5', false],
  ['A', 'B', false],
  ['Henry VIII', 'Henry VII', false],
])('to the answer %s, %s is %s', (answer, typed, isRight) => {
  const hunt = asking(answer);
  hunt.type(typed);
  expect(hunt.run.unlocked.includes('chest')).toBe(isRight);
});

test.each([
  ...[
    'really quit',
    'go home',
    'look. undo',
    'please save',
    'i want to restart',
    'load x',
    'yes',
    '1',
    'again',
  ],
  ...['play. on easy', 'look and delete x', '{piece:chest:0}'],
])('a button that sends “%s” is refused', (command) => {
  const problems = problemsOf((house) => Object.assign(house, { opening: `[x|${command}]` }));
  expect(problems).toEqual([expect.stringMatching(/^opening: .*button/)]);
});

test('two halves of a button do not make one', () => {
  const hunt = huntIn(({ containers: { chest } }) => {
    Object.assign(chest, { lock: undefined, name: 'chest', otherwise: '[x|undo' });
    chest.description = '[x|';
  });
  expect(hunt.type('x chest').text).toContain('[x|');
  expect(buttonsOf(hunt.type('open chest', 'take mask', 'x chest'))).toEqual([]);
});

test('a room called Home, a respelling and a picture cannot reach beyond the house', () => {
  const problems = problemsOf((house) => {
    house.rooms.tomb.name = 'Home';
    house.spellings = { look: 'quit' };
  });
  expect(problems.map((problem) => problem.split(':')[0])).toEqual([
    'rooms.tomb.name',
    'spellings.look',
  ]);
  expect(problemsOf(({ rooms }) => Object.assign(rooms.hall, { picture: '../x' }))).toHaveLength(1);
});

test.each(['take m&ms and go home', 'no, take the m&ms', 'really take m&ms'])(
  'a name that is respelt is understood in “%s”',
  (line) => {
    const hunt = huntIn((house) => {
      house.items.coin.name = 'bag of M&Ms';
      house.spellings = { 'm and ms': 'mms' };
    });
    hunt.type('north');
    hunt.type(line);
    expect(hunt.run.places.coin).toBe('bag');
  },
);

test('a respelling cannot strip the verb from a button', () => {
  const hunt = huntIn((house) => {
    house.items.coin.name = 'undo';
    house.spellings = { take: '' };
  });
  hunt.type(buttonsOf(hunt.type('north'))[0].command);
  expect(hunt.run).toMatchObject({ practice: false, places: { coin: 'bag' } });
});
