/** The one place that decides what the player can see, and so name, take or be offered. */

import { blindnessOf, canSee, visitorsHere } from '../feature.ts';
import { type Container, type Item, lookUp, type Room, type Thing } from '../house/content.ts';
import { DIRECTIONS } from '../house/things.ts';
import type { Scope } from '../parser/words.ts';
import type { Game } from '../run.ts';
import { carried, itemsAt } from './items.ts';
import { isLockedUp, keyFor, listenerAmong } from './locks.ts';
import { here, isLocked, waysFrom } from './rooms.ts';

/** Doors can be found in the dark. */
export function fixturesInSight(game: Game): readonly Thing[] {
  let { fixtures } = here(game);
  for (const { conceals } of game.content.features) {
    if (conceals) fixtures = fixtures.filter((fixture) => !conceals(game, fixture));
  }
  if (canSee(game)) return fixtures;
  return fixtures.filter(({ kind, glow }) => kind === 'door' || (kind === 'scenery' && glow));
}

export function itemsOnFloor(game: Game): Item[] {
  return blindnessOf(game)?.withinReach ?? itemsAt(game, `room:${game.run.room}`);
}

export function containersInSight(game: Game): Container[] {
  return fixturesInSight(game).filter((fixture) => fixture.kind === 'container');
}

/** Seen or not. */
export function containersHere(game: Game): Container[] {
  return here(game).fixtures.filter((fixture) => fixture.kind === 'container');
}

export function shutInSight(game: Game): Container[] {
  return containersInSight(game).filter(({ id, lid }) => lid && !game.run.opened.includes(id));
}

export function contentsInSight(game: Game, { id }: Pick<Container, 'id'>): Item[] {
  return game.run.opened.includes(id) ? itemsAt(game, `container:${id}`) : [];
}

export function looseItemsInSight(game: Game): Item[] {
  const contents = containersInSight(game).map((container) => contentsInSight(game, container));
  return itemsOnFloor(game).concat(...contents);
}

export function scopeOf(game: Game): Scope<Thing> {
  const loose = looseItemsInSight(game);
  const held = carried(game);
  const fixtures = fixturesInSight(game);
  const visitors = visitorsHere(game).flatMap(({ thing, loot }): Thing[] =>
    loot ? [thing, loot] : [thing],
  );
  let rooms: Room[] | undefined;
  return {
    things: [...loose, ...held, ...visitors, ...fixtures, ...game.content.everywhere],
    loose,
    carried: held,
    keys: keysThatFit(game, fixtures),
    shut: shutInSight(game),
    here: here(game),
    rooms: () => {
      rooms ??= knownRooms(game);
      return rooms;
    },
    listener: listenerAmong(game.run, locksKnown(game)),
    sizeOf: (id) => game.content.house.sizes[game.content.items.get(id)?.size ?? '']?.points,
    shownIn: (id) => contentsInSight(game, { id }).filter((item) => loose.includes(item)),
    contentsOf: (thing) => {
      if (thing.kind === 'item' && thing.liftsCarryLimit) return held;
      // After a search, the "it" of "take all from it" stands for what was found.
      if (thing.kind === 'item')
        return loose.filter(({ id }) => game.run.places[id] === game.run.places[thing.id]);
      if (thing.kind !== 'container') return itemsOnFloor(game);
      return game.run.opened.includes(thing.id) ? contentsInSight(game, thing) : undefined;
    },
  };
}

/** In the dark, words are still meant for a lock that the player has met here. */
function locksKnown(game: Game): Container[] {
  return containersHere(game).filter(({ id }) => canSee(game) || game.run.noticed.includes(id));
}

function keysThatFit(game: Game, fixtures: readonly Thing[]): Item[] {
  const wanted = (thing: Thing): string | undefined => {
    if (thing.kind === 'door') return isLocked(game.run, thing) ? thing.key : undefined;
    const isShut = thing.kind === 'container' && isLockedUp(game.run, thing);
    return isShut && thing.lock?.kind === 'key' ? thing.lock.key : undefined;
  };
  const keys = fixtures.map(wanted).filter((key) => key !== undefined);
  return [...new Set(keys.flatMap((key) => keyFor(game, key) ?? []))];
}

/** Those visited, and those that adjoin one. */
function knownRooms({ content, run }: Game): Room[] {
  const known = new Set(run.visited);
  for (const id of run.visited) {
    for (const { to } of lookUp(content.rooms, id).exits) known.add(to);
  }
  // A bare "kitchen" is the one that can be walked to, and not its namesake in another year.
  const onFoot = waysFrom(content, run.room, ({ direction }) =>
    DIRECTIONS.some((ordinary) => ordinary === direction),
  );
  return [...known]
    .map((id) => lookUp(content.rooms, id))
    .map((room) => (onFoot.has(room.id) ? room : { ...room, nameWords: [] }));
}
