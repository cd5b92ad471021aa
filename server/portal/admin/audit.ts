import type { AuditRow } from '../../../db/portal/audit-log.ts';
import type { Storage } from '../../../db/storage.ts';
import type { Clock } from '../../platform/clock.ts';

type AdminAction =
  | {
      action: 'rename' | 'rename-in-party' | 'ban' | 'unban' | 'reset-password';
      subject: { playerId: number };
    }
  | { action: 'hide-score' | 'restore-score'; subject: { scoreId: number; playerId: number } }
  | {
      action: 'hide-work' | 'restore-work' | 'clear-work' | 'remove-work';
      /** Something that a player made, as the log names it: "house BNKZ-TRPL". */
      subject: { work: string; playerId: number };
    }
  | { action: 'close-room'; subject: { roomCode: string } }
  | { action: 'drain-node' | 'undrain-node'; subject: { nodeUrl: string } };

type AuditEntry = AdminAction & {
  /** Kept for good, so it must name nobody: a game and a score, say. */
  detail?: string;
  /** Erased with the player, so it may hold a name, or a reason that the admin typed. */
  note?: string;
};

/** The record of what the admin has done. */
export class Audit {
  readonly #storage: Storage;
  readonly #clock: Clock;

  constructor(storage: Storage, clock: Clock) {
    this.#storage = storage;
    this.#clock = clock;
  }

  /** Call it inside the action's own transaction. */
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

  /** Newest first, starting below the id `before`. */
  latest(before: number | undefined, limit: number): AuditRow[] {
    return this.#storage.auditLog.latest(before ?? Number.MAX_SAFE_INTEGER, limit);
  }

  latestAbout(playerId: number, limit: number): AuditRow[] {
    return this.#storage.auditLog.latestAbout(playerId, limit);
  }
}

function keyOf(subject: AdminAction['subject']): number | string {
  if ('roomCode' in subject) return subject.roomCode;
  if ('nodeUrl' in subject) return subject.nodeUrl;
  if ('work' in subject) return subject.work;
  return 'scoreId' in subject ? subject.scoreId : subject.playerId;
}
