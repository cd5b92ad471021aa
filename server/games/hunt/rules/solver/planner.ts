/** What is worth doing next, from the view, the notebook and the layout of the house. */

import { actsAs } from '../costumes.ts';
import { inert } from '../escapes.ts';
import { askFeatures, type Errand } from '../feature.ts';
import { type Container, type Content, type Door, type Exit, lookUp } from '../house/content.ts';
import { commandToOffer, commandToOpen, isCoded, takesAnyWords } from '../house/locks.ts';
import type { CarriedView, HuntView } from '../hunt-view.ts';
import { lastRoundFor, waysBy } from '../world/rooms.ts';
import type { Knowledge } from './notebook.ts';

export function keyOf({ room, command, countsAs = command }: Errand): string {
  return `${room} ${countsAs}`;
}

export class Planner {
  readonly #content: Content;
  readonly #view: HuntView;
  readonly #notebook: Knowledge;
  readonly #done: ReadonlySet<string>;
  /** The keys being looked for, so that one behind its own lock ends the search. */
  readonly #sought = new Set<string>();
  /** By the last round whose doors they use. */
  readonly #ways = new Map<number, Map<string, Exit[]>>();

  /** `done` holds the keys of the errands that have succeeded. */
  constructor(content: Content, view: HuntView, notebook: Knowledge, done: ReadonlySet<string>) {
    this.#content = content;
    this.#view = view;
    this.#notebook = notebook;
    this.#done = done;
  }

  wayTo(room: string): Exit[] {
    const round = lastRoundFor(this.#content, room);
    const isOpen = ({ between: [a, b] }: Door): boolean => this.hasBeenIn(a) && this.hasBeenIn(b);
    const ways = this.#ways.get(round) ?? waysBy(this.#content, this.#view.room.id, round, isOpen);
    this.#ways.set(round, ways);
    return ways.get(room) ?? [];
  }

  hasBeenIn(room: string): boolean {
    return this.#view.map.some(({ id }) => id === room);
  }

  isDone(errand: Errand): boolean {
    return this.#done.has(keyOf(errand));
  }

  held(item: string): CarriedView | undefined {
    return this.#view.inventory.find(({ id }) => id === item);
  }

  /** The errand itself, or whatever it takes to open a door on the way to it. */
  reach(errand: Errand): Errand[] {
    if (actsAs(this.#view, 'sheet-ghost')) return [errand];
    const way = this.wayTo(errand.room);
    const at = way.findIndex(
      ({ door, to }) => door && !this.hasBeenIn(to) && !this.#canTurn(door.key),
    );
    const door = way[at]?.door;
    return door ? this.#findKey(door.key, way[at - 1]?.to ?? this.#view.room.id, door) : [errand];
  }

  /** The next steps towards an item on the list. */
  find(item: string): Errand[] {
    const held = this.held(item);
    const errands = held ? this.#deliver(held) : this.#fetch(item);
    return errands ?? [{ room: this.#view.room.id, command: 'list' }];
  }

  /** A search of each room, and every lid lifted. */
  ransack(): Errand[] {
    const { rooms, containers } = this.#content;
    const searches = [...rooms.keys()].map((room) => ({ room, command: 'search room' }));
    const boxes = [...containers.values()].filter((box) => box.lid && !this.isDone(opening(box)));
    return [
      ...searches.filter((errand) => !this.isDone(errand)).flatMap((errand) => this.reach(errand)),
      ...boxes.flatMap((box) => this.#getInto(box)),
    ];
  }

  /** Nothing, if the seed hid the item and no clue to it has been read. */
  #fetch(item: string): Errand[] | undefined {
    const { start } = lookUp(this.#content.items, item);
    const [kind, id = ''] = Array.isArray(start) ? [] : start.split(':');
    if (kind === 'room') return this.reach({ room: id });
    const spot = this.#content.containers.get(id) ?? this.#notebook.hidingPlaceOf(item);
    return spot && this.#getInto(spot);
  }

  /** What is carried and yet not ticked has to be taken to where its clue says. */
  #deliver({ id, label }: CarriedView): Errand[] | undefined {
    const spot = this.#notebook.hidingPlaceOf(id);
    if (!spot) return undefined;
    if (spot.lock && !this.isDone(opening(spot))) return this.#getInto(spot);
    return this.reach({
      room: spot.room,
      command: `put ${inert(label)} ${spot.preposition} ${spot.name}`,
    });
  }

  #findKey(key: string, room: string, lock: Door | Container): Errand[] {
    if (this.#sought.has(key)) return [];
    this.#sought.add(key);
    const errands = this.#fetch(key) ?? this.reach({ room, command: `examine ${lock.name}` });
    this.#sought.delete(key);
    return errands;
  }

  #canTurn(key: string): boolean {
    return this.#view.inventory.some(
      ({ id }) => id === key || lookUp(this.#content.items, id).spareKey,
    );
  }

  #getInto(container: Container): Errand[] {
    const { id, room, name, lock } = container;
    const open = opening(container);
    const way = askFeatures(this.#content, ({ wayInto }) => wayInto?.(this.#content, container));
    if (way?.after && !this.isDone(opening(way.after))) return this.#getInto(way.after);
    if (way?.command) return this.reach({ room, command: way.command, countsAs: open.command });
    if (!lock || this.isDone(open)) return this.reach(open);
    if (lock.kind === 'key') {
      return this.#canTurn(lock.key) ? this.reach(open) : this.#findKey(lock.key, room, container);
    }
    if (!isCoded(lock)) {
      const held = this.held(lock.key);
      if (!held) return this.#findKey(lock.key, room, container);
      const command = commandToOffer(name, lock, inert(held.label));
      return this.reach({ room, command, countsAs: open.command });
    }
    const unread = this.#notebook
      .unreadFor(id)
      .filter((source) => lock.kind !== 'riddle' || !this.isDone(source));
    if (unread.length > 0) {
      const forLock = { room, command: `examine ${name}` };
      return unread.flatMap(({ room, command }) => this.reach({ room, command, forLock }));
    }
    const isUnasked = takesAnyWords(lock) && !this.isDone({ room, command: `examine ${name}` });
    if (isUnasked) return this.reach({ room, command: `examine ${name}` });
    const command = commandToOpen(
      this.#content.grammar,
      name,
      lock,
      this.#notebook.answerTo(id, lock),
    );
    return this.reach({ room, command, countsAs: open.command });
  }
}

function opening({ room, name, lid, preposition }: Container): Errand {
  return { room, command: lid ? `open ${name}` : `look ${preposition} ${name}` };
}
