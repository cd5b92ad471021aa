import { expect, test } from 'vitest';
import { huntInHouse } from '../rules/support.ts';
import { describeWrittenHouse } from './written-house.ts';

const content = describeWrittenHouse('story/chapter-1', {
  high_street: 'years night',
  front_shop: 'nothing sprinkle',
  bay_window: 'sun',
  soda_parlour: 'something loan',
  stockroom: 'thing time',
  counting_room: 'middle took',
});

function holding(item) {
  const hunt = huntInHouse(content, { untimed: true });
  hunt.run.places[item] = 'bag';
  return hunt;
}

test('four swaps turn a helmet into the mints', () => {
  const hunt = holding('helmet');
  hunt.type('give helmet to policeman', 'take rattle', 'n', 'e');
  hunt.type('give the rattle to the baby', 'take trumpet', 'w', 'n');
  hunt.type('swap trumpet with colonel', 'take farthing', 's');
  hunt.type('give coin to lady', 'take mints');
  expect(hunt.view().inventory.map(({ id }) => id)).toEqual(['mints']);
});

test('the wrong customer hands a gift back, and gives up nothing', () => {
  const hunt = holding('helmet');
  expect(hunt.type('n', 'give helmet to lady').text).toContain('not a farthing');
  hunt.type('search lady', 'take mints');
  expect(hunt.view().inventory.map(({ id }) => id)).toEqual(['helmet']);
});

test('a customer says what they want and who has it', () => {
  expect(holding('helmet').type('n', 'talk to lady').text).toMatch(/farthing.*old soldier’s eye/);
});

test.each(['endPerfect', 'endTime', 'endComplete'])('%s tells what he did', (ending) => {
  expect(content.lines[ending][0]).toMatch(/middle of a sale.*every sweet in the shop home/);
});
