import { expect, test } from 'vitest';
import { huntIn, riddleLock } from './strangers.ts';

function opens(lock, typed) {
  const hunt = huntIn(({ containers, rooms }) => {
    containers.chest.lock = lock;
    rooms.tomb.scenery = [{ name: 'wall', description: '{piece:chest:0}' }];
  });
  hunt.type('open chest');
  hunt.type(typed);
  return hunt.run.unlocked.includes('chest');
}

test.each([
  [
    'How many planets are there?',
    '8',
    'eight|8 planets|there are 8|There are eight planets.|I think there are 8, miss|eigth|say eight',
    '7 8 9|7, 8, 9|8 or 9|not 8|there are not 8|eighty|eighth|18|8 thousand|it is -8|it is 3.8|8 moons|right|more than 8',
  ],
  ['How many planets are there?', 'eight planets', '8|eight|8 planets', 'planets|eighty planets'],
  [
    'How many metres in a km?',
    '1,000',
    '1000|one thousand|a thousand|1,000 metres',
    '1|100|1,000,000',
  ],
  ['How many?', 'two thousand three hundred and five', '2305|2,305', '2300|235'],
  ['How long is a year?', '365', '365 days|it is 365 days long', '366 days|days|365 cats'],
  ['Water boils at?', '100', '100 degrees|100°C', '100 or 212 degrees'],
  ['How many days in a week?', '7', '7 days', '7 months'],
  ['How far?', '93 million', '93,000,000|ninety-three million', '93|million'],
  [
    'When was Hastings?',
    '1066',
    'ten sixty six|in 1066|one thousand and sixty-six',
    '1067|1066 1067',
  ],
  ['When?', '1905', 'nineteen oh five|nineteen hundred and five', 'nineteen fifty'],
  ['Which century?', '21st', 'twenty-first|the twenty first century', 'twentieth|first'],
  ['How many?', 'sixty', '60', 'sixth|sixteen|six'],
  ['How many?', 'thirty', '30|thrity', 'thirteen|thirten'],
  ['Which unit of time?', 'second', 'seconds', '2'],
  ['What is 4 + 4?', '8', '4 + 4 = 8|four plus four is eight', '4 8|8 + 4|4'],
  ['What is 10 minus 5?', '5', '10 minus 5 is 5', '-5|minus five|10 5'],
  ['What is 2 - 7?', '-5', 'minus five|it is -5', '5|it is 5'],
  ['What is pi?', '3.14', 'pi is 3.14|three point one four', '314|3'],
  [
    'What is the red planet?',
    'Mars',
    'its mars|Mars is the red planet|the red planet is called Mars',
    'mars or venus|mars venus|venus, mars|mars and venus|not mars|it isnt mars|the red planet',
  ],
  [
    'Which is closest to the Sun?',
    'Mercury',
    'murcury|murcury is closest',
    'no mercury|or mercury',
  ],
  ['Which is not rocky?', 'Jupiter', 'jupiter is not rocky', 'not jupiter|it is not jupiter'],
  ['Which is bigger, Mars or Venus?', 'Venus', 'venus is bigger', 'mars venus|mars or venus'],
  ['Which is a fish: cat, cod, cow?', 'cod', 'a cod is a fish', 'cat cod cow|cod cow'],
  ['Is it 7, 8 or 9?', '9', 'nine', '7 8 9|8 or 9'],
  ['Is the Moon a star?', 'no', 'no it is not', 'yes|yes no'],
  ['They ... late.', 'were', 'were', 'was were'],
  [
    'Name a gas giant',
    'Jupiter or Saturn',
    'jupiter|Saturn|jupiter or saturn|saturn and jupiter',
    'jupiter or mars|or',
  ],
  ['Name a gas giant', 'Jupiter, Saturn or Neptune', 'jupiter|saturn|neptune', 'mars'],
  ['Name a gas giant', 'Jupiter/Saturn', 'saturn', 'mars'],
  ['What do we say?', '“trick or treat”', 'trick or treat', 'trick'],
  ['How many?', '2; a pair', '2|two|pair', '3'],
  ['Who was first?', '(Neil) Armstrong', 'armstrong|neil armstrong was first', 'neil'],
])('“%s”, whose answer is %s', (question, answer, right, wrong) => {
  const lock = { ...riddleLock([]), riddles: [{ question, answers: [answer] }] };
  expect(right.split('|').filter((typed) => !opens(lock, typed))).toEqual([]);
  expect(wrong.split('|').filter((typed) => opens(lock, typed))).toEqual([]);
});

test('a number code can be said in thousands', () => {
  const { riddles, ...lines } = riddleLock([]);
  const lock = { ...lines, kind: 'fixed', digits: '2005' };
  expect(opens(lock, 'two thousand and five')).toBe(true);
  expect(opens(lock, 'two thousand and six')).toBe(false);
});
