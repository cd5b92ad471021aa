import { createServer, type IncomingMessage, type Server } from 'node:http';
import websocket from '@fastify/websocket';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import fp from 'fastify-plugin';
import type { Clock } from '../platform/clock.ts';
import type { Config } from '../platform/config.ts';
import type { Metrics } from '../platform/metrics.ts';
import { Refusal } from '../platform/refusal.ts';
import { closeServer, limitSocket, MAX_MESSAGE_BYTES, Upgrade } from '../platform/sockets.ts';
import { dropFaultySocket } from './errors.ts';
import { addressOf } from './limits.ts';

export const MAX_SOCKETS = { perPlayer: 20, perAddress: 400 };

/** The only headers that go with a socket to another process. */
const HANDSHAKE_HEADER = /^(upgrade|sec-websocket-.*)$/;

const STRIPPED_UPGRADE =
  'A websocket request arrived without its Upgrade header, so lobbies and arenas cannot connect. Have the proxy use HTTP/1.1 and pass on Upgrade and Connection';

type HandOver = (request: FastifyRequest, upgrade: Upgrade) => void | Promise<void>;

declare module 'fastify' {
  interface FastifyInstance {
    /**
     * A route for a websocket that the portal does not serve itself. After every usual check,
     * `handOver` must give the upgrade away, close it, or throw a `Refusal`, which gets its status.
     */
    handOverSocket(url: string, handOver: HandOver): void;
  }
}

interface SocketServices {
  config: Config;
  clock: Clock;
  metrics: Metrics;
  stopPlay(): Promise<void>;
}

/** Websockets: those that the portal serves, those that it hands over, and how many may be open. */
export const sockets = fp<SocketServices>(async (app, { config, clock, metrics, stopPlay }) => {
  await app.register(websocket, {
    options: { maxPayload: MAX_MESSAGE_BYTES, server: websocketUpgradesOf(app) },
    // The plugin's own ending gives no reason, and waits 30 s for a peer.
    preClose: async () => void (await Promise.all([stopPlay(), closeServer(app.websocketServer)])),
    errorHandler: dropFaultySocket,
  });
  app.websocketServer.on('connection', (socket) => limitSocket(socket, clock, config.rateLimit));
  app.addHook('preParsing', explainStrippedUpgrade);

  const upgrades = new WeakMap<FastifyRequest, Upgrade>();
  const counts = new Map<number | string, number>();
  let openCount = 0;
  metrics.gauge('curfew_sockets', 'Open websockets.', () => openCount);

  function count(upgrade: Upgrade, holder: number | string, max: number, why: string): void {
    const held = counts.get(holder) ?? 0;
    if (held >= max) throw new Refusal('too-many', why);
    counts.set(holder, held + 1);
    upgrade.once('close', () => {
      const left = (counts.get(holder) ?? 0) - 1;
      if (left > 0) counts.set(holder, left);
      else counts.delete(holder);
    });
  }

  app.addHook('preHandler', async (request) => {
    if (!request.ws || request.socket.destroyed) return;
    const { perPlayer, perAddress } = MAX_SOCKETS;
    const upgrade = upgradeOf(request, config.rateLimit);
    if (request.player) {
      count(upgrade, request.player.id, perPlayer, 'You have too many games open. Close a tab.');
    }
    if (config.rateLimit) {
      count(upgrade, addressOf(request), perAddress, 'Your network has too many games open.');
    }
    upgrades.set(request, upgrade);
    openCount += 1;
    upgrade.once('close', () => {
      openCount -= 1;
    });
  });

  app.decorate('handOverSocket', function (this: FastifyInstance, url: string, handOver: HandOver) {
    // In a hook, because the websocket plugin would answer the request before any handler.
    async function preHandler(request: FastifyRequest, reply: FastifyReply): Promise<void> {
      if (!request.ws) return;
      const upgrade = upgrades.get(request);
      if (upgrade && !request.socket.destroyed) await handOver(request, upgrade);
      reply.hijack();
    }
    this.get(url, { preHandler }, (_request, reply) => reply.callNotFound());
  });
});

function upgradeOf(request: FastifyRequest, isRateLimited: boolean): Upgrade {
  const { raw, socket: tcp, server } = request;
  const headers = Object.fromEntries(
    Object.entries(raw.headers).filter(([name]) => HANDSHAKE_HEADER.test(name)),
  );
  return new Upgrade(tcp, { headers, isRateLimited }, (code, reason) =>
    server.websocketServer.handleUpgrade(raw, tcp, Buffer.alloc(0), (socket) => {
      server.websocketServer.emit('connection', socket, raw);
      socket.on('error', (error) => dropFaultySocket(error, socket, request));
      socket.close(code, reason);
    }),
  );
}

/** A browser hides a failed handshake's answer from the page, so the log has to name the cause. */
async function explainStrippedUpgrade({ ws, headers, log }: FastifyRequest): Promise<void> {
  if (ws || headers['sec-websocket-key'] === undefined) return;
  log.warn(STRIPPED_UPGRADE);
  throw new Refusal('invalid', `${STRIPPED_UPGRADE}.`);
}

/**
 * Node takes any request with an Upgrade header away from the router, even a mere offer of HTTP/2.
 * The returned server never listens, and is told only of the upgrades that are for websockets.
 */
function websocketUpgradesOf(app: FastifyInstance): Server {
  const { server } = app;
  const websockets = createServer();
  let isClosing = false;
  app.addHook('preClose', async () => {
    isClosing = true;
  });
  server.on('upgrade', (request, socket, rest) => {
    // Fastify would refuse it and leave it open, and the server would then never finish closing.
    if (isClosing) {
      socket.destroy();
      return;
    }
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

function headWithoutUpgrade(request: IncomingMessage): Buffer {
  const { method, url, httpVersion, headersDistinct } = request;
  const fields = Object.entries(headersDistinct)
    .filter(([name]) => name !== 'upgrade')
    .flatMap(([name, values = []]) => values.map((value) => `${name}: ${value}\r\n`));
  return Buffer.from(`${method} ${url} HTTP/${httpVersion}\r\n${fields.join('')}\r\n`, 'latin1');
}
