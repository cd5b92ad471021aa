import { centreOf, clamp, type Point, type Rect } from '../../kit/geometry.ts';
import { CABINS } from './cabins/index.ts';
import { takeOut } from './hits.ts';
import { freshPillows } from './loose-pillows.ts';
import { newPlayer } from './start.ts';
import { announce, isStanding, type Player, type State } from './state.ts';
import { PILLOW, PLAYER, SUDDEN_DEATH } from './tuning.ts';

/** The tied players restart round the centrepiece, with no other furniture, power-ups or Counselor. */
export function beginSuddenDeath(state: State, tied: readonly Player[]): void {
  const cabin = CABINS[state.cabin];
  for (const player of state.players) {
    if (isStanding(player) && !tied.includes(player)) takeOut(state, player, 'outscored');
  }
  for (const [index, player] of tied.entries()) {
    const { seat, mate, tally, pausesLeft } = player;
    Object.assign(player, newPlayer(seat, mate, 1, placeBeside(cabin.centrepiece, index)), {
      tally,
      pausesLeft,
    });
  }

  state.surroundings = { ...state.surroundings, furniture: [cabin.centrepiece] };
  state.loosePillows = freshPillows(cabin);
  state.flyingPillows = [];
  state.pillowRespawns = [];
  state.comic = undefined;
  state.powerUps = [];
  state.powerUpDueAt = undefined;
  state.counselor = undefined;
  state.counselorDueAt = undefined;
  state.suddenDeathAt = state.tick;
  state.timeoutAt = state.tick + SUDDEN_DEATH.drawTicks;
  announce(state, { kind: 'suddenDeath' });
}

/** Its sides are filled in this order, and it stands between any two. */
function placeBeside(centrepiece: Rect, index: number): Point {
  const { x, y } = centreOf(centrepiece);
  const dx = centrepiece.width / 2 + 2 * PLAYER.radiusPx;
  const dy = centrepiece.height / 2 + 2 * PLAYER.radiusPx;
  const place = [
    { x: x - dx, y },
    { x: x + dx, y },
    { x, y: y - dy },
    { x, y: y + dy },
  ][index];
  if (!place) throw new RangeError(`The centrepiece has no side ${index}`);
  return place;
}

export function closeWalls(state: State): void {
  if (state.suddenDeathAt === undefined) return;
  if ((state.tick - state.suddenDeathAt) % SUDDEN_DEATH.closeEveryTicks !== 0) return;
  const before = state.surroundings.walls;
  const walls = narrowed(before);
  if (walls.width === before.width && walls.height === before.height) return;

  state.surroundings = { ...state.surroundings, walls };
  // The last ring leaves a corridor round the centrepiece, so a push never ends inside it.
  for (const player of state.players) pushInside(walls, player, PLAYER.radiusPx);
  for (const pillow of [...state.loosePillows, ...state.flyingPillows, ...state.pillowRespawns]) {
    pushInside(walls, pillow, PILLOW.radiusPx);
  }
  announce(state, { kind: 'wallsClose' });
}

function narrowed({ left, top, width, height }: Rect): Rect {
  const { closePx, ring } = SUDDEN_DEATH;
  const dx = Math.min(closePx, (width - ring.widthPx) / 2);
  const dy = Math.min(closePx, (height - ring.heightPx) / 2);
  return { left: left + dx, top: top + dy, width: width - 2 * dx, height: height - 2 * dy };
}

function pushInside({ left, top, width, height }: Rect, thing: Point, radiusPx: number): void {
  thing.x = clamp(thing.x, left + radiusPx, left + width - radiusPx);
  thing.y = clamp(thing.y, top + radiusPx, top + height - radiusPx);
}
