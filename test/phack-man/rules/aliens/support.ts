import { ticksIn } from '../../../../server/arena/protocol/arena-game.ts';
import { nextId } from '../../../../server/games/phack-man/rules/model/state.ts';
import { addAlien, addNest } from '../../../../server/games/phack-man/rules/systems/spawning.ts';
import { BUILDING } from '../../../../server/games/phack-man/rules/tables/tuning.ts';

export function loose(run, kind, x, y, changes = {}) {
  return Object.assign(addAlien(run.state, kind, { x, y }, { colour: 'green' }), changes);
}

export function nest(run, kind, x, y, breeds?) {
  return addNest(run.state, kind, { x, y }, breeds);
}

/** It never fires. */
export function build(run, kind, x, y) {
  const gadget = {
    id: nextId(run.state),
    kind,
    x,
    y,
    facing: 'up',
    side: 'up',
    health: BUILDING.health,
    readyAt: ticksIn(3600),
    expiresAt: undefined,
  };
  run.floor.gadgets.push(gadget);
  return gadget;
}

export function untouchable(run) {
  run.janitor.invulnerableUntil = ticksIn(3600);
  return run;
}

/** Starts the horde, with energy to spare. */
export function lift(run) {
  Object.assign(run.floor.crucible, { liftedAt: run.state.tick, energyTicks: ticksIn(3600) });
  run.janitor.carrying = true;
  return run;
}

/** When each event of a kind happened, in seconds. */
export function timesOf(run, kind) {
  return run.events(kind).map(({ at }) => Math.round(at / 6) / 10);
}

export function spitIn(run) {
  return run.floor.shots.filter(({ kind }) => kind === 'spit');
}
