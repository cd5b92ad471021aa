import { InputQueue } from './input-queue.ts';
import {
  type ArenaWire,
  type Look,
  ticksIn,
  type Viewer,
  type ViewWriter,
} from './protocol/arena-game.ts';
import { ByteReader, ByteWriter } from './protocol/bytes.ts';
import {
  type CloseReason,
  decodeInputs,
  decodePingStamp,
  encodeFrame,
  encodeGreeting,
  encodePing,
  FRAME_HEADER_BYTES,
  FRAME_STAMP_BYTES,
  MESSAGE,
  PROTOCOL_VERSION,
} from './protocol/messages.ts';
import { closeSocket, type Socket } from './socket.ts';

/** A reader with more than this unsent gets nothing new. */
export const MAX_UNSENT_BYTES = 32 * 1024;
export const MAX_TICKS_BEHIND = ticksIn(5);
/** News that the page has predicted is confirmed this often, unless other news comes sooner. */
const CONFIRM_EVERY_TICKS = ticksIn(0.15);

/** Every message is built here, then copied out for its socket. */
const scratch = new ByteWriter(64 * 1024);

/** Speaks the protocol on one socket. */
export class Connection<Input, View> {
  readonly viewer: Viewer;
  readonly inputs = new InputQueue<Input>();
  readonly #socket: Socket;
  readonly #wire: ArenaWire<Input, View>;
  readonly #writeView: ViewWriter<View>;
  readonly #onGone: () => void;
  #lastFrame: Uint8Array = new Uint8Array();
  #isFrameWaiting = false;
  #lookedAtTick = -Infinity;
  #sentAtTick = -Infinity;
  #behindSinceTick: number | undefined;
  #open = true;

  /** `onGone` is called once, whichever side ends the connection. */
  constructor(viewer: Viewer, socket: Socket, wire: ArenaWire<Input, View>, onGone: () => void) {
    this.viewer = viewer;
    this.#socket = socket;
    this.#wire = wire;
    this.#writeView = wire.viewWriter();
    this.#onGone = onGone;
    socket.on('message', (data, isBinary) => this.#receive(data, isBinary));
    socket.on('close', () => this.#leave());
    const greeting = { protocolVersion: PROTOCOL_VERSION, gameVersion: wire.version, viewer };
    this.#send(encodeGreeting(greeting, scratch));
  }

  /** Makes a frame for `flush` to send, unless it says nothing new or the reader is behind. */
  offerFrame(tick: number, look: Look<View>): void {
    if (this.#isBehind) {
      this.#behindSinceTick ??= tick;
      if (tick - this.#behindSinceTick >= MAX_TICKS_BEHIND) this.close('tooSlow');
      return;
    }
    this.#behindSinceTick = undefined;
    const view = look(this.viewer, tick - this.#lookedAtTick);
    const lastInput = this.inputs.lastTaken;
    const mayWait = tick - this.#sentAtTick < CONFIRM_EVERY_TICKS;
    const frame = encodeFrame({ tick, lastInput, view }, this.#writeView, scratch, mayWait);
    if (frame.length === FRAME_HEADER_BYTES) return;
    this.#lookedAtTick = tick;
    if (saysTheSame(frame, this.#lastFrame)) return;
    this.#lastFrame = Buffer.from(frame);
    this.#sentAtTick = tick;
    this.#isFrameWaiting = true;
  }

  /** Call after each offer: a frame builds on the one before it. */
  flush(): void {
    if (!this.#isFrameWaiting) return;
    this.#isFrameWaiting = false;
    this.#socket.send(this.#lastFrame);
  }

  close(reason: CloseReason): void {
    this.flush();
    closeSocket(this.#socket, reason);
    this.#leave();
  }

  get #isBehind(): boolean {
    return this.#socket.bufferedAmount > MAX_UNSENT_BYTES;
  }

  #send(message: Uint8Array): void {
    this.#socket.send(Buffer.from(message));
  }

  #receive(data: unknown, isBinary: boolean): void {
    if (!this.#open) return;
    try {
      if (!isBinary || !(data instanceof Uint8Array)) throw new TypeError('Messages are binary');
      this.#read(new ByteReader(data));
    } catch {
      this.close('malformed');
    }
  }

  #read(bytes: ByteReader): void {
    const kind = bytes.u8();
    if (kind === MESSAGE.inputs) {
      this.inputs.add(decodeInputs(bytes, this.#wire));
    } else if (kind === MESSAGE.ping) {
      const stamp = decodePingStamp(bytes);
      if (!this.#isBehind) this.#send(encodePing({ kind: 'pong', stamp }, scratch));
    } else {
      throw new RangeError(`A client has no message of kind ${kind}`);
    }
  }

  #leave(): void {
    if (!this.#open) return;
    this.#open = false;
    this.#onGone();
  }
}

function saysTheSame(frame: Uint8Array, previous: Uint8Array): boolean {
  if (frame.length !== previous.length) return false;
  for (let index = FRAME_STAMP_BYTES; index < frame.length; index++) {
    if (frame[index] !== previous[index]) return false;
  }
  return true;
}
