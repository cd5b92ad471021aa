import { describe, expect, test } from 'vitest';
import { huntInHouse } from '../rules/support.ts';
import { describeWrittenHouse } from './written-house.ts';

const content = describeWrittenHouse('story/chapter-3', {
  foyer_now: 'middle question rest height',
  foyer_then: 'hill man afternoon good child doctor cat way cough',
  kitchen_now: 'shelter lot shifting reach anybody day thing shelf name week',
  kitchen_then: 'chemist greengrocer outsides hours halves ideas something',
  garden_now: 'time',
  garden_then: 'swing day tree pips idea career hours spoons height humbug',
  nursery_now: 'mattress books bear little ways air',
  nursery_then: 'pillar gift hunt tin spare hours importance colour flavour',
});

const newHunt = () => huntInHouse(content, { untimed: true });

describe('two times', () => {
  test.each([
    'wind clock',
    'wind up the clock',
    'turn the clock back',
    'earlier',
    'go back in time',
  ])('“%s” leads to the same room in the past', (command) => {
    const hunt = newHunt();
    hunt.type(command);
    expect(hunt.run.room).toBe('foyer_then');
  });

  test('any room’s clock leads back, with what is carried', () => {
    const hunt = newHunt();
    hunt.type('wind clock', 'north', 'take core', 'wind clock');
    expect([hunt.run.room, hunt.has('core')]).toEqual(['kitchen_now', true]);
  });

  test('the tree is not there until it has been planted', () => {
    const hunt = newHunt();
    expect(hunt.type('north', 'north', 'search treehouse').outcome).toBe('refused');
    expect(hunt.view().room.things.map(({ id }) => id)).toEqual(['wheelbarrow']);

    const { text } = hunt.type('earlier', 'south', 'take core', 'north', 'plant core', 'later');
    expect(text).toContain('An enormous pear tree');
    expect(hunt.view().room.changes).toEqual(['tree']);
    expect(hunt.type('examine bare patch').outcome).toBe('refused');
    hunt.type('search treehouse', 'take mask');
    expect(hunt.has('cat_mask')).toBe(true);
  });

  test('the plan draws no door between the times', () => {
    const hunt = newHunt();
    hunt.type('earlier');
    const directions = hunt
      .view()
      .map.flatMap(({ doors }) => doors.map(({ direction }) => direction));
    expect(new Set(directions)).toEqual(new Set(['north', 'up']));
  });
});
