import { describe, expect, test } from 'vitest';
import { ticksIn } from '../../../../server/arena/protocol/arena-game.ts';
import { applyCommand } from '../../../../server/games/phack-man/rules/commands.ts';
import { TILE } from '../../../../server/games/phack-man/rules/maze/grid.ts';
import { nextId } from '../../../../server/games/phack-man/rules/model/state.ts';
import { screenOf } from '../../../../server/games/phack-man/rules/screens/screen.ts';
import { hurt, kill } from '../../../../server/games/phack-man/rules/systems/alien-state.ts';
import { lift, passGate } from '../../../../server/games/phack-man/rules/systems/crucible.ts';
import { addDrone } from '../../../../server/games/phack-man/rules/systems/deployment.ts';
import { hitJanitor } from '../../../../server/games/phack-man/rules/systems/lives.ts';
import { nextFloor } from '../../../../server/games/phack-man/rules/systems/phases.ts';
import { buildContextOf } from '../../../../server/games/phack-man/rules/systems/placement.ts';
import { reachOf } from '../../../../server/games/phack-man/rules/systems/targeting.ts';
import { HORDE } from '../../../../server/games/phack-man/rules/tables/aliens.ts';
import { energySecondsOn, planOf } from '../../../../server/games/phack-man/rules/tables/floors.ts';
import { DRONES, GADGETS } from '../../../../server/games/phack-man/rules/tables/gadgets.ts';
import { GUNS } from '../../../../server/games/phack-man/rules/tables/guns.ts';
import {
  PERK,
  PERK_IDS,
  type PerkId,
} from '../../../../server/games/phack-man/rules/tables/perks.ts';
import { BATTERY, GADGET } from '../../../../server/games/phack-man/rules/tables/tuning.ts';
import { loose } from '../aliens/support.ts';
import { build, damageTo, dummy, nest, placing, range } from '../gadgets/range.ts';

const TURRET = GADGETS.fixedTurret.stats.damage;
const MINE = GADGETS.spreadMine;
const PULSE = DRONES.pulseDrone.stats.damage;
const BULLET = GUNS.stock.damage;
const UNSECURED = { powered: false };

function carry(run) {
  lift(run.state, run.janitor);
  return run;
}

const frail = (run, x, y) => Object.assign(dummy(run, x, y), { health: 1 });
const kindsOf = (things) => things.map(({ kind }) => kind);
const energyOf = ({ floor }) => floor.crucible.energyTicks;
const drop = ({ state, floor }, kind, x, y) =>
  floor.nodes.push({ id: nextId(state), kind, points: 0, x, y });

/** How much a figure grows while something happens. */
function gain(read, act) {
  const before = read();
  act();
  return read() - before;
}

/** Each is played on the firing range twice, and gives its outcome without the perk and with it. */
const SCENARIOS: Record<PerkId, { play; without; held; ground? }> = {
  ricochet: {
    play(run) {
      build(run, 'fixedTurret', 34, 32);
      const targets = [dummy(run, 38, 32), dummy(run, 38, 34), dummy(run, 38, 37)];
      run.ticks(1);
      return damageTo(...targets);
    },
    without: [TURRET, 0, 0],
    held: [TURRET, TURRET, 0],
  },
  swivelMount: {
    play(run) {
      const reach = reachOf(buildContextOf(run.state, run.janitor), placing('fixedTurret', 35, 32));
      build(run, 'fixedTurret', 35, 32);
      const behind = dummy(run, 28, 32);
      run.ticks(1);
      return { damage: damageTo(behind), isShown: reach.some(({ x }) => x === 28) };
    },
    without: { damage: [0], isShown: false },
    held: { damage: [TURRET], isShown: true },
  },
  jumpLeads: {
    play(run) {
      build(run, 'fixedTurret', 35, 32);
      build(run, 'fixedTurret', 28, 32, 'left');
      run.place(34, 32);
      const targets = [dummy(run, 40, 32), dummy(run, 22, 32)];
      carry(run).seconds(1);
      return damageTo(...targets);
    },
    without: [2 * TURRET, 2 * TURRET],
    held: [4 * TURRET, 2 * TURRET],
  },
  bodyguard: {
    play: (run) => [kindsOf(carry(run).floor.gadgets), run.state.industry],
    without: [[], 500],
    held: [['movableTurret'], 500],
  },
  brittle: {
    play(run) {
      build(run, 'snailDevice', 35, 32);
      const targets = [dummy(run, 38, 32), dummy(run, 44, 32)];
      for (const target of targets) hurt(run.state, target, 10, 'kinetic');
      return damageTo(...targets);
    },
    without: [10, 10],
    held: [30, 10],
  },

  chainReaction: {
    play(run) {
      const [first] = [40, 42, 44, 48].map((x) => frail(run, x, 32));
      hurt(run.state, first, 1, 'blast');
      return run.floor.aliens.map(({ x }) => x);
    },
    without: [42, 44, 48],
    held: [48],
  },
  encore: {
    play(run) {
      build(run, 'spreadMine', 36, 32);
      const target = dummy(run, 36, 32);
      run.ticks(PERK.encore.ticks);
      const early = damageTo(target);
      run.seconds(5);
      return [...early, ...damageTo(target), run.floor.gadgets.length];
    },
    without: [MINE.stats.damage, MINE.stats.damage, 0],
    held: [MINE.stats.damage, 2 * MINE.stats.damage, 0],
  },
  deepPockets: {
    play: (run) =>
      gain(
        () => run.state.industry,
        () => build(carry(run), 'spreadMine', 30, 32),
      ),
    without: -MINE.price * GADGET.carryPriceFactor,
    held: (-MINE.price * GADGET.carryPriceFactor) / 2,
  },
  breadcrumbs: {
    play(run) {
      const { damage, delaySeconds } = GADGETS.spreadBomb.stats;
      const target = dummy(run, 28, 32);
      carry(run).seconds(2 * PERK.breadcrumbs.seconds + delaySeconds);
      return { blasts: damageTo(target)[0] / damage, industry: run.state.industry };
    },
    without: { blasts: 0, industry: 500 },
    held: { blasts: 2, industry: 500 },
  },
  concussion: {
    play(run) {
      const aliens = [loose(run, 'insatiable', 44, 32), loose(run, 'bloat', 20, 32)];
      for (const alien of aliens) hurt(run.state, alien, 1, 'blast');
      return aliens.map(({ restingUntil }) => Math.max(restingUntil - run.state.tick, 0));
    },
    without: [0, 0],
    held: [PERK.concussion.ticks, 0],
  },

  tailGunner: {
    play(run) {
      run.janitor.battery = 0;
      const targets = [dummy(run, 28, 32), dummy(run, 36, 32)];
      carry(run).seconds(1);
      return damageTo(...targets);
    },
    without: [0, 0],
    held: [GUNS.stock.shotsPerSecond * BULLET, 0],
  },
  dynamo: {
    play: (run) =>
      [0, BATTERY.full - 1].map((battery) => {
        run.janitor.battery = battery;
        kill(run.state, dummy(run, 44, 32));
        return run.janitor.battery;
      }),
    without: [0, BATTERY.full - 1],
    held: [PERK.dynamo.battery, BATTERY.full],
  },
  crossfire: {
    play(run) {
      const targets = [
        dummy(run, 36, 32),
        dummy(run, 28, 32),
        dummy(run, 32, 28),
        dummy(run, 32, 26),
      ];
      run.ticks(1, { shoot: true }).seconds(1);
      return damageTo(...targets);
    },
    without: [BULLET, 0, 0, 0],
    held: [BULLET, BULLET, BULLET, 0],
  },
  solvent: {
    play: (run) =>
      ['green', 'amber', 'red'].flatMap((colour) => {
        run.floor.aliens = [];
        const target = dummy(run, 36, 32, colour);
        run.ticks(1, { shoot: true }).seconds(1);
        return damageTo(target);
      }),
    without: [BULLET, BULLET, BULLET],
    held: [BULLET, 1.5 * BULLET, 1.5 * BULLET],
  },
  weedkiller: {
    play(run) {
      const spawners = [8, 14, 20].map((x) => nest(run, x, 56));
      for (const spawner of spawners.toReversed())
        hurt(run.ticks(1).state, spawner, Infinity, 'kinetic');
      carry(run).ticks(HORDE.regrowTicks + 1);
      return spawners.map(({ health }) => health > 0);
    },
    without: [true, true, true],
    held: [true, false, false],
  },

  apprentice: {
    play({ state, janitor }) {
      addDrone(state, janitor, 'barrierDrone');
      for (let gates = 0; gates < 2; gates++) {
        passGate(state);
        // As if a perk had been taken, so that no other comes into it.
        state.floor.perk = 'dynamo';
        nextFloor(state);
      }
      return kindsOf(state.crew[0].drones);
    },
    without: ['barrierDrone'],
    held: ['barrierDrone', 'pulseDrone'],
  },
  shockAbsorber: {
    play(run) {
      run.floor.number = 3;
      addDrone(run.state, carry(run).janitor, 'barrierDrone');
      return ['barrier', 'drone', 'life'].map(() => {
        run.janitor.invulnerableUntil = 0;
        const change = gain(
          () => energyOf(run),
          () => hitJanitor(run.state, run.janitor),
        );
        return Math.abs(change) / ticksIn(planOf(3).horde.spillSeconds);
      });
    },
    without: [1, 1, 1],
    held: [0, 1, 1],
  },
  gimbal: {
    play(run) {
      addDrone(run.state, run.janitor, 'pulseDrone');
      const targets = [dummy(run, 39, 32), dummy(run, 32, 28)];
      run.ticks(1);
      return damageTo(...targets);
    },
    without: [PULSE, 0],
    held: [PULSE, PULSE],
  },
  skewer: {
    play(run) {
      addDrone(run.state, run.janitor, 'pulseDrone');
      const queue = [35, 38, 44, 28].map((x) => dummy(run, x, 32));
      run.ticks(1);
      return damageTo(...queue);
    },
    without: [PULSE, 0, 0, 0],
    held: [PULSE, PULSE, 0, PULSE],
  },
  scrapFeed: {
    play(run) {
      addDrone(run.state, run.janitor, 'barrierDrone');
      hitJanitor(run.state, run.janitor);
      for (let kills = 0; kills < DRONES.barrierDrone.stats.delaySeconds; kills++) {
        kill(run.state, dummy(run, 56, 56));
      }
      return run.ticks(1).janitor.drones[0].barriers;
    },
    without: 0,
    held: 1,
  },

  siphon: {
    play(run) {
      const fromKill = () =>
        gain(
          () => energyOf(run),
          () => kill(run.state, dummy(run, 56, 56)),
        );
      carry(run);
      const whenFull = fromKill();
      run.seconds(1);
      return [whenFull, fromKill()];
    },
    without: [0, 0],
    held: [0, PERK.siphon.ticks],
  },
  fireDrill: {
    play(run) {
      const alien = loose(run, 'walker', 62, 62);
      run.janitor.invulnerableUntil = ticksIn(60);
      carry(run);
      return [PERK.fireDrill.seconds - 0.1, 0.5].map((seconds) => {
        run.seconds(seconds);
        return alien.x !== 62 || alien.y !== 62;
      });
    },
    without: [true, true],
    held: [false, true],
  },
  reserveTank: {
    play(run) {
      carry(run).state.cells = 2;
      const ticks = gain(
        () => run.state.tick,
        () => run.until(({ ending }) => ending === 'drained'),
      );
      return ticks - ticksIn(energySecondsOn(1));
    },
    without: 0,
    held: 2 * ticksIn(PERK.reserveTank.seconds),
  },
  liveRail: {
    ground: UNSECURED,
    play(run) {
      run.lay(TILE.powered, { x: 44, y: 32 });
      const targets = [dummy(run, 44, 32), dummy(run, 20, 32)];
      carry(run.seconds(1)).ticks(2 * PERK.liveRail.everyTicks);
      return damageTo(...targets);
    },
    without: [0, 0],
    held: [2 * PERK.liveRail.damage, 0],
  },

  magnet: {
    play(run) {
      drop(run, 'industry', 35, 32);
      drop(run, 'industry', 38, 32);
      drop(run, 'power', 29, 32);
      return run.ticks(1).floor.nodes.map(({ x }) => x);
    },
    without: [35, 38, 29],
    held: [38, 29],
  },
  bounty: {
    play(run) {
      const spawner = nest(run, 56, 56);
      return ['first', 'regrown'].map(() => {
        spawner.health = 1;
        return gain(
          () => run.state.industry,
          () => hurt(run.state, spawner, 1, 'kinetic'),
        );
      });
    },
    without: [0, 0],
    held: [PERK.bounty.industry, 0],
  },
  grant: {
    play(run) {
      drop(run, 'science', 32, 32);
      return [
        gain(
          () => run.state.industry,
          () => run.ticks(1),
        ),
        run.state.science,
      ];
    },
    without: [0, 1],
    held: [PERK.grant.industry, 1],
  },
  foundations: {
    ground: UNSECURED,
    play(run) {
      build(run, 'fixedTurret', 35, 32);
      return [38, 41].map((x) => run.groundAt(x, 32).every((tile) => tile === TILE.powered));
    },
    without: [false, false],
    held: [true, false],
  },
};

function rangeWith(perks, ground?) {
  const run = range(ground);
  run.state.perks = perks;
  return run;
}

test.each(PERK_IDS)('%s changes its rule, and only when it is held', (id) => {
  const { play, without, held, ground } = SCENARIOS[id];
  const outcomes = [[], [id]].map((perks) => play(rangeWith(perks, ground)));
  expect(outcomes).toEqual([without, held]);
});

describe('in combination', () => {
  test('Crossfire lets the Tail Gunner clear the way ahead', () => {
    expect(SCENARIOS.tailGunner.play(rangeWith(['tailGunner', 'crossfire']))).toEqual([40, 40]);
  });

  test('with Universal Solvent, one bullet in a red alien starts a Chain Reaction', () => {
    const run = rangeWith(['solvent', 'chainReaction']);
    Object.assign(frail(run, 38, 32), { colour: 'red' });
    frail(run, 38, 34);
    expect(run.ticks(1, { shoot: true }).seconds(1).floor.aliens).toEqual([]);
  });

  test('the gadget menu gives the surcharge that Deep Pockets leaves', () => {
    const { state } = carry(rangeWith(['deepPockets']));
    applyCommand(state, 0, { kind: 'openMenu' });
    expect(screenOf(state, 0, false).menu.surcharge).toBe(GADGET.carryPriceFactor / 2);
  });

  test('Gimbal and Skewer pulse everything near', () => {
    const run = rangeWith(['gimbal', 'skewer']);
    addDrone(run.state, run.janitor, 'pulseDrone');
    const ring = [dummy(run, 32, 28), dummy(run, 32, 30), dummy(run, 32, 36)];
    run.ticks(1);
    expect(damageTo(...ring)).toEqual([PULSE, PULSE, PULSE]);
  });

  test('a Chain Reaction through a heap of 500 counts each kill once', () => {
    const run = rangeWith(['chainReaction', 'siphon']);
    const [first] = Array.from({ length: 500 }, () => frail(run, 44, 32));
    hurt(run.state, first, 1, 'blast');
    expect(run.ledger.kills).toBe(500);
  });
});
