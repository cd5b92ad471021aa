import type { FastifyInstance } from 'fastify';
import { keepAlive } from '../../play/arena/heartbeat.ts';
import { roomView } from '../../play/rooms/room-view.ts';
import type { Services } from '../../services.ts';
import { inviteTo } from './invite.ts';
import { PageFeed } from './page-feed.ts';
import { codeOf } from './visit.ts';

/** The socket that keeps a room's page up to date, as HTML for htmx to swap in. */
export async function liveRoutes(app: FastifyInstance, services: Services): Promise<void> {
  const { rooms, achievements, clock, config } = services;

  app.get('/rooms/:code/live', { websocket: true }, (socket, request) => {
    const code = codeOf(request);
    const { player } = request;
    const feed = new PageFeed(socket, (template, data) => app.view(template, data), request.log);
    const room = rooms.find(code);
    const member = room?.members.find(player?.id);

    // A page that comes back too late is told why. Refusing it would only make it try again.
    if (player?.bannedAt) return feed.end(code, 'banned');
    if (!room) return feed.end(code, rooms.wasShut(code) ? 'shut' : 'closed');
    if (!member) {
      return feed.end(code, player && room.members.isBarred(player.id) ? 'kicked' : 'dropped');
    }

    const invite = inviteTo(code, request, config);
    const changed = (): void =>
      feed.update(() => ({
        ...roomView(room, member),
        invite,
        unlocked: achievements.takeNews(member.playerId),
      }));
    socket.on('close', room.presence.add(member, { changed, cut: (why) => feed.end(code, why) }));
    keepAlive(socket, clock);
    return changed();
  });
}
