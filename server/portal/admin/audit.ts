import type { Storage } from '../../../db/storage.ts';
import type { Clock } from '../../platform/clock.ts';

type Deed =
  | { action: 'rename' | 'ban' | 'unban' | 'reset-password'; subject: { playerId: number } }
  | { action: 'hide-score' | 'restore-score'; subject: { scoreId: number; playerId: number } }
  | { action: 'close-room'; subject: { roomCode: string } };

export type AuditEntry = Deed & {
  /** Kept for good, so it must name nobody: a game and a score, say. */
  detail?: string;
  /** Erased with the player, so it may hold a name, or a reason that the admin typed. */
  note?: string;
};

/** The record of what the admin has done. Call it inside the transaction of the deed. */
export class Audit {
  readonly #storage: Storage;
  readonly #clock: Clock;

  constructor(storage: Storage, clock: Clock) {
    this.#storage = storage;
    this.#clock = clock;
  }

  record({ action, subject, detail, note }: AuditEntry): void {
    this.#storage.auditLog.add({
      at: this.#clock.now(),
      action,
      subject: String(keyOf(subject)),
      playerId: 'playerId' in subject ? subject.playerId : null,
      detail: detail ?? null,
      note: note ?? null,
    });
  }
}

function keyOf(subject: Deed['subject']): number | string {
  if ('roomCode' in subject) return subject.roomCode;
  return 'scoreId' in subject ? subject.scoreId : subject.playerId;
}
