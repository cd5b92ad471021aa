/** What a player can do about rats: listen, chase, bribe or scare. */

import {
  type Action,
  type Command,
  done,
  type Reaction,
  type Response,
  refused,
} from '../../actions/action.ts';
import { travel } from '../../actions/moving.ts';
import type { Visitor } from '../../feature.ts';
import { canSee } from '../../feature.ts';
import type { Item } from '../../house/content.ts';
import { line, wording } from '../../house/lines.ts';
import type { Verb } from '../../parser/grammar.ts';
import { allOf } from '../../prose.ts';
import type { Game } from '../../run.ts';
import { move } from '../../world/items.ts';
import { here, wayTo } from '../../world/rooms.ts';
import { drain, hasFlashlight } from '../darkness/light.ts';
import {
  habitsOf,
  lootOf,
  nestOf,
  presenceOf,
  type Rat,
  ratsAbout,
  ratsHere,
  thiefOf,
} from './rats.ts';
import { makeOffWith, waysToScare } from './thieving.ts';

export const RAT_VERBS: Record<string, Verb> = {
  pursue: {
    patterns: [
      'follow|chase|pursue|catch {pest}|{pests}|thief',
      'go|run|chase after {pest}|{pests}|thief',
    ],
  },
  shout: {
    patterns: [
      'shout|yell|scream|holler|roar|shriek|boo',
      'shout|yell|scream|holler|roar|shriek <text>',
      'make noise',
    ],
  },
  scare: {
    patterns: [
      'scare|shoo|frighten|spook|startle <object>',
      'scare|shoo|frighten|chase <object> away|off',
      'scare|shoo|frighten|chase away|off <object>',
      'scare|shoo|frighten <object> with|using <other>',
      'scare|shoo',
      'go away <object>',
    ],
  },
};

/** Of two rats, the plain word means the one with loot: this is no time to ask which. */
export function ratVisitors(game: Game): Visitor[] {
  return ratsHere(game)
    .map((rat) => ({ rat, loot: lootOf(game, rat) }))
    .sort((a, b) => Number(!a.loot) - Number(!b.loot))
    .map(({ rat, loot }, index) => ({
      kind: 'rat',
      thing: index === 0 ? { ...rat.thing, nameWords: rat.thing.nameWords.slice(-1) } : rat.thing,
      presence: presenceOf(game, rat),
      ...(canSee(game)
        ? { loot, news: loot && `It has your ${loot.name}, and no regrets.` }
        : { impression: wording(game, 'ratFelt') }),
      isThreat: true,
      deal: { accept: (offering) => bribe(game, rat, offering) },
      dazzle: () => dazzle(game),
    }));
}

/** A rat has one mouth, so this is how a pacifist gets something back. */
function bribe(game: Game, rat: Rat, offering: Item): Response {
  const loot = lootOf(game, rat);
  if (loot) move(game.run, loot.id, 'bag');
  makeOffWith(game, rat, offering);
  const deal = loot
    ? `thinks it over, and lets you have the ${loot.name} for the ${offering.name}. Business is business.`
    : `takes the ${offering.name}, a little hurt that it did not get to steal it.`;
  return { ...done(`The ${rat.thing.name} ${deal}`), sound: 'squeak' };
}

function tugOfWar(game: Game): Response {
  const ways = `You could [offer it a swap|trade], wait until it goes home, or ${waysToScare(game)}.`;
  return {
    ...refused(`You pull. The ${game.content.house.words.pest} pulls harder. ${ways}`),
    sound: 'squeak',
  };
}

const guardLoot: Reaction = (game, { verb, object, other }) => {
  const isLoot = [object, other].some((thing) => thing && thiefOf(game, thing.id));
  return isLoot && verb !== 'examine' ? tugOfWar(game) : undefined;
};

/** Tells a careful player when to sneak. */
const listenForRats: Reaction = (game, { verb, object }) => {
  if (verb !== 'listen' || object) return undefined;
  const { exits, replies } = here(game);
  const ways = exits
    .filter(({ to }) => ratsAbout(game).some(({ state }) => state.room === to))
    .map(({ direction }) => `[${direction}|sneak ${direction}]`);
  if (ways.length === 0) return undefined;
  return done(
    `${replies.listen ?? ''}\n${wording(game, 'ratsNextDoor')} Tiptoe if you go ${allOf(ways)}.`,
  );
};

/** One room closer to the nearest thief. */
const pursue: Action = (game, command) => {
  const [way] = ratsAbout(game)
    .filter((rat) => lootOf(game, rat))
    .map(({ state }) => wayTo(game, state.room))
    .sort((a, b) => a.length - b.length);
  if (!way) return refused(wording(game, 'nothingStolen', { nest: nestOf(game).name }));
  const [exit] = way;
  return exit ? travel('walk')(game, { ...command, direction: exit.direction }) : tugOfWar(game);
};

/** Clears this room. There must be a rat in it, and the flashlight must be in hand. */
function dazzle(game: Game): Response {
  const { content, run } = game;
  run.living.flashlight.on = true;
  const battery = drain(game);
  if (!run.living.flashlight.on) return refused(`${battery} You could [shout|shout].`);

  const untilMs = run.elapsedMs + habitsOf(content).fearSeconds.flashlight * 1000;
  run.living.clearUntilMs[run.room] = untilMs;
  const flights = ratsHere(game).map(
    (rat) => `${line(game, 'dazzle', { rat: rat.thing.name })} ${bolt(game, rat, untilMs)}`,
  );
  keepHidden(game, untilMs, run.room);
  return { ...done([battery, ...flights].map((text) => text.trim()).join('\n')), sound: 'scurry' };
}

/** Clears the house, for a time that starts once the player has their breath back. */
function shout(game: Game): Response {
  const { content, run } = game;
  const effortSeconds = habitsOf(content).shoutSeconds;
  const fearSeconds = habitsOf(content).fearSeconds.shout;
  const untilMs = run.elapsedMs + (effortSeconds + fearSeconds) * 1000;
  const drops = ratsAbout(game).map((rat) => bolt(game, rat, untilMs));
  keepHidden(game, untilMs);
  const terms = wording(game, 'shoutTerms', { seconds: fearSeconds, cost: effortSeconds });
  const text = [line(game, 'shout'), ...drops, terms].filter(Boolean).join(' ');
  return { ...done(text), sound: 'shout', effortSeconds, isPenalty: true };
}

/** By the cheaper means, if it is to hand. */
function scare(game: Game, { object, other }: Command): Response {
  const rats = ratsHere(game);
  if (object && !rats.some(({ thing }) => thing.id === object.id)) {
    return refused(object.replies.scare ?? `The ${object.name} has seen worse than you.`);
  }
  if (rats.length === 0) return refused(wording(game, 'nothingToScare'));
  const { words, features } = game.content.house;
  if (other && other.id !== features.darkness?.flashlight)
    return refused(`No ${words.pest} fears the ${other.name}.`);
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
  state.movesAtMs = untilMs + habitsOf(content).moveSeconds * 1000;
  delete state.meeting;
  delete state.heard;
  // It comes out again where it began the night, unless that room has been cleared for longer.
  const { startRoom = state.room } = habitsOf(content).characters[rat.thing.id] ?? {};
  if ((run.living.clearUntilMs[startRoom] ?? 0) <= untilMs) state.room = startRoom;
  if (!loot) return '';
  move(run, loot.id, isHere ? `room:${run.room}` : `container:${nestOf(game).id}`);
  if (!isHere) return `Somewhere, your ${loot.name} is rushed home to the ${nestOf(game).name}.`;
  run.memory.it = [loot.id];
  return `Your [${loot.name}|take ${loot.name}] drops to the floor.`;
}

export const RAT_ACTIONS: Record<string, Action> = { pursue, shout, scare };

export const RAT_REACTIONS = [guardLoot, listenForRats];
