import { TICKS_PER_SECOND } from '../../../arena/protocol/arena-game.ts';
import { TURN } from '../../kit/geometry.ts';
import { between } from '../../kit/random.ts';
import { strike, victimOf } from './hits.ts';
import { dropPillow } from './loose-pillows.ts';
import { snapAngle, snapPx } from './precision.ts';
import { wake } from './snoring.ts';
import { announce, announceAt, type Player, type State, type ThrownPillow } from './state.ts';
import { clearance } from './surroundings.ts';
import { FLASH, FLASHLIGHT, PILLOW } from './tuning.ts';

const PX_PER_TICK = PILLOW.speedPxPerSecond / TICKS_PER_SECOND;

export function throwPillow(state: State, player: Player): void {
  if (!player.hasPillow || state.tick < player.throwAllowedAt) return;
  player.hasPillow = false;
  player.throwAllowedAt = state.tick + PILLOW.cooldownTicks;
  player.tally.throws += 1;

  const dark = player.light === 'off';
  if (!dark) player.lightLockedUntil = state.tick + FLASHLIGHT.lockTicks;
  const stray = dark ? between(state.random, -PILLOW.spreadRadians, PILLOW.spreadRadians) : 0;

  state.lastPillowId += 1;
  state.flyingPillows.push({
    id: state.lastPillowId,
    x: player.x,
    y: player.y,
    heading: snapAngle(player.aim + stray),
    thrower: player.seat,
    thrownDark: dark,
    bounce: player.bouncingPillow ? 'ready' : 'none',
    flownPx: 0,
    landsAt: state.tick + PILLOW.flightTicks - 1,
  });
  player.bouncingPillow = false;
  // A throw gives away as much as a snore, so whoever fights from one place is not hiding.
  wake(player);
  announceAt(state, 'throw', player);
  flash(state);
}

export function flyPillows(state: State): void {
  if (state.flyingPillows.length === 0) return;
  state.flyingPillows = state.flyingPillows.filter((pillow) => fly(state, pillow) === 'flying');
}

function flash(state: State): void {
  const gentle = state.tick < state.fullFlashAllowedAt;
  if (!gentle) state.fullFlashAllowedAt = state.tick + FLASH.minGapTicks;
  state.flashUntil = state.tick + FLASH.ticks;
  announce(state, { kind: 'flash', gentle });
}

function fly(state: State, pillow: ThrownPillow): 'flying' | 'landed' {
  const clearPx = clearance(pillow, pillow.heading, PILLOW.radiusPx, state.surroundings);
  const stepPx = Math.min(PX_PER_TICK, clearPx);
  pillow.x += Math.cos(pillow.heading) * stepPx;
  pillow.y += Math.sin(pillow.heading) * stepPx;
  pillow.flownPx += stepPx;

  const victim = victimOf(state, pillow);
  const fliesOn = !victim && state.tick < pillow.landsAt;
  if (fliesOn && clearPx > PX_PER_TICK) return 'flying';

  if (!victim) announce(state, { kind: 'thud', x: pillow.x, y: pillow.y, seat: pillow.thrower });
  if (fliesOn && pillow.bounce === 'ready') {
    rebound(state, pillow);
    return 'flying';
  }
  dropPillow(state, pillow);
  if (victim) strike(state, victim, pillow);
  return 'landed';
}

/** Mirrors the heading in whichever face the pillow touches. From a corner it comes straight back. */
function rebound({ surroundings }: State, pillow: ThrownPillow): void {
  // Exactly on the face, or rounding error could leave it a hair inside.
  pillow.x = snapPx(pillow.x);
  pillow.y = snapPx(pillow.y);
  const mirrored = [TURN / 2 - pillow.heading, -pillow.heading].find(
    (heading) => clearance(pillow, heading, PILLOW.radiusPx, surroundings) > 0,
  );
  pillow.heading = snapAngle(mirrored ?? pillow.heading + TURN / 2);
  pillow.bounce = 'spent';
}
