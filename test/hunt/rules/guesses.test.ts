import fc from 'fast-check';
import { expect, test } from 'vitest';
import { perform, readRun } from '../../../server/games/hunt/rules/index.ts';
import { sweep } from '../../support/sweep.ts';
import { SCENES } from './scenes.ts';
import { content, textOf } from './support.ts';

const SETTINGS = { seed: 742, numRuns: sweep(15_000).length };

/** By scene, orders that each do something that cannot be taken back, if only after a yes. */
const ORDERS = {
  sweets: [
    ...['eat hersheys', 'gobble up all', 'swallow the mini milky way', 'really eat hersheys'],
    ...['undo', 'rewind', 'really restart', 'really go home'],
    ...['load attic', 'restore attic', 'overwrite attic', 'really delete attic'],
  ],
  finished: ['go home', 'walk home', 'home', 'really quit', 'really eat twix'],
  porch: [
    'go north',
    'north',
    'open door',
    'unlock the door',
    'use key',
    'enter',
    'sneak to foyer',
  ],
  rat: ['give warhead', 'feed the rat the warhead', 'use warhead on rat', 'really trade'],
  flat: ['change batteries', 'turn on flashlight', 'put batteries in flashlight'],
};
const orders = Object.entries(ORDERS).flatMap(([scene, lines]) =>
  lines.map((line) => ({ scene, line })),
);
const staged = Object.fromEntries(
  Object.keys(ORDERS).map((scene) => [
    scene,
    JSON.stringify({ ...SCENES[scene]().run, memory: { it: [] } }),
  ]),
);

/** Types the lines in a scene with one save, and says what has been lost. */
function play(scene, lines) {
  const run = readRun(JSON.parse(staged[scene]));
  const { places, seed } = JSON.parse(staged[scene]);
  const lost = [];
  const slots = {
    list: () => [{ name: 'attic', detail: 'somewhere' }],
    read: () => readRun(JSON.parse(staged[scene])),
    write: (name) => name === 'attic' && lost.push('a save'),
    erase: () => lost.push('a save'),
  };
  for (const line of lines) perform(content, run, line, { slots, freshSeed: () => 99 });
  if (run.ended || run.seed !== seed) lost.push('the hunt');
  if (run.practice) lost.push('its ranking');
  for (const [id, place] of Object.entries(run.places)) {
    if (place !== places[id] && /^(eaten|gone|rat:)/.test(place)) lost.push(id);
  }
  return { lost, said: run.transcript.map(textOf).join('\n') };
}

const order = fc.constantFrom(...orders);
const sequels = fc.array(fc.constantFrom('again', 'g', 'g. g', 'no', 'oops'), { maxLength: 2 });

test.each(orders)('in the scene “$scene”, “$line” costs something', ({ scene, line }) => {
  expect(play(scene, [line]).lost).not.toEqual([]);
});

test('no question loses anything, however it is put or repeated', () => {
  const lead = fc.constantFrom('', '', 'um ', 'ok so ', 'Wow! ', 'look, ', 'i then ');
  const asking = fc.constantFrom(
    ...['should I', 'Shall we', 'can i', 'could I please', 'do I need to', 'must i', 'how do I'],
    ...['do you think I should', 'what if I', 'why not', 'is it ok to', 'would you', 'when do i'],
  );
  const mark = fc.constantFrom('?', '??', '?!', ' ?', '...?', '？', ', right?', ' then look?');
  const form = fc.oneof(
    fc.tuple(asking, fc.oneof(mark, fc.constantFrom('', '.'))),
    fc.tuple(fc.constant(''), mark),
  );
  fc.assert(
    fc.property(order, lead, form, sequels, ({ scene, line }, lead, [start, end], sequels) => {
      expect(play(scene, [`${lead}${start} ${line}${end}`, ...sequels]).lost).toEqual([]);
    }),
    SETTINGS,
  );
});

test('no line with a repaired word loses anything', () => {
  const slips = [
    (text, at) => text.slice(0, at) + text.slice(at + 1),
    (text, at) => text.slice(0, at) + text.charAt(at + 1) + text[at] + text.slice(at + 2),
    (text, at, letter) => text.slice(0, at) + letter + text.slice(at),
    (text, at, letter) => text.slice(0, at) + letter + text.slice(at + 1),
  ];
  const slip = fc.tuple(
    fc.constantFrom(...slips),
    fc.noBias(fc.nat(99)),
    fc.constantFrom(...'aeinorstw'),
  );
  let repaired = 0;
  fc.assert(
    fc.property(order, slip, sequels, ({ scene, line }, [make, at, letter], sequels) => {
      const { lost, said } = play(scene, [make(line, at % line.length, letter), ...sequels]);
      if (!said.includes('(Reading “')) return;
      repaired++;
      expect(lost).toEqual([]);
    }),
    SETTINGS,
  );
  expect(repaired).toBeGreaterThan(SETTINGS.numRuns / 4);
});

test.each(orders)('“$line?” is asked about, and a yes then does it', ({ scene, line }) => {
  expect(play(scene, [`${line}?`, 'yes']).lost).toEqual(play(scene, [line]).lost);
});

test('a question stored by an earlier release can still be answered', () => {
  const hunt = SCENES.sweets();
  const options = [{ label: 'Yes', command: 'really eat mini Hershey’s bar', vocabulary: ['yes'] }];
  Object.assign(hunt.run, readRun({ ...hunt.run, memory: { it: [], question: { options } } }));
  hunt.type('yes');
  expect(hunt.run.places.hersheys_mini).toBe('eaten');
});
