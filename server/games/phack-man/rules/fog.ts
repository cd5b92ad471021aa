import { TICKS_PER_SECOND } from '../../../arena/protocol/arena-game.ts';
import { bossOf, healthShareOf, poseOf } from './aliens/condition.ts';
import { eventsSeen } from './fog/events.ts';
import { guidanceOf } from './fog/guidance.ts';
import { nodesSeen } from './fog/nodes.ts';
import { sightOf } from './fog/sight.ts';
import { timerOf } from './gadgets/timer.ts';
import { isInvulnerable } from './janitor/lives.ts';
import { scoreOf } from './score.ts';
import type { Alien, Crucible, Gadget, Nest, State } from './state.ts';
import { CRUCIBLE } from './tuning.ts';
import type { Me, SeenAlien, SeenGadget, SeenNest, View } from './view.ts';

/** All that leaves the rules. It names every field that it passes on, so a new one stays secret. */
export function viewFor(state: State): View {
  const { floor } = state;
  const sight = sightOf(state);
  const nests = floor.nests.filter(sight.hasExplored);
  const { gate, gateBearing, route, approaches } = guidanceOf(state, nests);
  return {
    phase: state.phase,
    countdown: Math.ceil(state.countdownTicks / TICKS_PER_SECOND),
    floor: floor.number,
    score: scoreOf(state),
    industry: state.industry,
    science: state.science,
    cells: state.cells,
    activeGadget: state.activeGadget,
    upgrades: { ...state.upgrades },
    gun: state.gun,
    me: himself(state),
    drones: state.drones.map(({ kind, barriers }) => ({ kind, barriers })),
    chart: floor.chart,
    chartRevision: floor.chartRevision,
    crucible: crucibleSeen(floor.crucible),
    gate,
    gateBearing,
    route,
    approaches,
    boss: bossSeen(bossOf(floor)),
    nodes: nodesSeen(floor, sight),
    nests: nests.map((nest) => nestSeen(nest, sight.sees(nest))),
    gadgets: floor.gadgets.map((gadget) => gadgetSeen(state, gadget)),
    aliens: floor.aliens.filter(sight.sees).map((alien) => alienSeen(state, alien)),
    shots: floor.shots
      .filter(sight.sees)
      .map(({ id, kind, x, y, facing }) => ({ id, kind, x, y, facing })),
    events: eventsSeen(state.events, sight),
  };
}

function himself(state: State): Me {
  const { x, y, facing, turn, turnTicks, carrying, lives, battery } = state.janitor;
  const invulnerable = isInvulnerable(state);
  return { x, y, facing, turn, turnTicks, carrying, lives, battery, invulnerable };
}

function crucibleSeen({ x, y, liftTicks, liftedAt, energyTicks }: Crucible): View['crucible'] {
  const lifted = liftedAt === undefined ? liftTicks / CRUCIBLE.liftTicks : 1;
  return { x, y, lifted, energySeconds: energyTicks / TICKS_PER_SECOND };
}

/** A boss sleeps until it is seen. */
function bossSeen(boss: Alien | undefined): View['boss'] {
  if (!boss || boss.mood === 'asleep') return undefined;
  return { kind: boss.kind, health: healthShareOf(boss) };
}

function nestSeen(nest: Nest, isInSight: boolean): SeenNest {
  const { id, kind, x, y, side } = nest;
  const windingUp = isInSight && nest.windUp !== undefined;
  return { id, kind, x, y, side, windingUp, health: healthShareOf(nest) };
}

function gadgetSeen(state: State, gadget: Gadget): SeenGadget {
  const { id, kind, x, y, facing, side, health } = gadget;
  return { id, kind, x, y, facing, side, health, timer: timerOf(state, gadget) };
}

function alienSeen(state: State, alien: Alien): SeenAlien {
  const { id, kind, colour, x, y, facing } = alien;
  const pose = poseOf(state, alien);
  return { id, kind, colour, x, y, facing, pose, health: healthShareOf(alien) };
}
