import { describe, expect, it } from 'vitest';
import { ticksIn } from '../../../../server/arena/protocol/arena-game.ts';
import { distance } from '../../../../server/games/kit/geometry.ts';
import { phackMan } from '../../../../server/games/phack-man/rules/game.ts';
import { nextId } from '../../../../server/games/phack-man/rules/model/state.ts';
import { lift } from '../../../../server/games/phack-man/rules/systems/crucible.ts';
import { addHazard } from '../../../../server/games/phack-man/rules/systems/hazard-setup.ts';
import { hitJanitor } from '../../../../server/games/phack-man/rules/systems/lives.ts';
import { perksOffered } from '../../../../server/games/phack-man/rules/systems/perks.ts';
import { addAlien } from '../../../../server/games/phack-man/rules/systems/spawning.ts';
import { startSurge } from '../../../../server/games/phack-man/rules/systems/surge.ts';
import { emptyFloor, MIDDLE } from '../support.ts';
import { autoplay } from './play.ts';
import { shop } from './shopping.ts';
import { STYLES } from './styles.ts';

/** Lets it play for so long, or until `isDone`, and answers with the kinds of event that there were. */
function watch(state, seconds, isDone = () => false) {
  const until = state.tick + ticksIn(seconds);
  const kinds = new Set();
  autoplay(state, STYLES.builder, () => {
    for (const { kind } of state.events) kinds.add(kind);
    return state.tick >= until || state.phase === 'between' || isDone();
  });
  return kinds;
}

const along = (tiles) => ({ x: MIDDLE.x + tiles, y: MIDDLE.y });

function addNode(state, kind, at) {
  state.floor.nodes.push({ id: nextId(state), kind, points: 0, ...at });
}

it('takes the perk that its style ranks highest', () => {
  const state = Object.assign(phackMan.start({}, 0), { phase: 'between' });
  const [, second, third] = perksOffered(state);
  shop(state, { ...STYLES.builder, perks: [third, second] });
  expect(state.perks).toEqual([third]);
});

it('runs an alien down while the tables are turned', () => {
  const { state, janitor, ledger } = emptyFloor();
  janitor.battery = 0;
  addAlien(state, 'insatiable', along(-5));
  startSurge(state, { points: 0 });
  watch(state, 4);
  expect([ledger.kills, ledger.livesLost]).toEqual([1, 0]);
});

describe('among hazards', () => {
  it('waits for a vent to stop flaring before it crosses', () => {
    const { state, janitor, ledger } = emptyFloor();
    Object.assign(janitor, { ...along(-2), battery: 0 });
    addHazard(state, { kind: 'furnace', ...along(3), facing: 'right' }).firesAt = ticksIn(0.5);
    addNode(state, 'power', along(5));
    watch(state, 4, () => state.cells > 0);
    expect([state.cells, ledger.livesLost]).toEqual([1, 0]);
  });

  it('leads a chaser over a coolant valve', () => {
    const { state, janitor } = emptyFloor();
    janitor.battery = 0;
    addHazard(state, { kind: 'coolant', x: MIDDLE.x, y: MIDDLE.y + 3, facing: 'down' });
    const chaser = addAlien(state, 'insatiable', along(-5));
    watch(state, 4, () => chaser.restingUntil > 0);
    expect(chaser.restingUntil).toBeGreaterThan(state.tick);
  });
});

describe('in a crew', () => {
  it('splits up to gather, and musters for the carry', () => {
    const state = phackMan.start({ crew: 2 }, 0);
    const gaps = { gathering: [], carrying: [] };
    const kinds = watch(state, 300, () => {
      gaps[state.floor.crucible.liftedAt ? 'carrying' : 'gathering'].push(distance(...state.crew));
    });
    expect(Math.max(...gaps.gathering)).toBeGreaterThan(20);
    expect(gaps.carrying.filter((gap) => gap <= 10).length / gaps.carrying.length).toBeGreaterThan(
      0.8,
    );
    expect([state.phase, kinds.has('ping'), kinds.has('refused')]).toEqual([
      'between',
      true,
      false,
    ]);
  });

  it('revives a fallen mate', () => {
    const { state, ledger } = emptyFloor({ crew: 2 });
    hitJanitor(state, Object.assign(state.crew[1], along(6)));
    expect(watch(state, 4)).toContain('revived');
    expect(ledger.livesLost).toBe(0);
  });

  function carry() {
    const run = emptyFloor({ crew: 2 });
    const [carrier, escort] = run.state.crew;
    Object.assign(carrier, { x: 14, y: 2, facing: 'right' });
    Object.assign(escort, { x: 16, y: 2, facing: 'right', battery: 0 });
    run.floor.chart.tiles = [...run.floor.terrain.tiles];
    run.floor.gate.found = true;
    lift(run.state, carrier);
    return { state: run.state, carrier, escort };
  }

  it('hands the Crucible on when it is about to be caught', () => {
    const { state, escort } = carry();
    addAlien(state, 'insatiable', { x: 10, y: 2 });
    watch(state, 2, () => escort.carrying);
    expect(escort.carrying).toBe(true);
  });

  it('picks up a Crucible that has been dropped', () => {
    const { state, carrier, escort } = carry();
    escort.x = 26;
    hitJanitor(state, carrier);
    watch(state, 3, () => escort.carrying);
    expect(escort.carrying).toBe(true);
  });
});
