import websocket from '@fastify/websocket';
import type { FastifyRequest } from 'fastify';
import fp from 'fastify-plugin';
import type { WebSocket } from 'ws';
import { closeSocket } from '../arena/socket.ts';
import type { Services } from '../main/services.ts';
import type { Clock } from '../platform/clock.ts';
import { Refusal } from '../platform/refusal.ts';
import { dropFaultySocket } from './errors.ts';
import { addressOf } from './limits.ts';
import { closeSockets } from './shutdown.ts';
import { explainStrippedUpgrades, websocketUpgradesOf } from './upgrades.ts';

const MAX_MESSAGE_BYTES = 1024;
/** A page sends 61 a second at the very most, but a held-up network delivers them in a heap. */
export const MESSAGE_RATE = { max: 2000, windowMs: 10_000 };
export const MAX_SOCKETS = { perPlayer: 20, perAddress: 400 };
/** A reader this far behind is cut off. */
export const MAX_BACKLOG_BYTES = 256 * 1024;

/** Websockets, and the limits that hold for every one of them. */
export const sockets = fp<Services>(async (app, services) => {
  const { config, clock } = services;
  await app.register(websocket, {
    options: { maxPayload: MAX_MESSAGE_BYTES, server: websocketUpgradesOf(app) },
    preClose: () => closeSockets(app, services),
    errorHandler: dropFaultySocket,
  });
  explainStrippedUpgrades(app);

  app.websocketServer.on('connection', (socket) => {
    // `ws` answers every ping by itself, whether or not the answers are being read.
    socket.on('ping', () => socket.bufferedAmount > MAX_BACKLOG_BYTES && socket.terminate());
    if (config.rateLimit) limitMessages(socket, clock);
  });

  const open = new Map<number | string, number>();

  function hold(request: FastifyRequest, holder: number | string, max: number, why: string): void {
    const count = open.get(holder) ?? 0;
    if (count >= max) throw new Refusal('too-many', why);
    open.set(holder, count + 1);
    request.socket.once('close', () => {
      const left = (open.get(holder) ?? 0) - 1;
      if (left > 0) open.set(holder, left);
      else open.delete(holder);
    });
  }

  app.addHook('preHandler', async (request) => {
    if (!request.ws || request.socket.destroyed) return;
    const { perPlayer, perAddress } = MAX_SOCKETS;
    if (request.player) {
      hold(request, request.player.id, perPlayer, 'You have too many games open. Close a tab.');
    }
    if (config.rateLimit) {
      hold(request, addressOf(request), perAddress, 'Your network has too many games open.');
    }
  });
});

/** This runs for every input, so it only counts, and reads the clock once the count is spent. */
function limitMessages(socket: WebSocket, clock: Clock): void {
  let left = MESSAGE_RATE.max;
  let sinceMs = clock.monotonic();

  function count(): void {
    left -= 1;
    if (left >= 0) return;
    const nowMs = clock.monotonic();
    if (socket.readyState !== socket.OPEN) socket.terminate();
    else if (nowMs - sinceMs < MESSAGE_RATE.windowMs) closeSocket(socket, 'tooFast');
    left = MESSAGE_RATE.max;
    sinceMs = nowMs;
  }

  socket.on('message', count).on('ping', count).on('pong', count);
}
