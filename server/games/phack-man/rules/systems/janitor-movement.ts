/** The server's movement and the island's prediction of it, so it reads only what a view carries. */
import { TICKS_PER_SECOND } from '../../../../arena/protocol/arena-game.ts';
import type { Point } from '../../../kit/geometry.ts';
import {
  ahead,
  DIRECTIONS,
  type Direction,
  isSpot,
  nearestSpot,
  OPPOSITE,
  STEP,
  type Terrain,
  TILE,
  tilesUnder,
} from '../maze/grid.ts';
import type { Input } from '../model/input.ts';
import type { Body } from '../model/view.ts';
import { JANITOR, STEPS_PER_TILE } from '../tables/tuning.ts';
import { type Plate, rollingFactor } from './hazard-state.ts';

type Heading = Pick<Body, 'x' | 'y' | 'facing' | 'turn' | 'turnTicks'>;

const NO_TURN = { turn: undefined, turnTicks: 0 } as const;

/** One input's worth. It returns a new body. */
export function move<Moved extends Body>(
  body: Moved,
  { steer }: Pick<Input, 'steer'>,
  terrain: Readonly<Terrain>,
  hazards: readonly Plate[],
): Moved {
  if (body.down) return { ...body };
  const moved = Object.assign({ ...body }, steer ? turned(body, steer, terrain) : fadingTurn(body));
  return steer ? Object.assign(moved, advanced(moved, terrain, hazards)) : moved;
}

function turned(body: Body, steer: Direction, terrain: Terrain): Partial<Heading> {
  const { facing } = body;
  if (steer === OPPOSITE[facing]) return { facing: steer, ...NO_TURN };
  // A turn just taken stays as `turn` until its junction is cleared. Otherwise the key that was
  // held before the tap would turn the janitor straight back.
  if (body.turn === facing && sidesOf(facing).some((side) => junctionTo(side, body, terrain)))
    return {};

  const { turn, turnTicks } =
    steer === facing ? fadingTurn(body) : { turn: steer, turnTicks: JANITOR.turnMemoryTicks };
  const junction = turn && junctionTo(turn, body, terrain);
  return junction ? { ...junction, facing: turn, turn, turnTicks: 0 } : { turn, turnTicks };
}

function fadingTurn({ turn, turnTicks }: Body): Pick<Body, 'turn' | 'turnTicks'> {
  return turnTicks > 0 ? { turn, turnTicks: turnTicks - 1 } : NO_TURN;
}

/** The spot, just ahead or just behind, that has an exit to this side. */
function junctionTo(side: Direction, body: Body, terrain: Terrain): Point | undefined {
  const spots = [-1, 0, 1].map((tiles) => ahead(nearestSpot(body), body.facing, tiles));
  return spots.find((spot) => {
    const past = stepsPast(spot, body) / STEPS_PER_TILE;
    const isInReach = past >= -JANITOR.turnEarlyTiles && past <= JANITOR.turnLateTiles;
    return isInReach && isSpot(terrain, spot) && isSpot(terrain, ahead(spot, side));
  });
}

function advanced(body: Body, terrain: Terrain, hazards: readonly Plate[]): Point {
  const spot = nearestSpot(body);
  const wanted = stepsPast(spot, body) + stepsPerTick(body, terrain, hazards);
  const steps = isSpot(terrain, ahead(spot, body.facing)) ? wanted : Math.min(wanted, 0);
  const { x, y } = STEP[body.facing];
  return {
    x: (spot.x * STEPS_PER_TILE + x * steps) / STEPS_PER_TILE,
    y: (spot.y * STEPS_PER_TILE + y * steps) / STEPS_PER_TILE,
  };
}

function stepsPerTick(body: Body, terrain: Terrain, hazards: readonly Plate[]): number {
  const share = body.carrying ? JANITOR.carryingSpeedShare : 1;
  const tilesPerSecond = JANITOR.tilesPerSecond[groundAhead(body, terrain)] * share;
  const rolling = rollingFactor(hazards, body, 'janitor');
  return Math.round((tilesPerSecond * rolling * STEPS_PER_TILE) / TICKS_PER_SECOND);
}

/**
 * Speed comes from the two tiles ahead, and a wall counts as normal. Mopping and securing change
 * only the four tiles underfoot, so the browser predicts the same speed from a chart that lags.
 */
function groundAhead(body: Body, terrain: Terrain): keyof typeof JANITOR.tilesPerSecond {
  const spot = nearestSpot(body);
  const next = ahead(spot, body.facing);
  const beneath = tilesUnder(terrain, spot);
  const grounds = tilesUnder(terrain, next)
    .filter((tile) => !beneath.includes(tile))
    .map((tile) => terrain.tiles[tile]);
  if (grounds.includes(TILE.infected)) return 'infected';
  return grounds.every((ground) => ground === TILE.powered) ? 'powered' : 'normal';
}

function stepsPast(spot: Point, { x, y, facing }: Body): number {
  return Math.round(
    ((x - spot.x) * STEP[facing].x + (y - spot.y) * STEP[facing].y) * STEPS_PER_TILE,
  );
}

function sidesOf(facing: Direction): Direction[] {
  return DIRECTIONS.filter((way) => way !== facing && way !== OPPOSITE[facing]);
}
