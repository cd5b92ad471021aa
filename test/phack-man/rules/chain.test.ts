import { describe, expect, it } from 'vitest';
import { writeState } from '../../../server/games/phack-man/rules/format.ts';
import { phackMan } from '../../../server/games/phack-man/rules/game.ts';
import { nextId } from '../../../server/games/phack-man/rules/model/state.ts';
import { readState } from '../../../server/games/phack-man/rules/stored.ts';
import { kill } from '../../../server/games/phack-man/rules/systems/alien-state.ts';
import { POINTS } from '../../../server/games/phack-man/rules/tables/tuning.ts';
import { lift, loose, nest, spitIn, timesOf, untouchable } from './aliens/support.ts';
import { emptyFloor } from './support.ts';

const viewOf = (run) => phackMan.viewFor(run.state, 0);

function collect(run, kind, count = 1, points = POINTS[kind]) {
  const { x, y } = run.janitor;
  for (let index = 0; index < count; index++) {
    run.floor.nodes.push({ id: nextId(run.state), kind, points, x, y });
  }
  return run.ticks(1);
}

/** Out of sight, and dropping no science. */
function slay(run, count) {
  run.floor.scienceLeft = 0;
  for (let index = 0; index < count; index++) kill(run.state, loose(run, 'curious', 8, 50));
  return run;
}

describe('a chain', () => {
  it('adds one to the multiplier with every eighth pickup or kill, up to 8', () => {
    const run = slay(collect(emptyFloor(), 'industry', 4), 3);
    expect(viewOf(run).chain).toEqual({ links: 7, multiplier: 1, timeLeft: 1 });
    expect(viewOf(slay(run, 1)).chain.multiplier).toBe(2);
    slay(run, 100);
    expect(run.events('multiplier').map(({ amount }) => amount)).toEqual([2, 3, 4, 5, 6, 7, 8]);
  });

  it('multiplies pickups and horde kills, and books the extra apart', () => {
    const run = collect(slay(emptyFloor(), 16), 'science');
    expect(run.ledger.points).toEqual({ science: 25, chain: 50 });
    expect(slay(lift(run), 1).ledger.points).toEqual({ science: 25, horde: 20, chain: 90 });
    expect(run.events('points').map(({ amount }) => amount)).toEqual([75, 60]);
  });

  it('shows no points where the kill itself is unseen', () => {
    const run = collect(slay(lift(emptyFloor()), 1), 'industry');
    const seen = viewOf(run).events.filter(({ kind }) => kind === 'points');
    expect(seen).toMatchObject([{ x: 32, y: 32, amount: 10 }]);
  });

  it('lapses 2.5 s after its last link, and stands still with time', () => {
    const run = slay(slay(emptyFloor(), 8).seconds(2), 1);
    run.order({ kind: 'use' }).seconds(30).order({ kind: 'resume' }).seconds(3);
    expect([timesOf(run, 'chainLost'), viewOf(run).chain.links]).toEqual([[4.5], 0]);
  });

  it('is broken by a hit, even one that a drone takes', () => {
    const run = slay(emptyFloor(), 20);
    run.janitor.drones.push({ kind: 'pulseDrone', barriers: 0, readyAt: 0 });
    loose(run, 'insatiable', 31, 32);
    expect([viewOf(run.ticks(1)).chain.multiplier, run.state.lives]).toEqual([1, 3]);
  });

  it('is stored with the run, as a surge is', () => {
    const run = collect(slay(emptyFloor(), 20), 'power');
    const { chain, surge } = phackMan.viewFor(readState(writeState(run.state)), 0);
    expect([chain.multiplier, surge]).toEqual([3, 1]);
  });
});

describe('a power node’s surge', () => {
  it('turns a chaser round for 5 s, with a warning before it turns back', () => {
    const run = emptyFloor();
    const alien = loose(run, 'insatiable', 37, 32);
    collect(run, 'power').seconds(0.5);
    expect(viewOf(run).aliens).toMatchObject([{ pose: 'fleeing' }]);
    const gap = () => Math.abs(alien.x - 32) + Math.abs(alien.y - 32);
    run.seconds(4.5);
    expect([timesOf(run, 'surgeFading'), viewOf(run).surge]).toEqual([[3.8], 0]);
    expect(gap()).toBeGreaterThan(16);
    run.seconds(2);
    expect(gap()).toBeLessThan(12);
  });

  it('lets him run down the toughest of them unharmed, each for the node’s points', () => {
    const run = collect(emptyFloor(), 'power');
    loose(run, 'insatiable', 34, 32, { colour: 'red', health: 80 });
    run.seconds(1, { steer: 'right' });
    expect([run.floor.aliens, run.state.lives, run.ledger.points.surge]).toEqual([[], 3, 50]);
  });

  it('clears spit from the air, and stops a Spitter in mid-swell', () => {
    const run = emptyFloor();
    loose(run, 'spitter', 40, 32);
    run.until(() => spitIn(run).length > 0);
    const second = loose(run, 'spitter', 26, 32);
    run.until(() => second.windUp);
    collect(run, 'power').seconds(4);
    expect([run.events('spit').length, run.state.lives]).toEqual([1, 3]);
  });

  it('does not frighten a boss', () => {
    const run = collect(emptyFloor(), 'power');
    const boss = loose(run, 'bloat', 35, 32);
    run.seconds(3);
    expect([boss.health, run.state.lives]).toEqual([600, 2]);
  });
});

describe('stalling', () => {
  it('earns nothing from ten minutes of spawners, returning power and surges', () => {
    const run = untouchable(emptyFloor());
    run.floor.scienceLeft = 0;
    for (const x of [11, 23, 41]) nest(run, 'spawner', x, 38, 'insatiable');
    for (let seconds = 0; seconds < 600; seconds++) {
      for (const { x, y } of run.floor.nodes) run.place(x, y).ticks(1);
      for (const alien of run.floor.aliens) kill(run.state, alien);
      run.seconds(1);
    }
    expect(run.events('surge').length).toBeGreaterThan(20);
    expect(run.ledger.kills).toBeGreaterThan(100);
    expect(run.ledger.points).toEqual({});
  });
});
