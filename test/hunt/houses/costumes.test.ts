import { describe, expect, test } from 'vitest';
import { builtInHouses } from '../../../server/games/hunt/houses/built-in.ts';
import {
  COSTUME_IDS,
  compileHouse,
  generateHouse,
  perform,
} from '../../../server/games/hunt/rules/index.ts';
import { play } from '../../../server/games/hunt/rules/solver/solver.ts';
import { huntInHouse, textOf } from '../rules/support.ts';
import { solver } from './players.ts';
import { houseAround, library } from './showroom.ts';

const SETUP = { seed: 1, difficulty: 'normal' };
const HOUSE = compileHouse(generateHouse(library, SETUP));

/** A hunt in a house where nothing else stirs. */
function dressedAs(costume, content = HOUSE, setup = SETUP) {
  const hunt = huntInHouse(content, { ...setup, costume, costumeActs: true });
  const { run } = hunt;
  Object.assign(run.living, { rats: {}, gustAtMs: 1e9, powerCutAtMs: 1e9, knockAtMs: 1e9 });
  const spare = [...content.items.values()].find(
    ({ id, size }) => size === 'mini' && !run.list.includes(id),
  );
  return {
    ...hunt,
    spare,
    holdSpare: () => Object.assign(run.places, { [spare.id]: 'bag' }),
    onward: () => content.rooms.get(run.room).exits.find(({ door }) => !door).direction,
    story: () => run.transcript.map(textOf).join('\n'),
    costOf(command) {
      const before = run.elapsedMs;
      hunt.type(command);
      return (run.elapsedMs - before) / 1000;
    },
  };
}

/** Beside a safe, a caddy that is empty and a casket that holds the letter. */
function besideSafe(costume) {
  const { content, setup, id, box } = houseAround('bare-sum');
  const hunt = dressedAs(costume, content, setup);
  const { places } = hunt.run;
  hunt.run.room = id;
  for (const [item, place] of Object.entries(places)) {
    if (place.startsWith(`container:${id}_ca`)) places[item] = 'nowhere';
  }
  places.letter = `container:${id}_casket`;
  return { ...hunt, content, box: content.containers.get(box) };
}

/** The list has just been completed, by a player with no spare treasure. */
function chased(costume) {
  const hunt = dressedAs(costume);
  for (const command of play(HOUSE, hunt.view)) {
    hunt.type(command);
    if (hunt.run.living.chase) return hunt;
  }
  throw new Error('The house never woke');
}

describe('the witch', () => {
  test('flies in no time, until spare treasure has her drag the broom', () => {
    const hunt = dressedAs('witch');
    expect(hunt.costOf(hunt.onward())).toBe(0);
    expect(hunt.story()).toContain('Your broom has you there');
    hunt.holdSpare();
    expect(hunt.costOf('back')).toBe(4);
    expect(hunt.story()).toContain(`if you dropped the ${hunt.spare.name}`);
    hunt.type(`drop ${hunt.spare.name}`);
    expect(hunt.costOf('back')).toBe(0);
  });

  test('clears the obstacles of a chase, but only in flight', () => {
    const [light, laden] = [chased('witch'), chased('witch')];
    light.type('go home');
    expect(light.view().ending.won).toBe(true);
    expect(light.story()).toContain('sail over it');
    laden.holdSpare();
    expect(laden.type('go home').outcome).toBe('question');
  });
});

describe('the black cat', () => {
  test('knows which rooms still hide something', () => {
    const hunt = besideSafe('black-cat');
    const { room, places } = hunt.run;
    const comeBack = () => hunt.type(hunt.onward(), 'back').text;
    expect(comeBack()).toContain('whiskers twitch');
    for (const [id, place] of Object.entries(places)) {
      if (place.startsWith(`container:${room}`) && id !== 'letter') places[id] = 'nowhere';
    }
    hunt.type('search casket');
    expect(comeBack()).not.toContain('whiskers');
  });

  test('pays more for a wrong search, and no more for a right one', () => {
    const hunt = besideSafe('black-cat');
    expect(['search caddy', 'search casket'].map(hunt.costOf)).toEqual([23, 3]);
    expect(hunt.story()).toContain('Being a cat');
  });
});

describe('the sheet ghost', () => {
  test('needs no key, where pyjamas do', () => {
    const [[id, { between }]] = Object.entries(HOUSE.house.doors);
    const { direction } = HOUSE.rooms.get(between[0]).exits.find(({ door }) => door?.id === id);
    const [ghost, child] = ['sheet-ghost', 'pyjamas'].map((costume) => {
      const hunt = dressedAs(costume);
      hunt.run.room = between[0];
      hunt.type(direction);
      return hunt;
    });
    expect([child.run.room, ghost.run.room]).toEqual(between);
    expect(ghost.story()).toContain('as ghosts do');
  });

  test('cannot hurry', () => {
    const hunt = dressedAs('sheet-ghost');
    expect([`run ${hunt.onward()}`, 'back'].map(hunt.costOf)).toEqual([3, 3]);
    expect(hunt.story()).toContain('You try to run');
  });
});

describe('the robot', () => {
  test('cracks a code, once it has been told the price', () => {
    const hunt = besideSafe('robot');
    const command = `unlock ${hunt.box.name}`;
    expect(hunt.type(command).paragraphs.flat()).toContainEqual({ text: 'crack it', command });
    expect(hunt.run.unlocked).toEqual([]);
    expect(hunt.costOf(`open ${hunt.box.name}`)).toBe(0);
    expect(hunt.costOf(command)).toBe(30);
    expect(hunt.run.unlocked).toEqual([hunt.box.id]);
    expect(hunt.costOf(command)).toBe(0);
  });

  test('is the only one who can', () => {
    const hunt = besideSafe('pirate');
    hunt.type(`unlock ${hunt.box.name}`, `unlock ${hunt.box.name}`);
    expect(hunt.run.unlocked).toEqual([]);
    expect(hunt.story()).not.toContain('crack it');
  });

  test('cannot eat', () => {
    const hunt = dressedAs('robot');
    hunt.holdSpare();
    expect(hunt.type(`eat ${hunt.spare.name}`).text).toContain('painted on');
    expect(hunt.has(hunt.spare.id)).toBe(true);
  });
});

describe('the pirate', () => {
  test('scores plunder for as long as it is in the bag', () => {
    const hunt = dressedAs('pirate');
    hunt.run.places[hunt.spare.id] = `room:${hunt.run.room}`;
    expect(hunt.type(`take ${hunt.spare.name}`).text).toContain('Plunder! (+30)');
    const laden = hunt.view().score;
    hunt.type(`drop ${hunt.spare.name}`);
    expect(laden - hunt.view().score).toBe(10 + 30);
  });

  test('has a shorter head start', () => {
    const leadOf = ({ run }) => (run.living.chase.catchesAtMs - run.listCompletedAtMs) / 1000;
    const pirate = chased('pirate');
    expect([chased('pyjamas'), pirate].map(leadOf)).toEqual([28, 19]);
    expect(pirate.story()).toContain('peg leg');
  });
});

describe('the vampire', () => {
  test('starts late, and bites back twice the time', () => {
    const hunt = dressedAs('vampire');
    expect(hunt.view().secondsLeft).toBe(555 - 69);
    hunt.holdSpare();
    expect(hunt.type(`eat ${hunt.spare.name}`).text).toContain('fangs');
    expect(hunt.view().secondsLeft).toBe(555 - 69 + 30);
  });

  test('keeps the bonus for not eating', () => {
    const hunt = dressedAs('vampire');
    hunt.run.places[hunt.spare.id] = 'eaten';
    for (const command of play(HOUSE, hunt.view)) hunt.type(command);
    expect(hunt.view().ending.multipliers).toEqual([{ label: 'List without eating', factor: 1.5 }]);
  });

  test('is on time in a house with nothing to bite', () => {
    const { content } = builtInHouses().written['chapter-5'];
    const [vampire, child] = ['vampire', 'pyjamas'].map((costume) => dressedAs(costume, content));
    expect(vampire.view().secondsLeft).toBe(child.view().secondsLeft);
    expect(vampire.story()).toContain('nothing here to bite');
  });
});

describe('the mummy', () => {
  test('searches a whole room at once, and pays nothing extra for an empty place', () => {
    expect(besideSafe('mummy').costOf('search caddy')).toBe(3);
    const hunt = besideSafe('mummy');
    expect(hunt.type('search room').text).toContain('as you would a tomb');
    expect(hunt.run.opened).toContain(`${hunt.run.room}_casket`);
    expect(hunt.run.opened).not.toContain(hunt.box.id);
  });

  test('trips in a room that it comes back to', () => {
    const hunt = dressedAs('mummy');
    expect([hunt.onward(), 'back'].map(hunt.costOf)).toEqual([2, 4]);
    expect(hunt.story()).toContain('You trip on the bandage');
  });
});

test('a costume that is only worn changes nothing but the opening', () => {
  const { content } = builtInHouses().written.radley;
  const [plain, ...dressed] = COSTUME_IDS.map((costume) => {
    const { ending, secondsLeft, transcript } = solver(content, { ...SETUP, costume });
    return { ending, secondsLeft, replies: transcript.filter(({ number }) => number > 1) };
  });
  for (const each of dressed) expect(each).toEqual(plain);
});

test.each(['really restart', 'really easy', 'look. wait. really undo'])(
  '“%s” keeps the costume on',
  (command) => {
    const { run } = dressedAs('vampire');
    perform(HOUSE, run, command, { freshSeed: () => 2, slots: { list: () => [] } });
    expect(run).toMatchObject({ costume: 'vampire', costumeActs: true });
    expect(run.allowedMs).toBe(run.difficulty === 'easy' ? 787_000 : 486_000);
  },
);
