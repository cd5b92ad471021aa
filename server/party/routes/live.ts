import type { FastifyInstance } from 'fastify';
import type { WebSocket } from 'ws';
import type { Player } from '../../../db/portal/players.ts';
import { keepAlive } from '../../arena/heartbeat.ts';
import { DROP_GRACE_MS } from '../../arena/protocol/silence.ts';
import { closeSocket } from '../../arena/socket.ts';
import { newStamp, stampForms } from '../../http/stamps.ts';
import type { Services } from '../../main/services.ts';
import type { Departure } from '../presence.ts';
import type { Room } from '../room.ts';
import { inviteTo } from './invite.ts';
import type { Render } from './regions.ts';
import { push, RoomFeed } from './room-feed.ts';
import { codeOf } from './visit.ts';

/** The socket that keeps a room's page up to date, as HTML for htmx to swap in. */
export async function liveRoutes(app: FastifyInstance, services: Services): Promise<void> {
  const { rooms, achievements, clock, config } = services;
  const render: Render = async (template, data) => services.templates.render(template, data);
  const feeds = new WeakMap<Room, RoomFeed>();

  function feedOf(room: Room): RoomFeed {
    const feed = feeds.get(room) ?? new RoomFeed(room, { render, achievements, log: app.log });
    feeds.set(room, feed);
    return feed;
  }

  async function bidFarewell(
    socket: WebSocket,
    player: Player | undefined,
    news: { code: string; why: Departure },
  ): Promise<void> {
    try {
      const farewell = { ...news, graceSeconds: DROP_GRACE_MS / 1000 };
      socket.send(stampForms(await render('party/push/farewell', farewell), newStamp(player)));
      closeSocket(socket, 'over');
    } catch (error) {
      app.log.error(error, 'A room page could not be updated');
      socket.terminate();
    }
  }

  // A banned player's page is told why on the socket, because it would retry a refusal.
  const options = { websocket: true, config: { isPlay: false } } as const;

  app.get('/rooms/:code/live', options, (socket, request) => {
    const code = codeOf(request);
    const { player } = request;
    const room = rooms.find(code);
    const member = room?.members.find(player?.id);
    const end = (why: Departure): void => void bidFarewell(socket, player, { code, why });

    // A page that comes back too late is told why. Refusing it would only make it try again.
    if (player?.bannedAt) return end('banned');
    if (!room) return end(rooms.wasShut(code) ? 'shut' : 'closed');
    if (!member) return end(player && room.members.isBarred(player.id) ? 'kicked' : 'dropped');

    const feed = feedOf(room);
    const page = { socket, member, invite: inviteTo(code, request, config) };
    const leave = room.presence.add(member, {
      changed: () => feed.changed(),
      cut(why) {
        feed.remove(page);
        end(why);
      },
    });
    socket.on('close', () => {
      feed.remove(page);
      leave();
    });
    // Script cannot see a websocket's own pings, so the page sends a message, and any answer will do.
    socket.on('message', () => push(socket, ''));
    keepAlive(socket, clock);
    return feed.add(page);
  });
}
