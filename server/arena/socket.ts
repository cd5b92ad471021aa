import { CLOSE, type CloseReason } from './protocol/messages.ts';

/** The part of a `ws` socket that play needs. */
export interface Socket {
  readonly bufferedAmount: number;
  send(data: Uint8Array): void;
  ping(): void;
  close(code: number, reason: string): void;
  terminate(): void;
  on(event: 'message', listener: (data: unknown, isBinary: boolean) => void): unknown;
  on(event: 'pong' | 'close', listener: () => void): unknown;
}

export function closeSocket(socket: Pick<Socket, 'close'>, reason: CloseReason): void {
  socket.close(CLOSE[reason], reason);
}
