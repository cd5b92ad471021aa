import { TICKS_PER_SECOND } from '../../../../arena/protocol/arena-game.ts';
import { distance } from '../../../kit/geometry.ts';
import { pick } from '../../../kit/random.ts';
import { Distances } from '../maze/distances.ts';
import { isSquareCorner } from '../maze/generate.ts';
import { isSpot } from '../maze/grid.ts';
import { least, nearestJanitor, standingCrew } from '../model/crew.ts';
import { emit } from '../model/events.ts';
import { type FloorNode, type Janitor, nextId, type State } from '../model/state.ts';
import type { NodeKind } from '../model/view.ts';
import { planOf } from '../tables/floors.ts';
import { hasPerk, PERK } from '../tables/perks.ts';
import { BATTERY, NODES } from '../tables/tuning.ts';
import { awardChained, extendChain } from './chain.ts';
import { startSurge } from './surge.ts';

const EFFECTS: Readonly<Record<NodeKind, (state: State, node: FloorNode) => void>> = {
  industry(state) {
    state.industry += NODES.industryEach;
  },
  science(state) {
    state.science += 1;
    if (hasPerk(state, 'grant')) state.industry += PERK.grant.industry;
  },
  power(state, node) {
    const useful = planOf(state.floor.number).cellsNeeded + NODES.cellsKeptAtGate;
    state.cells = Math.min(state.cells + 1, useful);
    // One node serves the whole crew, so that nobody races a mate to it.
    for (const janitor of state.crew) janitor.battery = BATTERY.full;
    startSurge(state, node);
  },
};

export function attractScience(state: State): void {
  for (const node of state.floor.nodes) {
    const janitor = node.kind === 'science' && nearestJanitor(state, node);
    if (!janitor) continue;
    const gap = distance(node, janitor);
    if (gap > NODES.scienceAttractionTiles) continue;
    const share = Math.min(NODES.scienceTilesPerSecond / TICKS_PER_SECOND / gap, 1);
    node.x += (janitor.x - node.x) * share;
    node.y += (janitor.y - node.y) * share;
  }
}

export function collectNodes(state: State): void {
  for (const janitor of standingCrew(state)) collect(state, janitor);
}

function collect(state: State, janitor: Janitor): void {
  const { floor } = state;
  const industryReach = hasPerk(state, 'magnet') ? PERK.magnet.tiles : NODES.reachTiles;
  const isReached = (node: FloorNode): boolean => {
    const reach = node.kind === 'industry' ? industryReach : NODES.reachTiles;
    return Math.abs(node.x - janitor.x) <= reach && distance(node, janitor) <= reach;
  };
  for (const node of floor.nodes.filter(isReached)) {
    const { kind, points, x, y } = node;
    floor.nodes.splice(floor.nodes.indexOf(node), 1);
    EFFECTS[kind](state, node);
    extendChain(state);
    awardChained(state, kind, points, node);
    emit(state, { kind, x, y });
  }
}

/** So that a flat battery never strands the player: a short walk away, on explored rail, and worth no points. */
export function returnPower(state: State): void {
  const { floor } = state;
  const janitor = least(standingCrew(state), ({ battery }) => battery);
  if (!janitor || floor.nodes.some(({ kind }) => kind === 'power')) return;
  floor.powerlessTicks += 1;
  if (floor.powerlessTicks < NODES.powerReturnTicks) return;
  floor.powerlessTicks = 0;
  const { spots } = new Distances(floor.terrain, janitor, NODES.powerReturnTiles);
  const sites = spots.filter((spot) => isSquareCorner(spot) && isSpot(floor.chart, spot));
  const site = pick(state.random, sites.slice(Math.floor(sites.length / 2)));
  floor.nodes.push({ id: nextId(state), kind: 'power', points: 0, ...site });
}
