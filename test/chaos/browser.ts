import { request, WebSocket } from 'undici';
import { expect } from 'vitest';
import { TICK_MS } from '../../server/arena/protocol/arena-game.ts';
import { TICKS_PER_FRAME } from '../../server/arena/protocol/messages.ts';
import { ROOM_PATIENCE } from '../../server/arena/protocol/silence.ts';
import { ArenaSocket } from '../../static/arena/arena-socket.ts';
import { browserClock, Link } from '../../static/arena/link.ts';

const RETRY_MS = 200;
const NO_ANSWER = /^(ECONNREFUSED|ECONNRESET|EPIPE|UND_ERR_SOCKET)$/;

/** One player's browser. Its sockets are the pages' own links, and it repeats what goes unanswered. */
export class Browser {
  #arcade;
  #cookie = '';
  #links = new Set();

  constructor(arcade) {
    this.#arcade = arcade;
    // Each portal has a new port, so a link that found none waits to be told of the next.
    arcade.events.on('open', () => {
      for (const link of this.#links) if (link.state !== 'live') link.check();
    });
    arcade.signal.addEventListener('abort', () => {
      for (const link of this.#links) this.leave(link);
    });
  }

  get(path) {
    return this.#send(path, { method: 'GET' });
  }

  /** Any answer will do. */
  attempt(path, fields = {}) {
    return this.#send(path, { method: 'POST', body: String(new URLSearchParams(fields)) });
  }

  /** Gives the address that it leads to. */
  async post(path, fields) {
    const { status, location } = await this.attempt(path, fields);
    expect(status, path).toBe(303);
    return location;
  }

  /** For what is refused until a round is over. */
  insist(path) {
    const isDone = async () => {
      const { status } = await this.attempt(path);
      expect([303, 409], path).toContain(status);
      return status === 303;
    };
    return this.#arcade.until(path, isDone, RETRY_MS);
  }

  /** For what is refused the second time, since an attempt that went unanswered may have worked. */
  async postOnce(path) {
    const { status, isRepeat } = await this.attempt(path);
    expect(isRepeat ? [303, 409] : [303], path).toContain(status);
  }

  /** Holds a room's page open. */
  follow(room, pushed) {
    return this.#keep(new RoomLink(() => this.#socket(`${room}/live`), pushed));
  }

  /** `hands` is asked for an input on every tick that the link is live. */
  enter(path, { wire, patience, hands, onGreeting, onFrame }) {
    let sent = 0;
    const listener = {
      onFrame,
      onGreeting() {
        sent = 0;
        onGreeting();
      },
    };
    const open = () => this.#socket(`${path}/socket`);
    const link = this.#keep(new ArenaSocket(open, wire, browserClock, listener, patience));
    const timer = setInterval(() => {
      if (!this.#links.has(link)) clearInterval(timer);
      if (link.state !== 'live' || link.isQuiet) return;
      const inputs = Array.from({ length: TICKS_PER_FRAME }, hands).filter(Boolean);
      if (inputs.length > 0) link.send({ first: sent + 1, inputs });
      sent += inputs.length;
    }, TICKS_PER_FRAME * TICK_MS);
    return link;
  }

  leave(link) {
    this.#links.delete(link);
    link?.close();
  }

  #keep(link) {
    this.#links.add(link);
    if (this.#arcade.signal.aborted) this.leave(link);
    return link;
  }

  #socket(path) {
    const { origin } = this.#arcade;
    const headers = { cookie: this.#cookie };
    return origin && new WebSocket(origin.replace('http', 'ws') + path, { headers });
  }

  #send(path, options) {
    let attempts = 0;
    const answered = async () => {
      const { origin, signal } = this.#arcade;
      if (!origin) return undefined;
      const isRepeat = attempts++ > 0;
      const type = options.body !== undefined && 'application/x-www-form-urlencoded';
      const headers = { cookie: this.#cookie, ...(type && { 'content-type': type }) };
      try {
        const answer = await request(origin + path, { ...options, headers, signal });
        const {
          statusCode: status,
          headers: { location, 'set-cookie': cookie },
        } = answer;
        const html = await answer.body.text();
        if (cookie) this.#cookie ||= String(cookie).split(';')[0];
        return status === 503 ? undefined : { status, location, html, isRepeat };
      } catch (error) {
        if (!NO_ANSWER.test(error.code)) throw error;
      }
    };
    return this.#arcade.until(`an answer from ${path}`, answered, RETRY_MS);
  }
}

/** The room page's link, without the page. */
class RoomLink extends Link<string> {
  #pushed;

  constructor(open, pushed) {
    super(open, browserClock, ROOM_PATIENCE);
    this.#pushed = pushed;
    this.connect();
  }

  receive(html) {
    this.setState('live');
    this.resetBackoff();
    this.#pushed(html);
  }

  ping() {
    this.transmit('ping');
  }
}
