/** What the page sends, and when: the player's posts, polls, and whether it is visible. */
import { POLLING_PATIENCE } from '../../server/arena/protocol/silence.ts';
import {
  currentWatcher,
  type Fields,
  poll,
  post,
  renewWatcher,
  showOutage,
  stopWaiting,
} from './connection.ts';
import { addressOf, isRace, runStatus } from './page.ts';
import { showUnsent } from './transcript.ts';

/** A paused run changes only if another page resumes it. Racers must all hear at once. */
const PAUSED_POLL_MS = 5000;
const RETRY_MS = 1000;

interface Post {
  resource: string;
  fields: Fields;
}

/**
 * Sends posts one at a time, in order, each until it is answered. A post's nonce makes a second
 * try harmless. While there is nothing to send, it polls.
 */
export class Outbox {
  readonly #storageKey = addressOf('commands');
  readonly #queue: Post[] = JSON.parse(sessionStorage.getItem(this.#storageKey) ?? '[]');
  readonly #onRefused: (command: string) => void;
  #polling = new AbortController();

  /** `onRefused` receives a command that the server would not take. */
  constructor(onRefused: (command: string) => void) {
    this.#onRefused = onRefused;
  }

  get isBusy(): boolean {
    return this.#queue.length > 0;
  }

  send(resource: string, fields: Fields): void {
    this.#queue.push({ resource, fields });
    this.#recordUnsent();
    this.#polling.abort();
  }

  /** Sends and polls until the run is over. */
  async run(): Promise<void> {
    while (runStatus() !== 'over') {
      const [next] = this.#queue;
      await (next ? this.#deliver(next) : this.#waitAndPoll());
    }
    this.#queue.length = 0;
    this.#recordUnsent();
  }

  async #deliver({ resource, fields }: Post): Promise<void> {
    const delivery = await post(resource, fields);
    if (delivery === 'unreachable') {
      showOutage();
      return sleep(RETRY_MS);
    }
    this.#queue.shift();
    this.#recordUnsent();
    if (delivery === 'refused' && fields.command) this.#onRefused(fields.command);
  }

  async #waitAndPoll(): Promise<void> {
    const polling = new AbortController();
    this.#polling = polling;
    await sleep(
      runStatus() === 'paused' && !isRace() ? PAUSED_POLL_MS : POLLING_PATIENCE.beatMs,
      polling.signal,
    );
    if (this.isBusy || document.hidden) return;
    const delivery = await poll(polling);
    if (this.isBusy) return;
    if (delivery === 'unreachable') showOutage();
    if (delivery !== 'refused') return;
    // Asking again would only repeat the toast.
    stopWaiting();
    await aborted(polling.signal);
  }

  /** Unanswered commands are shown, and kept for the page that follows a reload. */
  #recordUnsent(): void {
    const commands = this.#queue.filter(({ resource }) => resource === 'commands');
    showUnsent(commands.map(({ fields }) => fields.command ?? ''));
    if (commands.length > 0) sessionStorage.setItem(this.#storageKey, JSON.stringify(commands));
    else sessionStorage.removeItem(this.#storageKey);
  }
}

/** Has the server stop the clock for as long as the page is hidden or closed. */
export function reportVisibility(outbox: Outbox): void {
  function report(): void {
    if (runStatus() === 'over') return;
    if (!document.hidden) {
      renewWatcher();
      outbox.send('visibility', { watcher: currentWatcher(), visible: 'true' });
      return;
    }
    const hidden = { watcher: currentWatcher(), visible: 'false' };
    void fetch(addressOf('visibility'), {
      method: 'POST',
      body: new URLSearchParams(hidden),
      redirect: 'manual',
      keepalive: true,
    }).catch(() => outbox.send('visibility', hidden));
    // A queued post would resume the run, so the report is repeated after it.
    if (outbox.isBusy) outbox.send('visibility', hidden);
  }

  document.addEventListener('visibilitychange', report);
  report();
}

function aborted(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => signal.addEventListener('abort', () => resolve()));
}

function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, ms);
    signal?.addEventListener('abort', () => resolve());
  });
}
