import fc from 'fast-check';
import { DIFFICULTIES } from '../../../server/games/hunt/rules/index.ts';
import { playOut } from './solver.ts';
import { newHunt } from './support.ts';

const ANYWHERE = ['take all', 'drop all', 'eat all', 'search', 'shout', 'again', 'hint', 'pause'];
const LIVING = ['trade', 'scare rat', 'use flashlight', 'adjust eyes', 'wait'];
const WITH_A_THING = ['drop', 'drop', 'eat', 'use', 'give', 'throw'];

/** What is worth typing now, by kind, so that a full bag does not crowd out the exits. */
function movesIn({ room, inventory, choices }, extras) {
  const commandsOf = (buttons) => buttons.map(({ command }) => command);
  const fixtures = room.things.filter(({ kind }) => kind === 'fixture');
  return [
    commandsOf(choices).filter((command) => !command.includes('go home')),
    commandsOf(room.things),
    commandsOf(room.things.filter(({ kind }) => kind === 'item')),
    room.visitors.flatMap(({ command }) => [command, 'trade', 'wait']),
    room.exits.flatMap(({ direction }) => ['go', 'run', 'sneak'].map((go) => `${go} ${direction}`)),
    inventory.flatMap(({ label }) => WITH_A_THING.map((verb) => `${verb} ${label}`)),
    inventory.flatMap((item) => fixtures.map(({ label }) => `put ${item.label} in ${label}`)),
    [...ANYWHERE, ...LIVING, ...extras],
  ].filter((moves) => moves.length > 0);
}

const choice = fc.noBias(fc.nat(9999));

/** The solver plays the first `lead` commands, so that walks begin all over the house. */
export const walks = fc.record({
  setup: fc.record({ seed: choice, difficulty: fc.constantFrom(...DIFFICULTIES) }),
  lead: fc.noBias(fc.nat(100)),
  steps: fc.array(
    fc.record({ kind: choice, move: choice, seconds: fc.constantFrom(0, 0, 0.25, 1.5, 4, 17) }),
    { minLength: 60, maxLength: 80 },
  ),
});

/** The lead is most of a walk's cost, and every property takes the same walks. */
const led = new Map();

export function setOut({ setup, lead }) {
  const hunt = newHunt(setup);
  const key = JSON.stringify([setup, lead]);
  if (!led.has(key)) {
    let typed = 0;
    if (lead > 0) playOut(hunt, { everything: true, until: () => ++typed === lead });
    led.set(key, structuredClone(hunt.run));
  }
  become(hunt, structuredClone(led.get(key)));
  return hunt;
}

export function become({ run }, other) {
  for (const key of Object.keys(run)) delete run[key];
  Object.assign(run, other);
}

/** Yields each thing that a wanderer does next, to be done to any number of hunts. */
export function* wander(hunt, { steps }, extras = []) {
  for (const { kind, move, seconds } of steps) {
    yield (player) => player.wait(seconds);
    const kinds = movesIn(hunt.view(), extras);
    const moves = kinds[kind % kinds.length];
    yield (player) => player.type(moves[move % moves.length]);
    if (hunt.run.ended) return;
  }
}
