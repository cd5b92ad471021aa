import { describe, expect, test } from 'vitest';
import { huntInHouse } from '../rules/support.ts';
import { describeWrittenHouse } from './written-house.ts';

const content = describeWrittenHouse('story/chapter-4', {
  hall: 'adds inside',
  kitchen: 'war place rota day fingers lot patience cat pair spectacles bandage',
  study: 'total series drops strawberry',
  wall: 'cathedral size court something matchstick dolls glue larder use wallpaper word',
  tank: 'rest',
  archive: 'crack wrapper plaster height coming going',
});

function huntWith(places) {
  const hunt = huntInHouse(content, { untimed: true });
  Object.assign(hunt.run.places, { sprinkle: 'nowhere', ...places });
  return hunt;
}

describe('the companion', () => {
  test.each([
    'send rat to chandelier',
    'send marzipan up the chandelier',
    'ask the rat to search the chandelier',
    'tell her to climb the chandelier',
    'use rat on chandelier',
  ])('fetches for “%s”', (command) => {
    const hunt = huntWith({ cheese: 'container:chandelier' });
    hunt.type('examine rat', command);
    expect(hunt.has('cheese')).toBe(true);
  });

  test('is the only way in', () => {
    const hunt = huntWith({ cheese: 'container:chandelier' });
    for (const verb of ['search', 'climb', 'look in', 'pull', 'take all from']) {
      expect(hunt.type(`${verb} chandelier`).text).toContain('send the rat');
    }
    expect(hunt.run.opened).toEqual([]);
  });

  test('asks where to, and can be answered by tapping', () => {
    const hunt = huntWith({ cheese: 'container:chandelier' });
    hunt.type('send rat');
    hunt.type(hunt.view().choices[0].command);
    expect(hunt.has('cheese')).toBe(true);
  });

  test('costs time for a wasted trip, once', () => {
    const hunt = huntWith({ cheese: 'nowhere' });
    hunt.type('send rat to chandelier', 'send rat to chandelier');
    expect(hunt.run.elapsedMs).toBe(15_000);
  });

  test('will not pass the trap until it is sprung', () => {
    const hunt = huntWith({ match: 'bag' });
    expect(hunt.type('east', 'east', 'send rat down tunnel').outcome).toBe('refused');
    hunt.type('poke trap', 'send rat down tunnel');
    expect(hunt.has('stamp')).toBe(true);
  });
});
