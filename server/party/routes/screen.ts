import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { closeSocket, keepAlive } from '../../arena/socket.ts';
import { readFields, trueOrFalse } from '../../http/fields.ts';
import { template } from '../../http/templates.ts';
import { BigScreen } from '../big-screen.ts';
import { feedOf, type Page, push } from '../feed.ts';
import { HostPowers } from '../host.ts';
import type { Screen } from '../regions.ts';
import type { Room } from '../room.ts';
import { MAX_ONLOOKERS } from '../roster.ts';
import { inviteTo } from './join.ts';
import { codeOf, memberPosts, type PartyServices } from './membership.ts';

const codeForm = z.object({ hidden: trueOrFalse('Hidden') });

interface PageModel {
  code: string;
  screen: Screen;
  joinHtml: string;
  styles: string[];
  scripts: string[];
}

const screenPage = template<PageModel>('party/big-screen/page');
const closedView = template('party/big-screen/closed');

/** A room's big screen, which needs no player and takes no seat. */
export async function screenRoutes(app: FastifyInstance, services: PartyServices): Promise<void> {
  const { rooms, templates, clock, config } = services;
  const arenaSockets = new WeakMap<Room, Set<unknown>>();

  app.get('/rooms/:code/screen', { config: { isPlay: true } }, (request, reply) => {
    const room = rooms.lookUp(codeOf(request));
    room.checkRoomForScreen();
    const view = new BigScreen(room, templates);
    // It is dressed for every game at once, because a reload would end its full screen and music.
    const looks = rooms.activities.map(({ look }) => look);
    return reply.page(screenPage, {
      code: room.code,
      screen: view.screen,
      joinHtml: view.join(inviteTo(room.code, request, config)).render(),
      styles: looks.flatMap(({ styles }) => styles),
      scripts: looks.flatMap(({ scripts }) => scripts),
    });
  });

  app.get('/rooms/:code/screen/live', { websocket: true }, (socket, request) => {
    const sayClosed = (): void => {
      push(socket, templates.render(closedView, {}));
      closeSocket(socket, 'over');
    };
    const room = rooms.find(codeOf(request));
    if (!room) return sayClosed();
    if (!room.hasRoomToWatch) return closeSocket(socket, 'full');

    const feed = feedOf(room, services);
    const invite = inviteTo(room.code, request, config);
    const page: Page = {
      socket,
      draw: () => new BigScreen(room, templates).screen,
      frame: () => ({ 'tv-join': new BigScreen(room, templates).join(invite) }),
    };
    const leave = room.addScreen({
      changed: () => feed.changed(),
      cut(why) {
        feed.remove(page);
        if (why === 'restarting') closeSocket(socket, 'stopping');
        else sayClosed();
      },
    });
    socket.on('close', () => {
      feed.remove(page);
      leave();
    });
    socket.on('message', () => push(socket, ''));
    keepAlive(socket, clock);
    feed.add(page);
  });

  app.handOverSocket('/rooms/:code/screen/socket', (request, upgrade) => {
    const room = rooms.lookUp(codeOf(request));
    const session = room.round?.session;
    if (!session?.watch) return closeSocket(upgrade, 'over');
    const open = arenaSockets.get(room) ?? new Set();
    if (open.size >= MAX_ONLOOKERS) return closeSocket(upgrade, 'full');
    arenaSockets.set(room, open.add(upgrade));
    upgrade.on('close', () => open.delete(upgrade));
    session.watch(upgrade);
  });

  memberPosts(app, rooms)('screen/code', ({ room, member }, { body }) => {
    const { hidden } = readFields(codeForm, body);
    new HostPowers(room, member).hideCode(hidden);
    return hidden ? 'The big screen hides the code.' : 'The big screen shows the code.';
  });
}
