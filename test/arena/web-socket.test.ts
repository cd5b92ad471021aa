import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket, { WebSocketServer } from 'ws';
import { ArenaWebSocket } from '../../server/arena/web-socket.ts';

async function connect() {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${(server.address() as { port: number }).port}`);
  const received = [];
  client.on('message', (data, isBinary) => received.push(isBinary && data));
  const [socket, request] = await once(server, 'connection');
  return { socket: new ArenaWebSocket(socket, request.socket), client, received };
}

test('messages of every size arrive whole and in order, and none after the close', async () => {
  const { socket, client, received } = await connect();
  const messages = [1, 125, 126, 40, 70_000, 2].map((size) => Buffer.alloc(size, size));
  for (const message of messages) socket.send(message);
  socket.close(4001, 'over');
  socket.send(Buffer.of(9));
  const [code] = await once(client, 'close');
  expect([code, received]).toEqual([4001, messages]);
});

test('only the latest message waits, and it leaves by itself', async () => {
  const { socket, client, received } = await connect();
  for (let count = 0; count < 20; count++) socket.send(Buffer.alloc(50));
  expect(socket.bufferedAmount).toBe(50);
  while (received.length < 20) await once(client, 'message');
  expect(socket.bufferedAmount).toBe(0);
  client.terminate();
});
