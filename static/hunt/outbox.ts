import { HUNT_PATIENCE } from '../../server/arena/protocol/silence.ts';
import { runStatus } from './dom.ts';
import { addressOf, type Fields, poll, post } from './exchange.ts';
import { noteEndOfContact, showOutage } from './outage.ts';
import { showUnsent } from './story.ts';

/** A paused run changes only if another page resumes it. */
const PAUSED_POLL_MS = 5000;
const RETRY_MS = 1000;

interface Letter {
  resource: string;
  fields: Fields;
}

/**
 * The page's one line to the server. Posts go one at a time, in order, each until it is answered;
 * its nonce makes a second try harmless. While there is nothing to send, it polls.
 */
export class Outbox {
  readonly #storageKey = addressOf('commands');
  readonly #letters: Letter[] = JSON.parse(sessionStorage.getItem(this.#storageKey) ?? '[]');
  readonly #handBack: (command: string) => void;
  #idling = new AbortController();

  /** `handBack` receives a command that the server would not take. */
  constructor(handBack: (command: string) => void) {
    this.#handBack = handBack;
  }

  get isBusy(): boolean {
    return this.#letters.length > 0;
  }

  send(resource: string, fields: Fields): void {
    this.#letters.push({ resource, fields });
    this.#noteUnsent();
    this.#idling.abort();
  }

  async work(): Promise<void> {
    while (runStatus() !== 'over') {
      const [letter] = this.#letters;
      await (letter ? this.#deliver(letter) : this.#idle());
    }
    this.#letters.length = 0;
    this.#noteUnsent();
  }

  async #deliver({ resource, fields }: Letter): Promise<void> {
    const delivery = await post(resource, fields);
    if (delivery === 'unreachable') {
      showOutage();
      return sleep(RETRY_MS);
    }
    this.#letters.shift();
    this.#noteUnsent();
    if (delivery === 'refused' && fields.command) this.#handBack(fields.command);
  }

  async #idle(): Promise<void> {
    const idling = new AbortController();
    this.#idling = idling;
    await sleep(runStatus() === 'paused' ? PAUSED_POLL_MS : HUNT_PATIENCE.beatMs, idling.signal);
    if (this.isBusy || document.hidden) return;
    const delivery = await poll(idling);
    if (this.isBusy) return;
    if (delivery === 'unreachable') showOutage();
    if (delivery !== 'refused') return;
    // Asking again would only repeat the toast.
    noteEndOfContact();
    await aborted(idling.signal);
  }

  /** Unanswered commands are shown, and kept for the page that follows a reload. */
  #noteUnsent(): void {
    const commands = this.#letters.filter(({ resource }) => resource === 'commands');
    showUnsent(commands.map(({ fields }) => fields.command ?? ''));
    if (commands.length > 0) sessionStorage.setItem(this.#storageKey, JSON.stringify(commands));
    else sessionStorage.removeItem(this.#storageKey);
  }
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
