import { ticksIn } from '../../../../arena/protocol/arena-game.ts';
import { clamp, distance, type Point } from '../../../kit/geometry.ts';
import { between, chance, pick, type Random } from '../../../kit/random.ts';
import { CABINS } from '../cabins/index.ts';
import { ARENA, FLASH, PILLOW, SOUND } from '../tuning.ts';
import type { Figure, Hearing, Me, View, ViewEvent } from '../view.ts';
import type { BotState, Memory } from './state.ts';
import { minBy, nearestFreeSpot } from './steering.ts';

/** A flash lasts this long, so a bot that looks this often meets each one exactly once. */
export const LOOK_TICKS = FLASH.ticks;

const SIGHTING_LIFE_TICKS = ticksIn(2);

/** Takes in a view that was seen a reaction time ago. */
export function perceive(bot: BotState, view: View): void {
  const { memory, random, traits, now } = bot;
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
    else hear(bot, event, me, at);
  }
  notePillows(memory, view, me, at);
  for (const pillow of view.flyingPillows) {
    if (memory.flights.some(({ id }) => id === pillow.id)) continue;
    memory.flights.push({ ...pillow, at, willDodge: chance(random, traits.dodgeChance) });
  }
  if (view.counselor) memory.willHide ??= chance(random, traits.hideChance);
  else memory.willHide = undefined;
  if (view.lightning === 'calm') memory.heedsThunder = undefined;
  else memory.heedsThunder ??= chance(random, traits.hideChance);
}

/** Where pillows keep turning up, as anyone learns in a match or two. */
export function pillowSpawns({ cabin, surroundings }: View): Point[] {
  return CABINS[cabin].pillowSpawns.map((spawn) => nearestFreeSpot(spawn, surroundings));
}

function forget(memory: Memory, at: number): void {
  for (const [who, sighting] of memory.rivals) {
    if (at - sighting.at > SIGHTING_LIFE_TICKS) memory.rivals.delete(who);
  }
  memory.flights = memory.flights.filter((flight) => at - flight.at < PILLOW.flightTicks);
  memory.emptySpawns = memory.emptySpawns.filter((spawn) => at - spawn.at < PILLOW.respawnTicks);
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
  if (spawn && !isAmong(loosePillows, spawn) && !isAmong(memory.emptySpawns, spawn)) {
    memory.emptySpawns.push({ ...spawn, at });
  }
}

/** Works out what a sound means: a rival, a pillow to fetch or a place to search. */
function hear(bot: BotState, event: ViewEvent, me: Me, at: number): void {
  const { memory, random, traits } = bot;
  switch (event.kind) {
    case 'sprint':
    case 'creak':
    case 'door':
    case 'throw':
      if (event.own) break;
      memory.searchTarget = { x: event.x, y: event.y };
      if (event.kind === 'throw' || !chance(random, traits.hearChance)) break;
      memory.rivals.set('runner', { ...memory.searchTarget, at, vx: 0, vy: 0, invincible: false });
      break;
    case 'snore':
      if (event.own) break;
      memory.searchTarget = { x: event.x, y: event.y };
      memory.rivals.set('snorer', { ...memory.searchTarget, at, vx: 0, vy: 0, invincible: false });
      break;
    case 'step':
    case 'pickup':
      if (event.own || !chance(random, traits.hearChance * event.loudness)) break;
      memory.searchTarget = guessSource(random, me, event, memory.searchTarget);
      break;
    case 'thud':
      memory.pillows.push({ x: event.x, y: event.y });
      break;
    case 'hit':
      memory.pillows.push({ x: event.x, y: event.y });
      if (event.seat === me.seat) memory.hurt = { x: event.x, y: event.y, at };
      break;
    case 'knockout':
      memory.rivals.delete(event.seat);
      memory.rivals.delete('snorer');
      break;
    case 'suddenDeath':
      memory.rivals.clear();
      memory.pillows = [];
      memory.searchTarget = undefined;
      break;
  }
}

/** Stereo gives left or right but not up or down, so that half follows the previous guess. */
function guessSource(random: Random, me: Point, heard: Hearing, last: Point | undefined): Point {
  const { rangePx, fullPanPx, panSteps, loudnessSteps } = SOUND;
  const awayPx = (1 - heard.loudness + between(random, 0, 1 / loudnessSteps)) * rangePx;
  const pan = heard.pan + between(random, -0.5, 0.5) / panSteps;
  const dx = clamp(pan * fullPanPx, -awayPx, awayPx);
  const dy = Math.sqrt(awayPx * awayPx - dx * dx);
  const likely = last?.y ?? pick(random, [0, ARENA.heightPx]);
  const indoors = [me.y - dy, me.y + dy].filter((y) => y > 0 && y < ARENA.heightPx);
  return { x: me.x + dx, y: minBy(indoors, (y) => Math.abs(y - likely)) ?? me.y };
}
