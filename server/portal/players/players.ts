import { createHash, randomInt } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { Player } from '../../../db/portal/players.ts';
import type { Storage } from '../../../db/storage.ts';
import { DAY_MS } from '../../platform/calendar.ts';
import type { Clock } from '../../platform/clock.ts';
import { ExpiringMap } from '../../platform/expiring-map.ts';
import { printableText } from '../../platform/printable-text.ts';
import { randomToken } from '../../platform/random.ts';
import { Refusal } from '../../platform/refusal.ts';
import { requirePolite } from '../../platform/word-filter.ts';

export const MAX_NAME_LENGTH = 24;
const MERGE_REMEMBERED_MS = DAY_MS;

/** Changes that live games have to follow, since they hold players in memory. */
interface PlayerEvents {
  renamed: [player: Player];
  pictured: [playerId: number, avatar: string | null];
  /** A guest signed in, and is now part of this account. */
  merged: [guestId: number, account: Player];
  deleted: [playerId: number];
  /** The player must be put out of every game: they are banned, or their sessions have ended. */
  expelled: [playerId: number, why: 'banned' | 'left'];
}

/** Who is playing, and the tokens by which their browsers prove it. */
export class Players {
  readonly events = new EventEmitter<PlayerEvents>();
  readonly #storage: Storage;
  readonly #clock: Clock;
  /** The accounts that guests have lately joined. Pages that they left open are still theirs. */
  readonly #mergedInto: ExpiringMap<number, number>;

  constructor(storage: Storage, clock: Clock) {
    this.#storage = storage;
    this.#clock = clock;
    this.#mergedInto = new ExpiringMap(clock, MERGE_REMEMBERED_MS);
    this.events.on('merged', (guestId, account) => this.#mergedInto.set(guestId, account.id));
  }

  /** Their account’s id if they were a guest who has lately signed in, and otherwise their own. */
  currentIdOf(playerId: number): number {
    return this.#mergedInto.get(playerId) ?? playerId;
  }

  addGuest(): Player {
    return this.#storage.players.add(guestName(), this.#clock.now());
  }

  /** A player's own choice. The name that they already have is never refused. */
  rename(player: Player, typedName: string): Player {
    const name = printableText(typedName, 'A name', MAX_NAME_LENGTH);
    if (name === player.name) return player;
    if (player.isNameLocked) {
      throw new Refusal('forbidden', 'The admin chose your name, and only they can change it.');
    }
    requirePolite(name, 'name');
    return this.setName(player, name);
  }

  /** The admin's choice, which may be a real name that the word filter refuses. */
  setName(player: Player, typedName: string): Player {
    const renamed = { ...player, name: printableText(typedName, 'A name', MAX_NAME_LENGTH) };
    this.#storage.players.rename(player.id, renamed.name);
    this.events.emit('renamed', renamed);
    return renamed;
  }

  /** `avatar` is the path below static/ of a square picture, or null for none. */
  setAvatar(playerId: number, avatar: string | null): void {
    this.#storage.players.setAvatar(playerId, avatar);
    this.events.emit('pictured', playerId, avatar);
  }

  /** Returns the token. Only its hash is kept, so a copy of the database signs nobody in. */
  openSession(playerId: number): string {
    const token = randomToken(32);
    this.#storage.sessions.add(hashOf(token), playerId, this.#clock.now());
    return token;
  }

  closeSession(token: string): void {
    this.#storage.sessions.remove(hashOf(token));
  }

  withToken(token: string): Player | undefined {
    return this.#storage.sessions.playerOf(hashOf(token));
  }
}

function hashOf(token: string): Buffer {
  return createHash('sha256').update(token).digest();
}

const MOODS = `Sleepy Sneaky Drowsy Midnight Moonlit Tiptoe Whispering Restless Yawning Starry Cosy
  Shadowy Giggling Dozy Barefoot Fearless Velvet Rumpled Dreamy Twilight Fidgety Plucky Nimble
  Snoring Wakeful Tousled Hushed Lantern Slippered Daring`.split(/\s+/);

const CREATURES =
  `Owl Badger Moth Raccoon Fox Bat Hedgehog Otter Possum Firefly Dormouse Gecko Lemur
  Wombat Cricket Toad Ferret Lynx Newt Nightjar Kiwi Armadillo Pangolin Marten Bushbaby Beaver
  Chinchilla Glowworm Aardvark Ocelot`.split(/\s+/);

export function guestName(): string {
  return [MOODS, CREATURES].map((words) => words[randomInt(words.length)]).join(' ');
}
