import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { FastifyInstance } from 'fastify';
import { Refusal } from '../platform/refusal.ts';

const STRIPPED_UPGRADE =
  'A websocket request arrived without its Upgrade header, so lobbies and arenas cannot connect. Have the proxy use HTTP/1.1 and pass on Upgrade and Connection';

/**
 * Node takes any request with an Upgrade header away from the router, even a mere offer of HTTP/2.
 * The returned server never listens, and is told only of the upgrades that are for websockets.
 */
export function websocketUpgradesOf({ server }: FastifyInstance): Server {
  const websockets = createServer();
  server.on('upgrade', (request, socket, rest) => {
    if (request.headers.upgrade?.toLowerCase() === 'websocket') {
      websockets.emit('upgrade', request, socket, rest);
      return;
    }
    // The offer is declined by reading the connection again as if it had not been made.
    socket.unshift(Buffer.concat([headWithoutUpgrade(request), rest]));
    server.emit('connection', socket);
  });
  return websockets;
}

/** A browser hides a failed handshake's answer from the page, so the log has to name the cause. */
export function explainStrippedUpgrades(app: FastifyInstance): void {
  app.addHook('preParsing', async ({ ws, headers, log }) => {
    if (ws || headers['sec-websocket-key'] === undefined) return;
    log.warn(STRIPPED_UPGRADE);
    throw new Refusal('invalid', `${STRIPPED_UPGRADE}.`);
  });
}

function headWithoutUpgrade({
  method,
  url,
  httpVersion,
  headersDistinct,
}: IncomingMessage): Buffer {
  const fields = Object.entries(headersDistinct)
    .filter(([name]) => name !== 'upgrade')
    .flatMap(([name, values = []]) => values.map((value) => `${name}: ${value}\r\n`));
  return Buffer.from(`${method} ${url} HTTP/${httpVersion}\r\n${fields.join('')}\r\n`, 'latin1');
}
