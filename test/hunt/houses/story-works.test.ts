import { expect, test } from 'vitest';
import { huntInHouse } from '../rules/support.ts';
import { describeWrittenHouse } from './written-house.ts';

const content = describeWrittenHouse('story/chapter-2', {
  boiler_house: 'time half',
  kettle_room: 'nobody pair cleanest',
  cooling_room: 'station',
  wrapping_room: 'nothing',
  pear_loft: 'rest hurry',
});

function atTheLever(circuit) {
  const hunt = huntInHouse(content, { untimed: true });
  hunt.type('north', `send steam to the ${circuit}`);
  return hunt;
}

test.each([
  ['kettles', []],
  ['belt', ['cooling_room', 'wrapping_room']],
  ['hoist', ['cooling_room', 'pear_loft']],
])('steam to the %s opens the ways to %j', (circuit, rooms) => {
  const reached = [['w', 'n'], ['e'], ['u']].map((way) => {
    const hunt = atTheLever(circuit);
    hunt.type(...way);
    return hunt.run.room;
  });
  expect(reached.filter((room) => !['boiler_house', 'kettle_room'].includes(room))).toEqual(rooms);
});

test.each(['use tongs on kettle', 'use tongs', 'put tongs in toffee', 'stir kettle'])(
  '“%s” works only while the toffee is hot',
  (command) => {
    const hunt = atTheLever('belt');
    hunt.run.places.tongs = 'bag';
    expect(hunt.type('w', command).text).toContain('hard as a pavement');
    hunt.type('e', 'set lever to kettles', 'w', command, 'take mould');
    expect(hunt.has('mould')).toBe(true);
  },
);

test.each(['endPerfect', 'endTime', 'endComplete'])('%s tells of the last batch', (ending) => {
  expect(content.lines[ending][0]).toContain('One sweet, for somebody called W');
});
