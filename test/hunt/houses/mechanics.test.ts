import { describe, expect, test } from 'vitest';
import { play } from '../../../server/games/hunt/rules/solver/solver.ts';
import { huntInHouse, newHunt, textOf } from '../rules/support.ts';
import { hintPresser, lastWordsOf, solver } from './players.ts';
import { houseAround } from './showroom.ts';

/** A hunt that begins beside a puzzle of this kind, in a house where nothing else stirs. */
function beside(kind, more = {}) {
  const { content, setup, id, box } = houseAround(`bare-${kind}`);
  const hunt = huntInHouse(content, { ...setup, ...more });
  hunt.run.room = id;
  Object.assign(hunt.run.living, { rats: {}, gustAtMs: 1e9, powerCutAtMs: 1e9, knockAtMs: 1e9 });
  const isOpen = () => hunt.run.unlocked.includes(box);
  const hold = () => Object.assign(hunt.run.places, { [`${box}_item`]: 'bag', letter: 'bag' });
  return { ...hunt, content, box, isOpen, hold, secret: hunt.run.secrets[box] };
}

test.each(['sum', 'gift', 'tool', 'steps', 'change', 'glow'])(
  'a %s puzzle yields to its clues, and to its hints',
  (kind) => {
    const { content, setup } = houseAround(`bare-${kind}`);
    for (const player of [solver, hintPresser]) {
      const view = player(content, setup);
      expect(view.ending?.won, lastWordsOf(view)).toBe(true);
    }
  },
);

describe('searching', () => {
  test('a whole room, or a look, turns nothing up', () => {
    const hunt = beside('sum');
    hunt.type('search', 'examine all', 'search room');
    expect(hunt.run.opened).toEqual([]);
  });

  test('an empty place costs time once, and a full one costs none extra', () => {
    const hunt = beside('sum');
    const { places, room } = hunt.run;
    for (const [id, place] of Object.entries(places)) {
      if (place.startsWith(`container:${room}_ca`)) places[id] = 'nowhere';
    }
    places.letter = `container:${room}_casket`;
    const costOf = (command) => {
      const before = hunt.run.elapsedMs;
      hunt.type(command);
      return (hunt.run.elapsedMs - before) / 1000;
    };
    expect(['search caddy', 'search caddy', 'search casket'].map(costOf)).toEqual([15, 3, 3]);
    expect(hunt.view().room.changes.sort()).toEqual(['caddy', 'casket']);
  });

  test('the noise of it brings a rat', () => {
    const hunt = beside('sum');
    const [{ to }] = hunt.content.rooms.get(hunt.run.room).exits;
    hunt.run.living.rats.rat_1 = { room: to, movesAtMs: 1e9, hidesUntilMs: 0, restsUntilMs: 0 };
    hunt.type('search');
    expect(hunt.run.living.rats.rat_1.heard).toBe(hunt.run.room);
  });
});

test.each([
  ['gift', 'give doughnut to coffer'],
  ['gift', 'give the coffer the doughnut'],
  ['gift', 'give doughnut'],
  ['tool', 'use hacksaw on coffer'],
  ['tool', 'use hacksaw'],
  ['tool', 'open coffer with hacksaw'],
  ['tool', 'cut coffer'],
  ['tool', 'cut the coffer with the hacksaw'],
])('a %s lock opens for “%s”, but not without the item', (kind, command) => {
  const hunt = beside(kind);
  hunt.type(command);
  expect(hunt.isOpen()).toBe(false);
  hunt.hold();
  hunt.type(command);
  expect(hunt.isOpen()).toBe(true);
  expect(hunt.run.places[`${hunt.box}_item`]).toBe('gone');
});

test('the wrong item is refused and kept, and a question uses nothing up', () => {
  const hunt = beside('gift');
  hunt.hold();
  const letter = hunt.content.items.get('letter').name;
  expect(hunt.type(`give ${letter} to coffer`).text).toBe('It stays shut.');
  expect(hunt.type('should I give the doughnut to the coffer?').outcome).toBe('question');
  expect([hunt.has('letter'), hunt.isOpen()]).toEqual([true, false]);
});

test('steps in the wrong order cost time, and the right order works whatever came before', () => {
  const hunt = beside('steps');
  const [first, second] = hunt.secret.pieces;
  expect(hunt.type(second, second).text).toContain('That cost you 5 seconds');
  hunt.type(second, first);
  expect(hunt.isOpen()).toBe(false);
  hunt.type(second);
  expect(hunt.isOpen()).toBe(true);
});

test('what has gone can be named bare, once the question has been asked', () => {
  const hunt = beside('change');
  expect(hunt.type('examine coffer', 'say elephant').outcome).toBe('refused');
  hunt.type(`The ${hunt.secret.answers[0].toUpperCase()}`);
  expect(hunt.isOpen()).toBe(true);
});

test('an answer that is also the name of something here is still an answer', () => {
  const hunt = beside('change');
  hunt.secret.answers = ['gizmo'];
  hunt.type('examine coffer', 'unlock coffer with gizmo');
  expect(hunt.isOpen()).toBe(true);
});

test('“open bag” means a bag that is here, and otherwise the player’s', () => {
  const { content, setup, id } = houseAround('sickroom');
  const hunt = huntInHouse(content, setup);
  expect(hunt.type('open bag').text).toContain('carrying nothing');
  hunt.run.room = id;
  expect(hunt.type('open bag').text).toContain('You open the doctor’s bag');
});

test('a name of two words is quoted as it was typed', () => {
  expect(newHunt().type('scare pale rat').text).toContain('“pale rat”');
});

test('a glowing note shows only with the lights off, which leaving undoes', () => {
  const hunt = beside('glow');
  const room = [...hunt.content.rooms.values()].find(({ fixtures }) =>
    fixtures.some(({ glow }) => glow),
  );
  hunt.run.room = room.id;
  const [code] = hunt.secret.pieces;
  expect(hunt.type('examine placard').text).not.toContain(code);
  expect(hunt.type('turn off the lights').text).toContain(code);
  expect(hunt.view().room.dark).toBe(true);
  hunt.type(room.exits.find(({ door }) => !door).direction);
  expect(hunt.view().room.dark).toBe(false);
});

test('a secret passage works both ways', () => {
  const hunt = beside('sum');
  const [[one, other]] = hunt.content.house.features.passages.between;
  hunt.run.room = one.room;
  hunt.type(`use ${one.fixture}`);
  expect(hunt.run.room).toBe(other.room);
  hunt.type(`enter ${other.fixture}`);
  expect(hunt.run.room).toBe(one.room);
});

test('a generated house hides nothing afresh, so starting again is practice', () => {
  const hunt = beside('sum');
  hunt.type('restart');
  expect(textOf(hunt.run.transcript.at(-1))).toContain('practice');
});

describe('the escape', () => {
  /** The moment at which the list is complete, well inside the house. */
  function awake(more) {
    for (let firstSeed = 0; ; firstSeed++) {
      const { content, setup } = houseAround('bare-sum', firstSeed);
      const hunt = huntInHouse(content, { ...setup, ...more });
      for (const command of play(content, hunt.view)) {
        hunt.type(command);
        if (hunt.run.living.chase) break;
      }
      const { obstacles } = content.house.features.chase;
      const runHome = () => {
        for (const command of play(content, hunt.view)) hunt.type(command);
        return hunt.view().ending;
      };
      const next = () => obstacles[hunt.run.living.chase.obstacles[0]];
      if (hunt.run.living.chase.roomsToGo > 3) return { ...hunt, runHome, next };
    }
  }
  const labelsOf = ({ lines }) => lines.map(({ label }) => label);

  test('an obstacle stops the run until it is dodged in the way that it describes', () => {
    const hunt = awake();
    const { room } = hunt.run;
    const { text, dodge } = hunt.next();
    expect(hunt.type('go home').text).toBe(text);
    expect(hunt.type(dodge === 'jump' ? 'duck' : 'jump').text).toContain('That cost you');
    hunt.type('go home');
    expect(hunt.run.room).toBe(room);
    hunt.type(dodge, 'go home');
    expect(hunt.run.room).not.toBe(room);
  });

  test('reaching the street wins, with a bonus for not being caught', () => {
    const ending = awake().runHome();
    expect(ending.won).toBe(true);
    expect(labelsOf(ending)).toContain('Clean getaway');
  });

  test('being caught costs time and the best spare candy, but never the list', () => {
    const hunt = awake();
    hunt.run.places.prize = 'bag';
    const { secondsLeft } = hunt.view();
    hunt.wait(60);
    expect([hunt.has('prize'), hunt.view().secondsLeft]).toEqual([false, secondsLeft - 80]);
    const ending = hunt.runHome();
    expect(ending.won).toBe(true);
    expect(labelsOf(ending)).not.toContain('Clean getaway');
  });

  test('a whole list is no win if the clock runs out indoors', () => {
    const hunt = awake();
    hunt.wait(1000);
    expect(hunt.view().ending).toMatchObject({ title: 'Shut In', won: false });
    expect(labelsOf(hunt.view().ending)).not.toContain('List complete');
  });

  test('nobody is caught in a hunt with no clock', () => {
    const hunt = awake({ untimed: true });
    hunt.wait(300);
    expect(labelsOf(hunt.runHome())).toContain('Clean getaway');
  });
});

test.each([
  ['ice-house', 'melt the ice'],
  ['ice-house', 'thaw pike with blowlamp'],
  ['clock-loft', 'oil the hinges'],
  ['clock-loft', 'use oil can on toolbox'],
])('the puzzle of the %s yields to “%s”', (name, command) => {
  const { content, setup, id, box } = houseAround(name);
  const hunt = huntInHouse(content, { ...setup, untimed: true });
  hunt.run.room = id;
  hunt.run.places[`${box}_item`] = 'bag';
  hunt.type(command);
  expect(hunt.run.unlocked).toContain(box);
});
