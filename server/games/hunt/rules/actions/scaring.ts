import { lookUp } from '../content/content.ts';
import { drain, flashlightOf, hasFlashlight } from '../living/light.ts';
import { line } from '../living/lines.ts';
import { lootOf, nestOf, type Rat, ratsAbout, ratsHere } from '../living/rats.ts';
import type { Game } from '../run.ts';
import { move } from '../world/places.ts';
import { type Command, done, type Response, refused } from './action.ts';

/** Clears this room. There must be a rat in it, and the flashlight must be in hand. */
export function dazzle(game: Game): Response {
  const { content, run } = game;
  run.living.flashlight.on = true;
  const battery = drain(game);
  if (!run.living.flashlight.on) return refused(`${battery} You could [shout|shout].`);

  const untilMs = run.elapsedMs + content.npcs.ratHabits.fearSeconds.flashlight * 1000;
  run.living.clearUntilMs[run.room] = untilMs;
  const flights = ratsHere(game).map(
    (rat) => `${line(game, 'dazzle', { rat: rat.thing.name })} ${bolt(game, rat, untilMs)}`,
  );
  keepHidden(game, untilMs, run.room);
  return { ...done([battery, ...flights].map((text) => text.trim()).join('\n')), sound: 'scurry' };
}

/** Clears the house, for a time that starts once the player has their breath back. */
export function shout(game: Game): Response {
  const { content, run } = game;
  const effortSeconds = content.gameData.noise.shoutSeconds;
  const fearSeconds = content.npcs.ratHabits.fearSeconds.shout;
  const untilMs = run.elapsedMs + (effortSeconds + fearSeconds) * 1000;
  const drops = ratsAbout(game).map((rat) => bolt(game, rat, untilMs));
  keepHidden(game, untilMs);
  const terms = `No rat will show itself for ${fearSeconds} seconds. That cost you ${effortSeconds}.`;
  const text = [line(game, 'shout'), ...drops, terms].filter(Boolean).join(' ');
  return { ...done(text), sound: 'shout', effortSeconds };
}

/** By the cheaper means, if it is to hand. */
export function scare(game: Game, { object, other }: Command): Response {
  const rats = ratsHere(game);
  if (object && !rats.some(({ thing }) => thing.id === object.id)) {
    return refused(object.replies.scare ?? `The ${object.name} has seen worse than you.`);
  }
  if (rats.length === 0) return refused('Boo. Nothing here is impressed.');
  if (other && other !== flashlightOf(game)) return refused(`No rat fears the ${other.name}.`);
  return hasFlashlight(game) ? dazzle(game) : shout(game);
}

/** For rats that an earlier fright left in the walls: of one room, or of them all. */
function keepHidden({ run }: Game, untilMs: number, room?: string): void {
  for (const rat of Object.values(run.living.rats)) {
    if (!room || rat.room === room) rat.hidesUntilMs = Math.max(rat.hidesUntilMs, untilMs);
  }
}

/** Sends a rat into the walls. Loot falls at the player's feet, or else goes home with it. */
function bolt(game: Game, rat: Rat, untilMs: number): string {
  const { content, run } = game;
  const { state } = rat;
  const loot = lootOf(game, rat);
  const isHere = state.room === run.room;
  run.ratsScared++;
  state.hidesUntilMs = untilMs;
  state.movesAtMs = untilMs + content.npcs.ratHabits.moveSeconds * 1000;
  delete state.meeting;
  delete state.heard;
  // It comes out again where it began the night, unless that room has been cleared for longer.
  const { startRoom } = lookUp(content.npcs.rats, rat.thing.id);
  if ((run.living.clearUntilMs[startRoom] ?? 0) <= untilMs) state.room = startRoom;
  if (!loot) return '';
  move(run, loot.id, isHere ? `room:${run.room}` : `container:${nestOf(game).id}`);
  if (!isHere) return `Somewhere, your ${loot.name} is rushed home to the ${nestOf(game).name}.`;
  run.memory.it = [loot.id];
  return `Your [${loot.name}|take ${loot.name}] drops to the floor.`;
}
