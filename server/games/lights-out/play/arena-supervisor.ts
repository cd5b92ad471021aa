import { randomInt } from 'node:crypto';
import { type Arenas, HEALTHY_MS } from '../../../arena/arenas.ts';
import {
  ArenaClosed,
  type ArenaEnd,
  type ArenaHandle,
  type ArenaListener,
  ArenaUnreachable,
} from '../../../arena/handle.ts';
import type { Viewer } from '../../../arena/protocol/arena-game.ts';
import { CLOSE } from '../../../arena/protocol/messages.ts';
import type { Clock } from '../../../platform/clock.ts';
import type { Log } from '../../../platform/log.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Upgrade } from '../../../platform/sockets.ts';
import type { Checkpoints, KeptMatch, KeptOutcome } from './checkpoints.ts';
import type { MatchContract, MatchSetup, MatchStatus, Orders } from './contract.ts';

/** A match that loses its host this many times in a row, and gets no further, is void. */
export const MAX_LOSSES_WITHOUT_PROGRESS = 8;
/** After this many, each match waits a time of its own, so that the culprit fails alone. */
const SUSPICIOUS_LOSSES = 3;
export const MAX_REOPEN_DELAY_MS = 10_000;

export interface ArenaServices {
  arenas: Arenas;
  checkpoints: Checkpoints;
  clock: Clock;
  log: Log;
}

/** A match is `outdated` if another release left it in a form that this one cannot continue. */
export type Failure = 'fault' | 'outdated';

interface SupervisorEvents {
  status(status: MatchStatus): void;
  /** Also after `close`, if the two crossed, and again after a restart. */
  ended(outcome: KeptOutcome): void;
  failed(why: Failure): void;
}

/** A match's arena, on whichever host: it opens another from the checkpoint when one is lost. */
export class ArenaSupervisor {
  /** Change them, then call `sendOrders`. */
  readonly orders: Orders;
  readonly #key: { game: string; id: string };
  readonly #setup: MatchSetup;
  readonly #services: ArenaServices;
  readonly #events: SupervisorEvents;
  /** Missing between one host and the next. */
  #handle: ArenaHandle<MatchContract> | undefined;
  #status: MatchStatus | undefined;
  #hasEnded = false;
  #closedFor: 'over' | 'stopping' | undefined;
  #lossesWithoutProgress = 0;
  #openedAtMs = 0;
  #cancelOpening = (): void => {};

  readonly #listener: ArenaListener<MatchContract> = {
    status: (status) => {
      this.#status = status;
      this.#events.status(status);
      this.#reconcile();
    },
    checkpoint: (checkpoint, durability) => {
      const hasGoneOn = this.#services.checkpoints.add(this.#key.id, checkpoint, durability);
      if (hasGoneOn) this.#lossesWithoutProgress = 0;
    },
    result: (outcome) => {
      this.#services.checkpoints.end(this.#key.id, outcome);
      this.#end(outcome);
    },
    closed: (end) => this.#closed(end),
  };

  constructor(
    { id, orders, ...setup }: MatchSetup & { id: string; orders: Orders },
    services: ArenaServices,
    events: SupervisorEvents,
  ) {
    this.orders = orders;
    this.#key = { game: 'lights-out', id };
    this.#setup = setup;
    this.#services = services;
    this.#events = events;
  }

  /** The latest. It is missing until an arena has been heard from. */
  get status(): MatchStatus | undefined {
    return this.#status;
  }

  /** For a new match. Refuses while no host is available. */
  open(resumed?: MatchContract['setup']['resumed']): void {
    const { arenas, clock } = this.#services;
    const setup = { ...this.#setup, orders: this.orders, ...(resumed && { resumed }) };
    this.#handle = arenas.open(this.#key, setup, this.#listener);
    this.#openedAtMs = clock.monotonic();
  }

  openWhenAvailable(): void {
    this.#cancelOpening = this.#services.arenas.whenAvailable(() => this.open());
  }

  /** After a restart of the portal. A match that has ended says so before this returns. */
  resume(): void {
    const { arenas, checkpoints, clock } = this.#services;
    const kept = checkpoints.load(this.#key.id);
    if (kept.outcome) {
      this.#end(kept.outcome);
      return;
    }
    this.#handle = arenas.adopt(this.#key, this.#listener);
    this.#openedAtMs = clock.monotonic();
    if (!this.#handle) this.#reopen(kept);
  }

  connect(viewer: Viewer, upgrade: Upgrade): void {
    if (this.#handle) this.#handle.connect(viewer, upgrade);
    else if (this.#hasEnded) upgrade.close(CLOSE.over, 'over');
    else upgrade.close(CLOSE.stopping, 'stopping');
  }

  /** For what a player can simply ask again. */
  async command<Name extends 'openMenu' | 'closeMenu' | 'skip'>(
    name: Name,
    ...argument: Parameters<MatchContract['commands'][Name]>
  ): Promise<void> {
    try {
      if (!this.#handle) throw new ArenaClosed();
      await this.#handle.command(name, ...argument);
    } catch (error) {
      if (!(error instanceof ArenaClosed) || this.#hasEnded || this.#closedFor) throw error;
      throw new Refusal('unavailable', 'The match is restarting. Try again in a moment.');
    }
  }

  /** An arena that misses them is sent them again, and a new one is opened with them. */
  sendOrders(): Promise<void> {
    return this.#sendOrReconcile(this.#handle?.command('applyOrders', this.orders));
  }

  /** A match that is `stopping` keeps its checkpoint. */
  close(why: 'over' | 'stopping'): void {
    this.#closedFor = why;
    this.#cancelOpening();
    if (this.#handle) void this.#handle.close(why);
    else if (why === 'over') this.#services.checkpoints.remove(this.#key.id);
  }

  async #sendOrReconcile(command: Promise<void> | undefined): Promise<void> {
    try {
      await command;
    } catch (error) {
      if (error instanceof ArenaUnreachable) this.#reconcile();
      else if (!(error instanceof ArenaClosed)) throw error;
    }
  }

  /** Sends whatever the latest status shows that the arena has yet to do. */
  #reconcile(): void {
    if (!this.#status || this.#hasEnded || this.#closedFor) return;
    const { departures, isHeld, isCutShort } = this.orders;
    const { goneSeats, overdueSeats } = this.#status;
    const isBehind = departures.some(({ seat }) => !goneSeats.includes(seat));
    if (isBehind || isCutShort || isHeld !== this.#status.isHeld) void this.sendOrders();
    else if (overdueSeats.length > 0)
      void this.#sendOrReconcile(this.#handle?.command('dropOverdue'));
  }

  #end(outcome: KeptOutcome): void {
    this.#hasEnded = true;
    this.#events.ended(outcome);
  }

  #closed(end: ArenaEnd): void {
    const { checkpoints, clock } = this.#services;
    this.#handle = undefined;
    if (this.#closedFor === 'over') checkpoints.remove(this.#key.id);
    if (this.#closedFor || this.#hasEnded) return;

    if (clock.monotonic() - this.#openedAtMs >= HEALTHY_MS) this.#lossesWithoutProgress = 0;
    if (end === 'lost') this.#lossesWithoutProgress += 1;
    const mayGoOn = end === 'lost' || end === 'stopping';
    if (!mayGoOn || this.#lossesWithoutProgress >= MAX_LOSSES_WITHOUT_PROGRESS)
      this.#events.failed('fault');
    else if (this.#lossesWithoutProgress <= SUSPICIOUS_LOSSES) this.#recover();
    else this.#cancelOpening = clock.after(randomInt(MAX_REOPEN_DELAY_MS), () => this.#recover());
  }

  #recover(): void {
    try {
      this.#reopen(this.#services.checkpoints.load(this.#key.id));
    } catch (error) {
      this.#services.log.error(error, 'A match’s checkpoint could not be read');
      this.#events.failed('fault');
    }
  }

  #reopen({ isOutdated, checkpoint }: KeptMatch): void {
    if (isOutdated) this.#events.failed('outdated');
    else this.#cancelOpening = this.#services.arenas.whenAvailable(() => this.open({ checkpoint }));
  }
}
