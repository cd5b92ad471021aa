import { ticksIn } from '../../../../arena/protocol/arena-game.ts';
import { distance, type Point } from '../../../kit/geometry.ts';
import { chance } from '../../../kit/random.ts';
import { PILLOW_SPAWNS } from '../cabin.ts';
import { FLASH, PILLOW } from '../tuning.ts';
import type { Figure, Me, View } from '../view.ts';
import { hear } from './hearing.ts';
import type { Memory } from './memory.ts';
import type { Mind } from './mind.ts';
import { standingRoom } from './steering.ts';

/** A flash lasts this long, so a bot that looks this often meets each one exactly once. */
export const LOOK_TICKS = FLASH.ticks;

const SIGHTING_LIFE_TICKS = ticksIn(2);

/** Takes in a view that was seen a reaction time ago. */
export function perceive(mind: Mind, view: View): void {
  const { memory, random, traits, now } = mind;
  const { me } = view;
  if (!me) return;
  const at = now - traits.reactionTicks;

  forget(memory, at);
  for (const rival of view.others) {
    if (rival.light !== 'off' || chance(random, traits.spotChance)) spot(memory, rival, at);
  }
  for (const event of view.events) {
    if (event.id <= memory.lastEventId) continue;
    memory.lastEventId = event.id;
    if (event.kind === 'flash') memory.pillows = [];
    else hear(mind, event, me, at);
  }
  notePillows(memory, view, me, at);
  for (const pillow of view.flyingPillows) {
    if (memory.flights.some(({ id }) => id === pillow.id)) continue;
    memory.flights.push({ ...pillow, at, willDodge: chance(random, traits.dodgeChance) });
  }
  if (view.counselor) memory.willHide ??= chance(random, traits.hideChance);
  else memory.willHide = undefined;
}

/** Where pillows keep turning up, as anyone learns in a match or two. */
export function pillowSpawns({ surroundings }: View): Point[] {
  return PILLOW_SPAWNS.map((spawn) => standingRoom(spawn, surroundings));
}

function forget(memory: Memory, at: number): void {
  for (const [who, sighting] of memory.rivals) {
    if (at - sighting.at > SIGHTING_LIFE_TICKS) memory.rivals.delete(who);
  }
  memory.flights = memory.flights.filter((flight) => at - flight.at < PILLOW.flightTicks);
  memory.bareSpawns = memory.bareSpawns.filter((spawn) => at - spawn.at < PILLOW.respawnTicks);
}

function spot(memory: Memory, { seat, x, y, invincible }: Figure, at: number): void {
  const last = memory.rivals.get(seat);
  const followed = last !== undefined && at - last.at <= 2 * LOOK_TICKS;
  const vx = followed ? (x - last.x) / (at - last.at) : 0;
  const vy = followed ? (y - last.y) / (at - last.at) : 0;
  memory.rivals.set(seat, { x, y, at, vx, vy, invincible });
  memory.lastSawAnyoneAt = at;
}

function notePillows(memory: Memory, view: View, me: Me, at: number): void {
  const { loosePillows } = view;
  const wouldGlow = (place: Point): boolean => distance(me, place) < PILLOW.glowPx;
  const isAmong = (places: Point[], place: Point): boolean =>
    places.some((other) => distance(other, place) < PILLOW.pickupPx);

  const unseen = memory.pillows.filter((old) => !wouldGlow(old) && !isAmong(loosePillows, old));
  memory.pillows = [...unseen, ...loosePillows];
  const spawn = pillowSpawns(view).find(wouldGlow);
  if (spawn && !isAmong(loosePillows, spawn) && !isAmong(memory.bareSpawns, spawn)) {
    memory.bareSpawns.push({ ...spawn, at });
  }
}
