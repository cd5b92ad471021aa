import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { closeSocket, keepAlive } from '../../arena/socket.ts';
import { newStamp, stampForms } from '../../http/stamps.ts';
import { template } from '../../http/templates.ts';
import type { Look } from '../activity.ts';
import { push, RoomFeed } from '../feed.ts';
import { type Departure, PLACE_KEPT_MS } from '../presence.ts';
import type { Room } from '../room.ts';
import type { RoomContext } from '../screens.ts';
import { inviteTo } from './join.ts';
import { codeOf, membershipOf, type PartyServices } from './membership.ts';

const liveQuery = z.object({ game: z.string() });

const farewell = template<RoomContext & { why: Departure; keptMinutes: number }>(
  'party/push/farewell',
);

/** A room's sockets: one keeps its page up to date, and the other is for its game. */
export async function liveRoutes(app: FastifyInstance, services: PartyServices): Promise<void> {
  const { rooms, templates, clock, config, log } = services;
  const feeds = new WeakMap<Room, RoomFeed>();

  function feedOf(room: Room): RoomFeed {
    const feed = feeds.get(room) ?? new RoomFeed(room, services);
    feeds.set(room, feed);
    return feed;
  }

  /** A page names its game, unless that is the first, because its room may have gone. */
  function lookOfPage({ query }: FastifyRequest): Look | undefined {
    const game = liveQuery.safeParse(query).data?.game;
    const looks = rooms.activities.map(({ look }) => look);
    return looks.find((look) => look.game.id === game) ?? looks[0];
  }

  // A banned player's page is told why on the socket, because it would retry a refusal.
  const options = { websocket: true, config: { isPlay: false } } as const;

  app.get('/rooms/:code/live', options, (socket, request) => {
    const code = codeOf(request);
    const { player } = request;
    const room = rooms.find(code);
    const member = room?.roster.find(player?.id);
    const look = room?.look ?? lookOfPage(request);
    if (!look) return closeSocket(socket, 'over');

    const end = (why: Departure): void => {
      const model = { code, look, why, keptMinutes: PLACE_KEPT_MS / 60_000 };
      sendLast(socket, () => stampForms(templates.render(farewell, model), newStamp(player)));
    };

    // A page that comes back too late is told why. Refusing it would only make it try again.
    if (player?.bannedAt) return end('banned');
    if (!room) return end(rooms.wasShut(code) ? 'shut' : 'closed');
    if (!member) return end(player && room.roster.isBarred(player.id) ? 'kicked' : 'dropped');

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
    feed.add(page);
  });

  app.handOverSocket('/rooms/:code/socket', (request, upgrade) => {
    const { room, member } = membershipOf(request, rooms);
    const session = room.round?.session;
    const cut = (): void => closeSocket(upgrade, 'over');
    if (!session?.connect) return cut();
    upgrade.on('close', room.presence.add(member, { cut }));
    session.connect(member, upgrade);
  });

  /** Never throws, so that one page's fault does not stop a room from closing the others. */
  function sendLast(socket: WebSocket, render: () => string): void {
    try {
      socket.send(render());
      closeSocket(socket, 'over');
    } catch (error) {
      log.error(error, 'A room page could not be updated');
      socket.terminate();
    }
  }
}
