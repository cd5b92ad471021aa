import { TICKS_PER_SECOND } from '../../../arena/protocol/arena-game.ts';
import { clamp, contains, magnitude, type Point } from '../../kit/geometry.ts';
import { angleToSteps, STEPS_PER_TILT, snapPx, tiltToSteps } from './precision.ts';
import { type Surroundings, stopsPlayers } from './surroundings.ts';
import { PLAYER, POWER_UP } from './tuning.ts';

/** What a player asks for in one tick. The rules round it as the wire does, so a caller need not. */
export interface Input {
  /** Each from -1 to 1. Keys give -1, 0 or 1; a stick tilted part of the way moves slower. */
  moveX: number;
  moveY: number;
  sprint: boolean;
  /** In radians. */
  aim: number;
  /** May be held: it throws whenever a throw is possible. */
  throw: boolean;
  /** True in one input for each press. */
  toggleLight: boolean;
}

export function steers(input: Input): boolean {
  return tiltToSteps(input.moveX) !== 0 || tiltToSteps(input.moveY) !== 0;
}

/** Whether an input need not be sent, given the predicted slide and the last aim that was. */
export function changesNothing(input: Input, body: { slideTicks: number }, aim: number): boolean {
  return (
    !steers(input) &&
    !input.throw &&
    !input.toggleLight &&
    body.slideTicks === 0 &&
    angleToSteps(input.aim) === angleToSteps(aim)
  );
}

/** All that movement depends on. */
export interface Body extends Point {
  /** In pixels a tick. */
  vx: number;
  vy: number;
  /** Inputs left until a body that is not steered comes to rest. */
  slideTicks: number;
  /** These two are counted down by `wearOff`, with or without inputs. */
  stunTicks: number;
  boostTicks: number;
}

/** Applies one input to a body, in place. The server and the browser's prediction both run this. */
export function move(body: Body, input: Input, surroundings: Surroundings): void {
  if (body.stunTicks > 0) return;
  if (steers(input)) steer(body, input);
  else slide(body);
  shove(body, body.vx, body.vy, surroundings);
}

/** What one tick does to a body, after its inputs. */
export function wearOff(body: Body): void {
  body.stunTicks = Math.max(body.stunTicks - 1, 0);
  body.boostTicks = Math.max(body.boostTicks - 1, 0);
}

/** Moves a body one axis at a time, so that it slides along whatever it meets. */
export function shove(body: Point, dx: number, dy: number, surroundings: Surroundings): void {
  const { walls, furniture } = surroundings;
  const radius = PLAYER.radiusPx;

  body.x = clamp(snapPx(body.x + dx), walls.left + radius, walls.left + walls.width - radius);
  for (const piece of furniture) {
    if (!contains(piece, body, radius) || !stopsPlayers(piece)) continue;
    body.x = dx > 0 ? piece.left - radius : piece.left + piece.width + radius;
  }

  body.y = clamp(snapPx(body.y + dy), walls.top + radius, walls.top + walls.height - radius);
  for (const piece of furniture) {
    if (!contains(piece, body, radius) || !stopsPlayers(piece)) continue;
    body.y = dy > 0 ? piece.top - radius : piece.top + piece.height + radius;
  }
}

function steer(body: Body, input: Input): void {
  const x = tiltToSteps(input.moveX);
  const y = tiltToSteps(input.moveY);
  const pace = input.sprint ? PLAYER.sprintPxPerSecond : PLAYER.walkPxPerSecond;
  const pxPerSecond = body.boostTicks > 0 ? pace * POWER_UP.boostFactor : pace;
  const scale = pxPerSecond / TICKS_PER_SECOND / Math.max(magnitude(x, y), STEPS_PER_TILT);
  body.vx = snapPx(x * scale);
  body.vy = snapPx(y * scale);
  body.slideTicks = PLAYER.slideTicks;
}

function slide(body: Body): void {
  if (body.slideTicks === 0) return;
  const kept = (body.slideTicks - 1) / body.slideTicks;
  body.vx = snapPx(body.vx * kept);
  body.vy = snapPx(body.vy * kept);
  body.slideTicks -= 1;
}
