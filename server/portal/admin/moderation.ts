import { randomInt } from 'node:crypto';
import type { Player } from '../../../db/portal/players.ts';
import type { Storage } from '../../../db/storage.ts';
import type { Clock } from '../../platform/clock.ts';
import { printableText } from '../../platform/printable-text.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Standings } from '../boards/standings.ts';
import { hashPassword } from '../players/credentials.ts';
import type { Players } from '../players/players.ts';
import type { Audit } from './audit.ts';

const MAX_REASON_LENGTH = 200;
const ONE_TIME_PASSWORD_LIFE_MS = 24 * 3_600_000;
/** No two of these look alike, since the password may be read out or copied by eye. */
const PASSWORD_LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';

interface Services {
  storage: Storage;
  clock: Clock;
  players: Players;
  standings: Standings;
  audit: Audit;
}

/** What the admin can do to players. Doing something twice does and logs it once. */
export class Moderation {
  readonly #services: Services;

  constructor(services: Services) {
    this.#services = services;
  }

  player(playerId: number): Player {
    const player = this.#services.storage.players.find(playerId);
    if (player) return player;
    throw new Refusal('missing', `There is no player ${playerId}. They may have been deleted.`);
  }

  rename(playerId: number, typedName: string, isLocked: boolean): void {
    const { storage, players, audit } = this.#services;
    const player = this.player(playerId);
    storage.transaction(() => {
      const { name } = players.setName(player, typedName);
      const isLockNew = isLocked !== Boolean(player.isNameLocked);
      if (name === player.name && !isLockNew) return;
      storage.players.setNameLocked(playerId, isLocked);
      const lock = isLocked ? ', locked' : ', unlocked';
      const note = `From “${player.name}” to “${name}”${isLockNew ? lock : ''}`;
      audit.record({ action: 'rename', subject: { playerId }, note });
    });
  }

  async ban(playerId: number, typedReason?: string): Promise<void> {
    const note = typedReason && printableText(typedReason, 'A reason', MAX_REASON_LENGTH);
    if (this.player(playerId).bannedAt !== null) return;
    this.#setBan(playerId, this.#services.clock.now(), note);
    this.#services.players.events.emit('expelled', playerId, 'banned');
    await this.#services.standings.rebuilt(playerId);
  }

  async unban(playerId: number): Promise<void> {
    if (this.player(playerId).bannedAt !== null) this.#setBan(playerId, null);
    await this.#services.standings.rebuilt(playerId);
  }

  /** Returns a password that is stored nowhere, and that the player must replace before playing. */
  async resetPassword(playerId: number): Promise<string> {
    const { storage, clock, players, audit } = this.#services;
    const password = oneTimePassword();
    const hash = await hashPassword(password);
    if (this.player(playerId).username === null) {
      throw new Refusal('conflict', 'A guest has no password to reset.');
    }
    storage.transaction(() => {
      storage.players.setOneTimePassword(playerId, hash, clock.now() + ONE_TIME_PASSWORD_LIFE_MS);
      storage.sessions.removeAllOf(playerId);
      audit.record({ action: 'reset-password', subject: { playerId } });
    });
    players.events.emit('expelled', playerId, 'left');
    return password;
  }

  #setBan(playerId: number, bannedAt: number | null, note?: string): void {
    const { storage, standings, audit } = this.#services;
    storage.transaction(() => {
      storage.players.setBannedAt(playerId, bannedAt);
      standings.rebuild(playerId);
      audit.record({ action: bannedAt === null ? 'unban' : 'ban', subject: { playerId }, note });
    });
  }
}

function oneTimePassword(): string {
  const letter = (): string => PASSWORD_LETTERS.charAt(randomInt(PASSWORD_LETTERS.length));
  const group = (): string => Array.from({ length: 4 }, letter).join('');
  return Array.from({ length: 3 }, group).join('-');
}
