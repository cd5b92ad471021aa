import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { HOUSES_FOLDER, readHouse } from '../../../server/games/hunt/houses/folder.ts';
import { validate } from '../../../server/games/hunt/rules/house/compile.ts';
import {
  compileHouse,
  generateHouse,
  perform,
  raceTo,
  readRun,
  startRace,
  viewOf,
} from '../../../server/games/hunt/rules/index.ts';
import { sweep } from '../../support/sweep.ts';
import { huntInHouse, newHunt } from '../rules/support.ts';
import { reader } from './players.ts';
import { library } from './showroom.ts';

const KINDS = ['skates', 'specs', 'magnet', 'stethoscope'];
const idOf = (kind) => `power-up:${kind}`;
const room = (name, x, exits, scenery = []) => {
  return { name, floor: 0, x, y: 0, description: 'Bare.', exits, scenery };
};
const box = (name, room, more) => {
  return { name, room, description: 'Plain.', otherwise: 'dust', ...more };
};
const treasure = (name, start) => ({ name, description: 'Shiny.', size: 'plain', start });
const code = (digits) => {
  return {
    kind: 'fixed',
    digits,
    prompt: 'Type it.',
    opens: 'Click.',
    wrong: 'No.',
    wants: 'digits',
    nudge: 'Read the memo.',
  };
};

/** Four rooms in a row, the last behind a locked door. */
function row({ features, containers, items, tuning, memo = '{piece:safe:0}' } = {}) {
  return {
    version: 1,
    title: 'Row',
    opening: 'Begin.',
    startRoom: 'porch',
    list: ['gem'],
    rooms: {
      porch: room('Porch', 0, { east: 'hall' }, [{ name: 'memo', description: `See ${memo}.` }]),
      hall: room('Hall', 1, { west: 'porch', east: 'study' }),
      study: room('Study', 2, { west: 'hall', east: 'vault' }),
      vault: room('Vault', 3, { west: 'study' }),
    },
    doors: {
      gate: {
        name: 'gate',
        description: 'Iron.',
        between: ['study', 'vault'],
        key: 'key',
        lockedMessage: 'Locked.',
      },
    },
    containers: {
      rug: box('rug', 'hall'),
      vase: box('vase', 'hall'),
      safe: box('safe', 'study', { lid: true, lock: code('12') }),
      ...containers,
    },
    items: {
      gem: treasure('gem', 'container:safe'),
      coin: treasure('coin', 'room:study'),
      cup: treasure('cup', 'room:vault'),
      key: { name: 'key', description: 'Small.', start: 'container:rug' },
      ...items,
    },
    tuning: { blindSearchSeconds: 12, ...tuning },
    features: { powerUps: { count: 0 }, ...features },
  };
}

const content = compileHouse(row());

function holding(kind, house = content) {
  const hunt = huntInHouse(house);
  hunt.run.places[idOf(kind)] = 'bag';
  return hunt;
}

function secondsFor(hunt, command) {
  const before = hunt.run.elapsedMs;
  hunt.type(command);
  return (hunt.run.elapsedMs - before) / 1000;
}

describe('the skates', () => {
  const costs = (hunt) =>
    ['east', 'search vase', 'search rug', 'sneak west'].map((move) => secondsFor(hunt, move));

  test('make walking free and searching three times as quick, for two minutes', () => {
    expect(costs(holding('skates'))).toEqual([2, 15, 3, 5]);
    const hunt = holding('skates');
    hunt.type('use skates');
    expect(costs(hunt)).toEqual([0, 5, 1, 0]);
    hunt.wait(113);
    expect(hunt.view().powerUps).toMatchObject([{ label: 'Skates', secondsLeft: 1 }]);
    hunt.wait(1);
    expect(hunt.run.transcript.at(-1)).toMatchObject({ outcome: 'event', sound: 'fizzle' });
    expect(hunt.view().powerUps).toEqual([]);
    expect(secondsFor(hunt, 'east')).toBe(2);
  });

  test('gain on a pursuer', () => {
    const chase = { character: { name: 'ogre', description: 'Cross.' } };
    const house = compileHouse(row({ features: { chase } }));
    const [onFoot, skating] = ['look', 'use skates'].map((command) => {
      const hunt = holding('skates', house);
      hunt.type('east', 'east', '12', 'take gem', command, 'run west');
      return hunt.run.living.chase.catchesAtMs - hunt.run.elapsedMs;
    });
    expect(skating - onFoot).toBe(3000);
  });
});

describe('the X-ray specs', () => {
  test('show what each room hides, even behind a lock, and put none of it within reach', () => {
    const hunt = holding('specs');
    expect(hunt.type('use specs').text).toContain('show nothing hidden here');
    expect(hunt.type('east').text).toContain('show a key in the rug.');
    expect(hunt.type('east').text).toContain('show a gem (on your list) in the safe.');
    hunt.type('take gem');
    expect(hunt.has('gem')).toBe(false);
    hunt.wait(90);
    expect(hunt.type('look').text).not.toContain('gem');
  });

  test('are not wasted on the dark', () => {
    const darkness = { flashlight: 'torch', flashlightRooms: ['vault'], darkOn: ['normal'] };
    const torch = { name: 'torch', description: 'Dim.', start: 'nowhere' };
    const hunt = holding('specs', compileHouse(row({ features: { darkness }, items: { torch } })));
    expect(hunt.type('use specs').outcome).toBe('refused');
    expect(hunt.has(idOf('specs'))).toBe(true);
  });
});

describe('the magnet', () => {
  const bagOf = (hunt) => hunt.view().inventory.map(({ id }) => id);

  test('fetches spare treasure from the open, but not through a locked door', () => {
    const hunt = holding('magnet');
    hunt.type('use magnet');
    expect(bagOf(hunt)).toEqual(['coin']);
    const later = holding('magnet');
    later.type('east', 'search rug', 'take key', 'east', 'unlock gate', 'use magnet');
    expect(bagOf(later)).toEqual(['coin', 'cup']);
  });

  test('leaves the list to be fetched on foot, and is kept if there is nothing else', () => {
    const hunt = holding('magnet');
    Object.assign(hunt.run.places, { gem: 'room:hall', coin: 'container:vase' });
    expect(hunt.type('use magnet').outcome).toBe('refused');
    expect(bagOf(hunt)).toEqual([idOf('magnet')]);
  });

  test.each(['rat:rat', 'container:vase'])('gets back what was stolen to %s first', (place) => {
    const rat = { name: 'rat', description: 'Shifty.', startRoom: 'study' };
    const rats = { characters: { rat }, nest: 'vase', count: 1 };
    const house = compileHouse(row({ features: { rats }, tuning: { carryLimit: 1 } }));
    const hunt = holding('magnet', house);
    hunt.run.finds.push({ id: 'gem', atMs: 0 });
    hunt.run.places.gem = place;
    expect(hunt.type('use magnet').text).toContain('no room for the rest');
    expect(bagOf(hunt)).toEqual(['gem']);
  });
});

describe('the stethoscope', () => {
  test('opens one coded lock, and is kept until there is one', () => {
    const hunt = holding('stethoscope');
    expect(hunt.type('use stethoscope').outcome).toBe('refused');
    expect(hunt.type('east', 'east', 'use stethoscope on gate').outcome).toBe('refused');
    expect(hunt.type('use stethoscope').text).toContain('In the safe you see a gem');
    hunt.type('take gem');
    expect([hunt.has('gem'), hunt.has(idOf('stethoscope'))]).toEqual([true, false]);
  });

  test('asks which of two', () => {
    const containers = { till: box('till', 'study', { lid: true, lock: code('34') }) };
    const house = compileHouse(row({ containers, memo: '{piece:safe:0} and {piece:till:0}' }));
    const hunt = holding('stethoscope', house);
    expect(hunt.type('east', 'east', 'use stethoscope').outcome).toBe('question');
    hunt.type(hunt.view().choices[1].command);
    expect(hunt.run.unlocked).toEqual(['till']);
  });
});

describe('using one', () => {
  const inStudy = (kind) => {
    const hunt = holding(kind);
    hunt.run.room = 'study';
    return hunt;
  };

  test.each(KINDS)('taking the %s says what it does, and offers a button for it', (kind) => {
    const hunt = inStudy(kind);
    hunt.run.places[idOf(kind)] = 'room:study';
    const reply = hunt.type(hunt.view().room.things.find(({ id }) => id === idOf(kind)).command);
    expect(reply.text).toMatch(/A power-up! (For \d+ seconds|It \w+)/);
    const [{ command }] = hunt.view().powerUps;
    expect(reply.paragraphs.flat()).toContainEqual({ text: 'Use it', command });
    expect(hunt.type(command).sound).toBe('powerUp');
  });

  test.each(
    Object.entries({
      skates: ['put on the skates', 'skate', 'strap on skates', 'use speed boost', 'use power-up'],
      specs: ['X-ray', 'wear glasses', 'look through specs', 'use x-ray vision', 'x-ray the safe'],
      magnet: ['wave the magnet', 'turn on magnet', 'use magnet on coin'],
      stethoscope: [
        'listen to safe with stethoscope',
        'open safe with stethoscope',
        'put stethoscope on safe',
      ],
    }).flatMap(([kind, wordings]) => wordings.map((wording) => [wording, kind])),
  )('“%s” uses the %s', (wording, kind) => {
    const hunt = inStudy(kind);
    expect(hunt.type(wording).outcome).toBe('done');
    expect(hunt.run.places[idOf(kind)]).toBe('gone');
  });

  test.each(['x-ray specs', 'x specs', 'power-ups', 'take specs', 'skate', 'skate west'])(
    '“%s” leaves the specs unspent',
    (wording) => {
      const hunt = inStudy('specs');
      expect(hunt.type(wording).outcome).not.toBe('unknown');
      expect(hunt.has(idOf('specs'))).toBe(true);
    },
  );

  test.each([
    ['should I use the skates?', 'skates'],
    ['maybe put on the specs', 'specs'],
    ['use magent', 'magnet'],
    ['use stethescope', 'stethoscope'],
  ])('“%s” asks first', (wording, kind) => {
    const hunt = inStudy(kind);
    expect(hunt.type(wording).text).toContain('That would use up the');
    expect(hunt.has(idOf(kind))).toBe(true);
    hunt.type('yes');
    expect(hunt.run.places[idOf(kind)]).toBe('gone');
  });

  test.each(KINDS)('undo gives back the %s, and takes back what it did', (kind) => {
    const hunt = inStudy(kind);
    const before = structuredClone({ ...hunt.view(), transcript: [], practice: true });
    hunt.type(`use ${kind}`);
    hunt.wait(5);
    hunt.type('undo');
    expect({ ...hunt.view(), transcript: [] }).toEqual(before);
  });

  test('its time stands still in a pause and in a save', () => {
    const hunt = holding('skates');
    let kept = '';
    const slots = {
      list: () => (kept ? [{ name: 'here', detail: '' }] : []),
      write: (_, run) => {
        kept = JSON.stringify(run);
      },
      read: () => readRun(JSON.parse(kept)),
    };
    hunt.type('use skates');
    hunt.wait(20);
    hunt.type('pause');
    hunt.wait(500);
    expect(hunt.type('power-ups').text).toContain('with 100 seconds left');
    perform(content, hunt.run, 'save here', { slots });
    hunt.wait(200);
    expect(hunt.view().powerUps).toEqual([]);
    perform(content, hunt.run, 'really load here', { slots });
    expect(hunt.view().powerUps).toMatchObject([{ secondsLeft: 100 }]);
  });

  test('racers find the same ones, and each has their own', () => {
    const house = compileHouse(row({ features: { powerUps: { kinds: ['skates'] } } }));
    const [first, second] = [1, 2].map(() => startRace(house, { seed: 3, difficulty: 'normal' }));
    expect(first.places).toEqual(second.places);
    for (const command of ['east', 'use skates', 'east', 'use skates']) {
      perform(house, first, command);
    }
    raceTo(house, first, 30_000);
    expect(viewOf(house, first).powerUps).toMatchObject([{ secondsLeft: 90 }]);
    expect(second.places[idOf('skates')]).toMatch(/^room:/);
  });
});

describe('where they lie', () => {
  const lyingIn = ({ places }) => KINDS.filter((kind) => places[idOf(kind)]?.startsWith('room:'));

  test('a reader meets one in nearly every generated house, and every kind in time', () => {
    const seeds = sweep(100, 12);
    const kinds = new Set();
    const lucky = seeds.filter((seed) => {
      const setup = { seed, difficulty: 'normal' };
      const house = compileHouse(generateHouse(library, setup));
      const { run } = huntInHouse(house, setup);
      expect(lyingIn(run)).toHaveLength(2);
      for (const kind of lyingIn(run)) kinds.add(kind);
      return reader(house, setup).map.some(({ id }) =>
        KINDS.some((kind) => run.places[idOf(kind)] === `room:${id}`),
      );
    });
    expect(lucky.length / seeds.length).toBeGreaterThan(0.9);
    expect(kinds.size).toBe(KINDS.length);
  });

  test.each(['christmas', 'easter', 'story/chapter-1', 'story/chapter-2', 'story/chapter-3'])(
    'in %s',
    (folder) => {
      const house = compileHouse(readHouse(join(HOUSES_FOLDER, folder)).document);
      expect(lyingIn(huntInHouse(house).run)).not.toEqual([]);
    },
  );

  test('never in the Radley House, whose runs keep nothing of them', () => {
    expect(JSON.stringify(newHunt().run)).not.toMatch(/power-up|powered/);
  });

  test('none is left that has nothing to work on', () => {
    const safe = box('safe', 'study');
    const items = { coin: treasure('coin', 'container:vase') };
    const features = { powerUps: { count: 4 } };
    const house = compileHouse(row({ containers: { safe }, items, features, memo: 'nothing' }));
    expect(lyingIn(huntInHouse(house).run)).toEqual(['skates', 'specs']);
  });

  test('switching them on changes nothing else that the seed decides', () => {
    const setup = { seed: 5, difficulty: 'hard' };
    const house = generateHouse(library, setup);
    const { powerUps, ...features } = house.features;
    const [on, off] = [house, { ...house, features }].map(
      (document) => huntInHouse(compileHouse(document), setup).run,
    );
    expect(powerUps).toBeDefined();
    expect(on).toMatchObject(off);
  });

  test('an author cannot give the name of one to something else', () => {
    const items = { coin: treasure('Stethoscope', 'room:study') };
    expect(validate(row({ items })).problems).toMatchObject([
      { message: expect.stringContaining('A power-up is called “stethoscope”') },
    ]);
  });
});
