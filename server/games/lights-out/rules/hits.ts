import { CABINS } from './cabins/index.ts';
import { dropPillow } from './loose-pillows.ts';
import { MODES } from './modes.ts';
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
import { HIT, PILLOW, PLAYER, RESPAWN_TICKS } from './tuning.ts';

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
      player.mate !== pillow.thrower &&
      isVulnerable(state, player),
  );
}

export function strike(state: State, victim: Player, pillow: ThrownPillow): void {
  const isKnockout = victim.hearts === 1;
  wound(state, victim, pillow.heading);
  const thrower = playerIn(state, pillow.thrower);
  if (thrower) credit(thrower.tally, pillow, isKnockout ? victim : undefined);
}

/** Takes a heart, and knocks the victim back along `heading`. */
export function wound(state: State, victim: Player, heading: number): void {
  announceAt(state, 'hit', victim);
  victim.hearts -= 1;
  victim.tally.heartsLost += 1;
  victim.tally.wasOnLastHeart ||= victim.hearts === 1;
  if (victim.hearts > 0) stagger(state, victim, heading);
  else if (MODES[state.mode].respawns && state.suddenDeathAt === undefined) respawn(state, victim);
  else takeOut(state, victim, 'knockout');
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

/** A knockout that costs time and ground, and leaves the player in the match. */
function respawn(state: State, player: Player): void {
  takeOut(state, player, 'knockout');
  Object.assign(player, CABINS[state.cabin].spawns[player.seat]);
  player.out = undefined;
  player.hearts = state.lives;
  player.hasPillow = true;
  player.switchedOn = false;
  player.lightLockedUntil = 0;
  player.stunTicks = RESPAWN_TICKS;
  player.invincibleUntil = state.tick + RESPAWN_TICKS + HIT.invincibleTicks;
}

/** Stops a player dead, and their pillow falls where they stand. */
function stopAndDrop(state: State, player: Player): void {
  if (player.hasPillow) dropPillow(state, player);
  player.hasPillow = false;
  player.vx = 0;
  player.vy = 0;
  player.slideTicks = 0;
}

function credit(tally: Tally, pillow: ThrownPillow, fallen: Player | undefined): void {
  tally.hits += 1;
  if (pillow.thrownDark) tally.darkHits += 1;
  if (pillow.bounce === 'spent') tally.bounceHits += 1;
  tally.longestHitPx = Math.max(tally.longestHitPx, Math.round(pillow.flownPx));
  if (!fallen) return;
  tally.knockouts += 1;
  if (!tally.rivalsKnockedOut.includes(fallen.seat)) tally.rivalsKnockedOut.push(fallen.seat);
}
