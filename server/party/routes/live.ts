import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import type { CloseReason } from '../../arena/protocol/messages.ts';
import { closeSocket } from '../../arena/socket.ts';
import { readFields } from '../../http/fields.ts';
import { inviteToRoom } from '../../http/shared-origin.ts';
import { newStamp, stampForms } from '../../http/stamps.ts';
import { template } from '../../http/templates.ts';
import type { Look } from '../activity.ts';
import { NIGHTS_PATH } from '../night.ts';
import { feedOf, type Page } from '../pages/feed.ts';
import { Heartbeats } from '../pages/heartbeats.ts';
import type { RoomContext } from '../pages/screens.ts';
import { type Departure, PLACE_KEPT_MS } from '../presence.ts';
import { codeOf, membershipOf, type PartyServices } from './membership.ts';

/** A room's page says which game's styles it has, and a game's own page gives its path. */
const liveQuery = z.object({
  game: z.string().optional().catch(undefined),
  at: z.string().optional().catch(undefined),
});

const wayOut = template<{ to: string }>('party/push/way-out');

const farewell = template<RoomContext & { why: Departure; keptMinutes: number }>(
  'party/push/farewell',
);

/** A room's sockets: one keeps its page up to date, and the other is for its game. */
export async function liveRoutes(app: FastifyInstance, services: PartyServices): Promise<void> {
  const { rooms, templates, clock, config, log } = services;
  const heartbeats = new Heartbeats(clock);

  /** A page names its game, because its room may have gone. */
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

    const { game, at } = readFields(liveQuery, request.query);
    const roomPath = `/rooms/${encodeURIComponent(code)}`;
    // A night's results outlast their room, and reading them is as good as being in its lobby.
    const isAtResults = at?.startsWith(`${NIGHTS_PATH}/`) ?? false;

    const end = (why: Departure): void => {
      const model = { code, look, why, keptMinutes: PLACE_KEPT_MS / 60_000 };
      const isRestart = why === 'restarting';
      sendLast(socket, isRestart ? 'stopping' : 'over', () => {
        // A game on a node plays on without the portal, so its screen must stay.
        if (isRestart && member && room?.placeOf(member).at === 'room') return '';
        if (at === undefined)
          return stampForms(templates.render(farewell, model), newStamp(player));
        return isRestart || isAtResults ? '' : templates.render(wayOut, { to: roomPath });
      });
    };

    // A page that comes back too late is told why. Refusing it would only make it try again.
    if (player?.bannedAt) return end('banned');
    if (!room) return end(rooms.wasShut(code) ? 'shut' : 'closed');
    if (!member) return end(room.roster.isBarred(player?.id) ? 'kicked' : 'dropped');

    /** A page that lacks the game's styles and scripts is loaded again. */
    const destination = (): string | undefined => {
      const path = room.pathFor(member);
      if (isAtResults) return room.placeOf(member).at === 'lobby' ? undefined : path;
      const hasGamesAssets = game === undefined || game === (room.look.game?.id ?? '');
      return path === (at ?? roomPath) && hasGamesAssets ? undefined : path;
    };

    const feed = feedOf(room, services);
    const invite = inviteToRoom(code, request, config);
    const page: Page = {
      socket,
      draw: (screens) =>
        at === undefined ? screens.screenFor(member, invite) : screens.rivalsFor(member),
      frame: (screens) => ({
        'room-desk': screens.deskFor(member),
        'room-onward': screens.onward(destination()),
      }),
      ...(at === undefined && { playerId: () => member.playerId }),
    };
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
    heartbeats.follow(socket);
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
  function sendLast(socket: WebSocket, why: CloseReason, render: () => string): void {
    try {
      socket.send(render());
      closeSocket(socket, why);
    } catch (error) {
      log.error(error, 'A room page could not be updated');
      socket.terminate();
    }
  }
}
