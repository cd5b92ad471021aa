import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { request } from 'undici';
import WebSocket from 'ws';
import { GZIP_SUBPROTOCOL } from '../../../server/arena/protocol/messages.ts';
import { ROOM_PATIENCE } from '../../../server/arena/protocol/silence.ts';
import { MATCH } from '../../../server/games/lights-out/rules/tuning.ts';

const AT_THE_SCOREBOARD_MS = 5000;

/** Four guests who ask of the portal all that their pages would, match after match. */
export class Party {
  readonly #origin: string;
  readonly #players = Array.from({ length: MATCH.players.max }, () => ({ cookie: '' }));
  readonly #sockets = new Set<WebSocket>();
  readonly #timers: NodeJS.Timeout[] = [];
  #path = '';
  #hasLeft = false;

  constructor(origin: string) {
    this.#origin = origin;
  }

  /** Resolves once its first match has begun. */
  async open(): Promise<void> {
    const [host, ...guests] = this.#players;
    this.#path = await this.#post(host, '/lights-out/rooms');
    const code = this.#path.split('/').at(-1);
    for (const guest of guests) await this.#post(guest, '/rooms/join', { code });
    const ended = await this.#startMatch();
    for (const player of this.#players) await this.#openPage(player);
    this.#keepPlaying(ended).catch((error) => {
      if (!this.#hasLeft) throw error;
    });
  }

  leave(): void {
    this.#hasLeft = true;
    for (const timer of this.#timers) clearInterval(timer);
    for (const socket of this.#sockets) socket.terminate();
  }

  async #keepPlaying(first: Promise<unknown>[]): Promise<void> {
    for (let ended = first; ; ended = await this.#startMatch()) {
      await Promise.all(ended);
      await sleep(AT_THE_SCOREBOARD_MS);
      if (this.#hasLeft) return;
    }
  }

  /** Gives the closing of each player's socket on the node. */
  async #startMatch(): Promise<Promise<unknown>[]> {
    const [host, ...guests] = this.#players;
    for (const guest of guests) await this.#post(guest, `${this.#path}/again`);
    await this.#post(host, `${this.#path}/start`);
    const tickets = await Promise.all(
      this.#players.map(({ cookie }) =>
        once(this.#connect(`${this.#origin}${this.#path}/socket`, [], { cookie }), 'message'),
      ),
    );
    return tickets.map(([url]) => once(this.#connect(String(url)), 'close'));
  }

  async #openPage({ cookie }): Promise<void> {
    const url = `${this.#origin}${this.#path}/live`;
    const socket = this.#connect(url, [GZIP_SUBPROTOCOL], { cookie });
    await once(socket, 'message');
    socket.once('close', () => {
      if (!this.#hasLeft) throw new Error('The portal cut a page off');
    });
    // Pages do not beat in step, and messages that arrive together are cheaper to read.
    const beat = () =>
      this.#timers.push(setInterval(() => socket.send('ping'), ROOM_PATIENCE.beatMs));
    this.#timers.push(setTimeout(beat, Math.random() * ROOM_PATIENCE.beatMs));
  }

  #connect(url: string, subprotocols: string[] = [], headers = {}): WebSocket {
    const socket = new WebSocket(url, subprotocols, { headers });
    this.#sockets.add(socket);
    return socket.once('close', () => this.#sockets.delete(socket));
  }

  /** As htmx posts. Gives where the player is sent, if anywhere. */
  async #post(player, path: string, fields = {}): Promise<string> {
    const { statusCode, headers, body } = await request(this.#origin + path, {
      method: 'POST',
      headers: {
        cookie: player.cookie,
        'content-type': 'application/x-www-form-urlencoded',
        'hx-request': 'true',
      },
      body: String(new URLSearchParams(fields)),
    });
    await body.dump();
    if (statusCode !== 200) throw new Error(`${path} gave ${statusCode}`);
    player.cookie ||= String(headers['set-cookie']).split(';')[0];
    return headers['hx-redirect'] as string;
  }
}
