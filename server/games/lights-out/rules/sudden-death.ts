import { clamp, type Point, type Rect } from '../../kit/geometry.ts';
import { placeAtTable } from './cabin.ts';
import { takeOut } from './hits.ts';
import { freshPillows } from './loose-pillows.ts';
import { newPlayer } from './start.ts';
import { announce, isStanding, type Player, type State } from './state.ts';
import { PILLOW, PLAYER, SUDDEN_DEATH } from './tuning.ts';

/** The tied players restart round the table, with no beds, power-ups or Counselor. */
export function beginSuddenDeath(state: State, tied: readonly Player[]): void {
  for (const player of state.players) {
    if (isStanding(player) && !tied.includes(player)) takeOut(state, player, 'outscored');
  }
  for (const [index, player] of tied.entries()) {
    const { seat, tally, pausesLeft } = player;
    Object.assign(player, newPlayer(seat, 1, placeAtTable(index)), { tally, pausesLeft });
  }

  const { walls, furniture } = state.surroundings;
  state.surroundings = { walls, furniture: furniture.filter(({ kind }) => kind !== 'bed') };
  state.loosePillows = freshPillows();
  state.flyingPillows = [];
  state.pillowRespawns = [];
  state.powerUps = [];
  state.powerUpDueAt = undefined;
  state.counselor = undefined;
  state.counselorDueAt = undefined;
  state.suddenDeathAt = state.tick;
  state.timeoutAt = state.tick + SUDDEN_DEATH.drawTicks;
  announce(state, { kind: 'suddenDeath' });
}

export function closeWalls(state: State): void {
  if (state.suddenDeathAt === undefined) return;
  if ((state.tick - state.suddenDeathAt) % SUDDEN_DEATH.closeEveryTicks !== 0) return;
  const before = state.surroundings.walls;
  const walls = narrowed(before);
  if (walls.width === before.width && walls.height === before.height) return;

  state.surroundings = { ...state.surroundings, walls };
  // The last ring leaves a corridor round the table, so a push never ends inside it.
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
