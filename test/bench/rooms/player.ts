import { once } from 'node:events';
import type { Socket } from 'node:net';
import { request } from 'undici';
import WebSocket from 'ws';
import { TICK_MS, ticksIn } from '../../../server/arena/protocol/arena-game.ts';
import { ByteReader, ByteWriter } from '../../../server/arena/protocol/bytes.ts';
import {
  decodeFrame,
  encodeInputs,
  encodePing,
  GZIP_SUBPROTOCOL,
  MESSAGE,
} from '../../../server/arena/protocol/messages.ts';
import { InputBatcher } from '../../../server/arena/protocol/send-policy.ts';
import { PAGE_PATIENCE } from '../../../server/arena/protocol/silence.ts';
import type { Input } from '../../../server/games/lights-out/rules/movement.ts';
import type { View } from '../../../server/games/lights-out/rules/view.ts';
import { lightsOutWire } from '../../../server/games/lights-out/rules/wire.ts';
import { urgencyOf } from '../../../static/lights-out/input.ts';
import { InputScript } from './input-script.ts';

const PING_EVERY = ticksIn(PAGE_PATIENCE.beatMs / 1000);
const out = new ByteWriter(1024);

/** Running totals over all of a load's players. */
export class Tally {
  /** Ticks in which a player stood in a match that was being played. */
  ticksInPlay = 0;
  messages = 0;
  throws = 0;
  #closedBytes = 0;
  readonly #sockets = new Set<Socket>();

  /** TCP payload, so websocket headers, pings and the pages' HTML all count. */
  get bytesDown(): number {
    return [...this.#sockets].reduce((sum, socket) => sum + socket.bytesRead, this.#closedBytes);
  }

  meter(socket: Socket): void {
    this.#sockets.add(socket);
    socket.once('close', () => {
      this.#sockets.delete(socket);
      this.#closedBytes += socket.bytesRead;
    });
  }
}

/** One browser's traffic: its posts, its page's socket and its arena's. */
export class Player {
  readonly #origin: string;
  readonly #tally: Tally;
  readonly #script = new InputScript();
  #cookie = '';
  #tick: (() => void) | undefined;
  /** Browsers do not tick in step, and messages that arrive together are cheaper to read. */
  #dueAtMs = performance.now() + Math.random() * TICK_MS;

  constructor(origin: string, tally: Tally) {
    this.#origin = origin;
    this.#tally = tally;
  }

  /** Returns where the portal sends the player next, or nothing if it is too late to ask that. */
  async post(path: string, fields: Record<string, string> = {}): Promise<string | undefined> {
    const { statusCode, headers, body } = await request(this.#origin + path, {
      method: 'POST',
      headers: { cookie: this.#cookie, 'content-type': 'application/x-www-form-urlencoded' },
      body: String(new URLSearchParams(fields)),
    });
    await body.dump();
    if (statusCode !== 303 && statusCode !== 409) throw new Error(`${path} gave ${statusCode}`);
    this.#cookie ||= String(headers['set-cookie']).split(';')[0];
    return headers.location as string | undefined;
  }

  async openPage(room: string): Promise<void> {
    await once(this.#connect(`${room}/live`, [GZIP_SUBPROTOCOL]), 'message');
  }

  /** Plays until the arena's socket closes. */
  async play(room: string, knockedOut: () => void): Promise<void> {
    const socket = this.#connect(`${room}/socket`);
    const readView = lightsOutWire.viewReader();
    const batcher = new InputBatcher<Input>((batch) => {
      this.#tally.messages += 1;
      socket.send(encodeInputs(batch, lightsOutWire, out));
    });
    let view: View | undefined;
    let previous: Input | undefined;
    let ticks = 0;

    socket.on('message', (data: Buffer) => {
      const bytes = new ByteReader(data);
      if (bytes.u8() !== MESSAGE.frame) return;
      view = decodeFrame(bytes, readView).view;
      if (!view.me || view.seesAll) return knockedOut();
      this.#script.see(view);
      for (const event of view.events)
        if (event.kind === 'throw' && event.own) this.#tally.throws++;
    });
    this.#tick = () => {
      if (!view?.me || view.seesAll) return;
      if (++ticks % PING_EVERY === 0) socket.send(encodePing({ kind: 'ping', stamp: ticks }, out));
      const input = this.#script.next(view.me);
      batcher.offer(input, urgencyOf(input, previous, view.me));
      previous = input;
      if (view.phase === 'playing') this.#tally.ticksInPlay += 1;
    };
    await once(socket, 'close');
    this.#tick = undefined;
  }

  catchUp(nowMs: number): void {
    for (; this.#dueAtMs <= nowMs; this.#dueAtMs += TICK_MS) this.#tick?.();
  }

  #connect(path: string, subprotocols: string[] = []): WebSocket {
    const socket = new WebSocket(this.#origin + path, subprotocols, {
      headers: { cookie: this.#cookie },
    });
    return socket.once('upgrade', (response) => this.#tally.meter(response.socket));
  }
}
