import type { Player } from '../../../db/portal/players.ts';
import type { Storage } from '../../../db/storage.ts';
import type { Clock } from '../../platform/clock.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Catalogue } from '../catalogue.ts';
import {
  checkPassword,
  checkUsername,
  foldUsername,
  hashPassword,
  matchesHash,
} from './credentials.ts';
import { exportOf } from './export.ts';
import type { Players } from './players.ts';
import type { Removals } from './removals.ts';

interface Services {
  storage: Storage;
  players: Players;
  removals: Removals;
  clock: Clock;
  catalogue: Catalogue;
}

/** Usernames and passwords, and what a player may do with their own data. */
export class Accounts {
  readonly #storage: Storage;
  readonly #players: Players;
  readonly #removals: Removals;
  readonly #clock: Clock;
  readonly #catalogue: Catalogue;

  constructor({ storage, players, removals, clock, catalogue }: Services) {
    this.#storage = storage;
    this.#players = players;
    this.#removals = removals;
    this.#clock = clock;
    this.#catalogue = catalogue;
  }

  /** Turns a guest into an account, keeping everything that they have. */
  async register(guest: Player, typedUsername: string, password: string): Promise<void> {
    const username = foldUsername(typedUsername);
    checkUsername(username);
    checkPassword(password);
    const hash = await hashPassword(password);
    // Checked after the wait, during which another request may have got in first.
    if (!this.#isGuest(guest.id)) throw new Refusal('conflict', 'You already have an account.');
    if (this.#storage.players.credentialsOf(username)) {
      throw new Refusal('conflict', 'That username is taken. Choose another, or sign in.');
    }
    this.#storage.players.setCredentials(guest.id, username, hash);
  }

  /** Returns the account. If the browser was a guest's, the guest's progress joins it. */
  async signIn(
    current: Player | undefined,
    typedUsername: string,
    password: string,
  ): Promise<Player> {
    const account = await this.#verify(foldUsername(typedUsername), password);
    if (!account) throw new Refusal('forbidden', 'That username and password do not match.');
    if (current && this.#isGuest(current.id)) await this.#merge(current.id, account);
    return account;
  }

  /** Also ends every session and its sockets, in case the old password was known to someone else. */
  async changePassword(player: Player, oldPassword: string, newPassword: string): Promise<void> {
    const { id, username } = player;
    if (username === null) throw new Refusal('conflict', 'A guest has no password to change.');
    checkPassword(newPassword);
    const hash = await hashPassword(newPassword);
    const resetHash = this.#storage.players.credentialsOf(username)?.resetHash;
    const isOneTime = resetHash && (await matchesHash(newPassword, resetHash));
    // Last, so that no reset can come between the check and the change.
    await this.#confirm(username, oldPassword);
    if (isOneTime) {
      throw new Refusal('invalid', 'That is the one-time password. Choose one of your own.');
    }
    this.#storage.transaction(() => {
      this.#storage.players.setCredentials(id, username, hash);
      this.#storage.sessions.removeAllOf(id);
    });
    this.#players.events.emit('expelled', id, 'left');
  }

  exportData(player: Player): AsyncIterable<string> {
    return exportOf(player, { ...this.#storage.playerData, ...this.#catalogue.playerData });
  }

  /** A guest has no password, and needs none. */
  async erase({ id, username }: Player, password: string): Promise<void> {
    if (username !== null) await this.#confirm(username, password);
    await this.#removals.erase(id);
  }

  #merge(guestId: number, account: Player): Promise<void> {
    // Their scores would come back on the boards under the account's name.
    if (this.#storage.players.find(guestId)?.bannedAt) {
      throw new Refusal(
        'forbidden',
        'This browser’s guest is banned, so it cannot join an account.',
      );
    }
    return this.#removals.merge(guestId, account);
  }

  #isGuest(playerId: number): boolean {
    return this.#storage.players.find(playerId)?.username === null;
  }

  async #verify(username: string, password: string): Promise<Player | undefined> {
    const credentials = this.#storage.players.credentialsOf(username);
    if (!credentials || !(await matchesHash(password, credentials.passwordHash))) return undefined;
    // The password may have been changed or reset during the wait.
    const current = this.#storage.players.credentialsOf(username);
    if (current?.passwordHash !== credentials.passwordHash) return undefined;
    if (current.expiresAt !== null && current.expiresAt <= this.#clock.now()) {
      throw new Refusal(
        'forbidden',
        'That one-time password has expired. Ask the admin for another.',
      );
    }
    return this.#storage.players.find(credentials.playerId);
  }

  async #confirm(username: string, password: string): Promise<void> {
    if (await this.#verify(username, password)) return;
    throw new Refusal('forbidden', 'That is not your current password.');
  }
}
