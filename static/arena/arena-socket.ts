import type { ArenaWire, Viewer } from '../../server/arena/protocol/arena-game.ts';
import { ByteReader, ByteWriter } from '../../server/arena/protocol/bytes.ts';
import {
  ASK_PORTAL,
  decodeFrame,
  decodeGreeting,
  decodePingStamp,
  encodeInputs,
  encodePing,
  type Frame,
  type InputBatch,
  MESSAGE,
  PROTOCOL_VERSION,
} from '../../server/arena/protocol/messages.ts';
import type { Patience } from '../../server/arena/protocol/silence.ts';
import type { Clock } from './link.ts';
import { Link, type OpenSocket } from './link.ts';

export interface ArenaListener<View> {
  /** Each new socket starts afresh: inputs are numbered from 1, and the tick may have jumped. */
  onGreeting(viewer: Viewer): void;
  onFrame(frame: Frame<View>): void;
}

/** A round trip is shown for at least this long, however often it is timed, so that it can be read. */
const PING_SHOWN_MS = 1500;

/** A link that speaks the arena protocol: it sends inputs, and receives frames. */
export class ArenaSocket<Input, View> extends Link<ArrayBuffer | string> {
  readonly #wire: ArenaWire<Input, View>;
  readonly #listener: ArenaListener<View>;
  readonly #out = new ByteWriter(1024);
  #readView: (bytes: ByteReader) => View;
  #roundTrip: { ms: number; timedAtMs: number } | undefined;

  constructor(
    open: OpenSocket,
    wire: ArenaWire<Input, View>,
    clock: Clock,
    listener: ArenaListener<View>,
    patience?: Patience,
  ) {
    super(open, clock, patience);
    this.#wire = wire;
    this.#listener = listener;
    this.#readView = wire.viewReader();
    this.connect();
  }

  /** A recent round trip on this socket. */
  get pingMs(): number | undefined {
    return this.state === 'live' && !this.isQuiet ? this.#roundTrip?.ms : undefined;
  }

  send(batch: InputBatch<Input>): void {
    this.transmit(encodeInputs(batch, this.#wire, this.#out));
  }

  protected receive(message: ArrayBuffer | string): void {
    if (message === ASK_PORTAL) this.reopen();
    else if (typeof message === 'string') this.moveTo(new WebSocket(message));
    else this.#read(new ByteReader(new Uint8Array(message)));
  }

  protected ping(): void {
    this.transmit(encodePing({ kind: 'ping', stamp: this.#stamp() }, this.#out));
  }

  #read(bytes: ByteReader): void {
    const kind = bytes.u8();
    if (kind === MESSAGE.greeting) {
      this.#receiveGreeting(bytes);
    } else if (kind === MESSAGE.frame) {
      this.resetBackoff();
      this.#listener.onFrame(decodeFrame(bytes, this.#readView));
    } else if (kind === MESSAGE.pong) {
      this.#recordRoundTrip(decodePingStamp(bytes));
    }
  }

  #receiveGreeting(bytes: ByteReader): void {
    const { protocolVersion, gameVersion, viewer } = decodeGreeting(bytes);
    if (protocolVersion !== PROTOCOL_VERSION || gameVersion !== this.#wire.version) {
      this.disconnect('outdated');
      return;
    }
    this.#readView = this.#wire.viewReader();
    this.#roundTrip = undefined;
    this.setState('live');
    this.#listener.onGreeting(viewer);
    this.ping();
  }

  #recordRoundTrip(sentAtMs: number): void {
    const nowMs = this.#stamp();
    if (this.#roundTrip && nowMs - this.#roundTrip.timedAtMs < PING_SHOWN_MS) return;
    this.#roundTrip = { ms: (nowMs - sentAtMs) >>> 0, timedAtMs: nowMs };
  }

  #stamp(): number {
    return Math.round(this.clock.monotonic());
  }
}
