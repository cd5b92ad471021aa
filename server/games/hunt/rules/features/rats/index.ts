/** Thieves that roam indoors, follow noise, and carry treasure off to their nest. */

import type { Errand } from '../../feature.ts';
import { type Feature, settingsOf } from '../../feature.ts';
import { type Content, type Item, lookUp, missing, type Problems } from '../../house/content.ts';
import { DIFFICULTIES } from '../../house/tuning.ts';
import { sentence, the } from '../../house/wording.ts';
import type { HuntView } from '../../hunt-view.ts';
import { plainTextOf } from '../../prose.ts';
import type { Game } from '../../run.ts';
import { stillToFind } from '../../world/items.ts';
import { errand, type Lead } from '../../world/leads.ts';
import { whereaboutsOf } from '../../world/placing.ts';
import { isIndoors, waysFrom, wayTo } from '../../world/rooms.ts';
import { RAT_ACTIONS, RAT_REACTIONS, RAT_VERBS, ratVisitors } from './actions.ts';
import { hearClatter, hearFootsteps, moveRats } from './prowling.ts';
import { thiefOf, whereStolen } from './rats.ts';
import { LIST_ITEM_LOST, meetRats } from './thieving.ts';

export const rats: Feature = {
  verbs: RAT_VERBS,
  actions: RAT_ACTIONS,
  reactions: RAT_REACTIONS,
  characters: (house) => settingsOf(house, 'rats').characters,
  check: ratsCanGetHome,

  start({ content, run }) {
    const { characters, count, moveSeconds } = settingsOf(content.house, 'rats');
    for (const [id, { startRoom }] of Object.entries(characters).slice(0, count[run.difficulty])) {
      const movesAtMs = moveSeconds * 1000;
      run.living.rats[id] = { room: startRoom, movesAtMs, hidesUntilMs: 0, restsUntilMs: 0 };
    }
  },

  tick(game) {
    // One pursuer at a time is enough.
    if (game.run.living.chase) return;
    moveRats(game);
    meetRats(game);
  },

  arrive: hearFootsteps,
  hear: hearClatter,
  visitors: ratVisitors,
  whereabouts: whereStolen,
  urgentItems: (game) => stillToFind(game.run).filter((id) => thiefOf(game, id)),
  leadTo: leadToThief,
  reflex: scareThief,

  /** Searching the nest passes the time until the thief has put its loot away. */
  recovery({ house, containers }) {
    const { room, name } = lookUp(containers, settingsOf(house, 'rats').nest);
    return { room, command: `search ${name}` };
  },
};

/** Rats pass no locked door, so whoever is robbed can always follow them home. */
function* ratsCanGetHome(content: Content): Problems {
  const settings = settingsOf(content.house, 'rats');
  const path = ['features', 'rats'];
  const characters = Object.entries(settings.characters);
  for (const difficulty of DIFFICULTIES.filter((id) => settings.count[id] > characters.length)) {
    yield { path: [...path, 'count', difficulty], message: `there are only ${characters.length}` };
  }
  const nest = content.containers.get(settings.nest);
  if (!nest) return yield* missing(content.containers, settings.nest, ...path, 'nest');
  if (nest.lock) {
    const message = sentence(`${the(nest)} holds what is stolen, so it cannot have a lock`);
    return yield { path: [...path, 'nest'], message };
  }
  const range = waysFrom(content, nest.room, ({ to, door }) => !door && isIndoors(content, to));
  for (const [id, rat] of characters) {
    const at = [...path, 'characters', id, 'startRoom'];
    const room = content.rooms.get(rat.startRoom);
    if (!room) yield* missing(content.rooms, rat.startRoom, ...at);
    else if (!range.has(room.id)) {
      const way = `from ${the(room)} to ${the(nest)} that stays indoors and passes no locked door`;
      yield { path: at, message: sentence(`${the(rat)} needs a way ${way}`) };
    }
  }
}

function leadToThief(game: Game, item: Item): Lead | undefined {
  const thief = thiefOf(game, item.id);
  if (!thief) return undefined;
  const { house, rooms } = game.content;
  const { thing, state } = thief;
  return {
    topic: `chase:${item.id}`,
    roomsAway: wayTo(game, state.room).length,
    steps: [
      `You want the ${item.name} back. It is ${whereaboutsOf(game, item.id)}.`,
      `The ${thing.name} has the ${item.name} in the ${lookUp(rooms, state.room).name}, for now.`,
      errand(
        game,
        state.room,
        [`scare ${thing.name}`, `scare the ${house.words.pest}`],
        ['trade', 'offer it a swap'],
      ),
    ],
  };
}

function scareThief(_: Content, view: HuntView): Errand | undefined {
  const { difficulty, room, list, flashlight, transcript } = view;
  if (!room.visitors.some(({ kind }) => kind === 'rat')) return undefined;
  const isRobbed = transcript
    .slice(-3)
    .some((reply) => plainTextOf(reply).includes(LIST_ITEM_LOST));
  const isStalked = difficulty === 'nightmare' && flashlight && list.some(({ found }) => found);
  if (!isRobbed && !isStalked) return undefined;
  return { room: room.id, command: flashlight?.percent ? 'shine' : 'shout' };
}
