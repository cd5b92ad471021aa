import type { WebSocket } from 'ws';
import type { Unlocked } from '../../play/achievements.ts';
import type { Log } from '../../play/log.ts';
import { DROP_GRACE_MS } from '../../play/rooms/limits.ts';
import type { Departure } from '../../play/rooms/presence.ts';
import type { RoomView } from '../../play/rooms/room-view.ts';
import { MAX_BACKLOG_BYTES } from '../../plugins/sockets.ts';

/** The parts of each screen that change. Each is a template, and fills the element `#room-NAME`. */
const REGIONS: Record<RoomView['screen'], readonly string[]> = {
  lobby: ['bunks', 'watchers', 'settings', 'go', 'chat'],
  match: ['overlay'],
};

const NORMAL_CLOSURE = 1000;

type Render = (template: string, data: object) => Promise<string>;
type PageData = RoomView & { unlocked: Unlocked[] };

/** Sends one page whatever differs from what it last got, in order. */
export class PageFeed {
  readonly #socket: WebSocket;
  readonly #render: Render;
  readonly #log: Log;
  readonly #sentRegions = new Map<string, string>();
  #sentScreen: string | undefined;
  #queue: Promise<void> = Promise.resolve();
  #isUpdateQueued = false;

  constructor(socket: WebSocket, render: Render, log: Log) {
    this.#socket = socket;
    this.#render = render;
    this.#log = log;
  }

  /** `look` is called when the update's turn comes, so a burst of changes makes one message. */
  update(look: () => PageData): void {
    if (this.#isUpdateQueued) return;
    this.#isUpdateQueued = true;
    this.#enqueue(async () => {
      this.#isUpdateQueued = false;
      const html = await this.#changesIn(look());
      // A page that is cut off catches up in one message when it reconnects.
      if (this.#socket.bufferedAmount > MAX_BACKLOG_BYTES) this.#socket.terminate();
      else if (html) this.#socket.send(html);
    });
  }

  end(code: string, why: Departure): void {
    this.#enqueue(async () => {
      const farewell = { code, why, graceSeconds: DROP_GRACE_MS / 1000 };
      this.#socket.send(await this.#render('rooms/push/farewell', farewell));
      this.#socket.close(NORMAL_CLOSURE);
    });
  }

  async #changesIn(data: PageData): Promise<string> {
    const parts: string[] = [];
    const screen = data.screen === 'match' ? data.matchId : data.screen;
    if (screen !== this.#sentScreen) {
      this.#sentScreen = screen;
      this.#sentRegions.clear();
      parts.push(await this.#render('rooms/push/screen', data));
    }
    for (const region of REGIONS[data.screen]) {
      const html = await this.#render('rooms/push/region', { ...data, region });
      if (html !== this.#sentRegions.get(region)) parts.push(html);
      this.#sentRegions.set(region, html);
    }
    if (data.unlocked.length > 0) parts.push(await this.#render('layout/new-toasts', data));
    return parts.join('');
  }

  #enqueue(task: () => Promise<void>): void {
    this.#queue = this.#queue
      .then(() => (this.#socket.readyState === this.#socket.OPEN ? task() : undefined))
      .catch((error: unknown) => {
        this.#log.error(error, 'A room page could not be updated');
        this.#socket.terminate();
      });
  }
}
