import { dropPillow } from './loose-pillows.ts';
import { shove, wearOff } from './movement.ts';
import {
  announceAt,
  type Exit,
  isInvincible,
  isStanding,
  type Player,
  playerIn,
  type State,
  type Tally,
  type ThrownPillow,
} from './state.ts';
import { HIT, PILLOW, PLAYER } from './tuning.ts';

const TOUCHING_PX = PLAYER.radiusPx + PILLOW.radiusPx;

export function isVulnerable(state: State, player: Player): boolean {
  return isStanding(player) && !isInvincible(state, player);
}

export function victimOf(state: State, pillow: ThrownPillow): Player | undefined {
  return state.players.find(
    (player) =>
      Math.abs(player.x - pillow.x) < TOUCHING_PX &&
      Math.abs(player.y - pillow.y) < TOUCHING_PX &&
      player.seat !== pillow.thrower &&
      isVulnerable(state, player),
  );
}

export function strike(state: State, victim: Player, pillow: ThrownPillow): void {
  wound(state, victim, pillow.heading);
  const thrower = playerIn(state, pillow.thrower);
  if (thrower) credit(thrower.tally, pillow, victim);
}

/** Takes a heart, and knocks the victim back along `heading`. */
export function wound(state: State, victim: Player, heading: number): void {
  announceAt(state, 'hit', victim);
  victim.hearts -= 1;
  victim.tally.heartsLost += 1;
  victim.tally.wasOnLastHeart ||= victim.hearts === 1;
  if (victim.hearts === 0) takeOut(state, victim, 'knockout');
  else stagger(state, victim, heading);
}

export function takeOut(state: State, player: Player, how: Exit['how']): void {
  player.out = { at: state.tick, how, heartsLeft: player.hearts };
  player.hearts = 0;
  player.light = 'off';
  player.boostTicks = 0;
  player.nightVisionTicks = 0;
  player.bouncingPillow = false;
  stopAndDrop(state, player);
  if (how !== 'knockout') return;
  player.tally.deaths += 1;
  announceAt(state, 'knockout', player);
}

export function wearOffEffects(state: State): void {
  for (const player of state.players) {
    wearOff(player);
    player.nightVisionTicks = Math.max(player.nightVisionTicks - 1, 0);
  }
}

function stagger(state: State, victim: Player, heading: number): void {
  stopAndDrop(state, victim);
  const dx = Math.cos(heading) * HIT.knockbackPx;
  const dy = Math.sin(heading) * HIT.knockbackPx;
  shove(victim, dx, dy, state.surroundings);
  victim.stunTicks = HIT.stunTicks;
  victim.invincibleUntil = state.tick + HIT.invincibleTicks;
  victim.revealedUntil = state.tick + HIT.revealTicks;
}

/** Stops a player dead, and their pillow falls where they stand. */
function stopAndDrop(state: State, player: Player): void {
  if (player.hasPillow) dropPillow(state, player);
  player.hasPillow = false;
  player.vx = 0;
  player.vy = 0;
  player.slideTicks = 0;
}

function credit(tally: Tally, pillow: ThrownPillow, victim: Player): void {
  tally.hits += 1;
  if (pillow.thrownDark) tally.darkHits += 1;
  if (pillow.bounce === 'spent') tally.bounceHits += 1;
  tally.longestHitPx = Math.max(tally.longestHitPx, Math.round(pillow.flownPx));
  if (isStanding(victim)) return;
  tally.knockouts += 1;
  if (!tally.rivalsKnockedOut.includes(victim.seat)) tally.rivalsKnockedOut.push(victim.seat);
}
