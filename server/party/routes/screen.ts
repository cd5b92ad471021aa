import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { closeSocket } from '../../arena/socket.ts';
import { REFUSAL_STATUS } from '../../http/errors.ts';
import { readFields, trueOrFalse } from '../../http/fields.ts';
import { inviteToRoom } from '../../http/shared-origin.ts';
import { template } from '../../http/templates.ts';
import { usesTls } from '../../http/token-cookie.ts';
import { randomToken } from '../../platform/random.ts';
import { Refusal } from '../../platform/refusal.ts';
import { hasRoomToWatch, mayOpenScreen } from '../admission.ts';
import { HostPowers } from '../host.ts';
import { BigScreen } from '../pages/big-screen.ts';
import { feedOf, type Page, push } from '../pages/feed.ts';
import { Heartbeats } from '../pages/heartbeats.ts';
import type { Screen } from '../regions.ts';
import type { Room } from '../room.ts';
import { MAX_ONLOOKERS } from '../roster.ts';
import { codeOf, memberPosts, type PartyServices } from './membership.ts';

const TOKEN_COOKIE = 'curfew_screen';
const TOKEN_LIFE_SECONDS = 24 * 3600;
const ASK_AGAIN_SECONDS = 4;

const approvalForm = z.object({ number: z.string().default('') });
const codeForm = z.object({ hidden: trueOrFalse('Hidden') });

interface PageModel {
  code: string;
  screen: Screen;
  joinHtml: string;
  styles: string[];
  scripts: string[];
}

const screenPage = template<PageModel>('party/big-screen/page');
const waitingPage = template<{ number: string }>('party/big-screen/waiting');
const wayOut = template<{ to: string }>('party/push/way-out');
const closedView = template('party/big-screen/closed');

/** A room's big screen, which needs no player and takes no seat. */
export async function screenRoutes(app: FastifyInstance, services: PartyServices): Promise<void> {
  const { rooms, templates, clock, config } = services;
  const heartbeats = new Heartbeats(clock);
  const arenaSockets = new WeakMap<Room, Set<unknown>>();
  /** For each open socket of a room's screens, what closes it if it may watch no longer. */
  const checks = new WeakMap<Room, Set<() => void>>();

  function checkOnDismissal(
    room: Room,
    socket: { on(event: 'close', listener: () => void): unknown },
    check: () => void,
  ): void {
    checks.set(room, (checks.get(room) ?? new Set<() => void>()).add(check));
    socket.on('close', () => checks.get(room)?.delete(check));
  }

  /** Tells this browser from other screens. It makes no player of it. */
  function issueToken(reply: FastifyReply): string {
    const token = reply.request.cookies[TOKEN_COOKIE] ?? randomToken(16);
    reply.setCookie(TOKEN_COOKIE, token, {
      path: '/rooms',
      httpOnly: true,
      sameSite: 'lax',
      secure: usesTls(reply.request, config),
      maxAge: TOKEN_LIFE_SECONDS,
    });
    return token;
  }

  app.get('/rooms/:code/screen', { config: { isPlay: true } }, (request, reply) => {
    const room = rooms.lookUp(codeOf(request));
    if (room.roster.isBarred(request.player?.id))
      throw new Refusal('forbidden', 'The host removed you from this room.');
    const token = issueToken(reply);
    if (!mayWatch(request, room)) {
      reply.code(REFUSAL_STATUS.forbidden).header('refresh', ASK_AGAIN_SECONDS);
      return reply.page(waitingPage, { number: room.screenPasses.ask(token) });
    }
    if (!hasRoomToWatch(room)) {
      throw new Refusal('conflict', 'This room has all the screens and onlookers it can hold.');
    }
    const view = new BigScreen(room, templates);
    // It loads every game's styles and scripts, because a reload would end its full screen and music.
    const looks = rooms.activities.map(({ look }) => look);
    return reply.page(screenPage, {
      code: room.code,
      screen: view.screen,
      joinHtml: view.join(inviteToRoom(room.code, request, config)).render(),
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
    const turnAway = (): void => {
      push(socket, templates.render(wayOut, { to: `/rooms/${room.code}/screen` }));
      closeSocket(socket, 'over');
    };
    if (!mayWatch(request, room)) return turnAway();
    if (!hasRoomToWatch(room)) return closeSocket(socket, 'full');
    // Like an onlooker, a screen that was on before the room was locked may come back.
    const token = request.cookies[TOKEN_COOKIE];
    if (token && !room.screenPasses.has(token)) {
      room.screenPasses.admit(token);
      room.store();
    }

    const feed = feedOf(room, services);
    const invite = inviteToRoom(room.code, request, config);
    const page: Page = {
      socket,
      draw: () => new BigScreen(room, templates).screen,
      frame: () => ({ 'tv-join': new BigScreen(room, templates).join(invite) }),
    };
    const leave = room.presence.addScreen({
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
    checkOnDismissal(room, socket, () => {
      if (!mayWatch(request, room)) turnAway();
    });
    heartbeats.follow(socket);
    feed.add(page);
  });

  app.handOverSocket('/rooms/:code/screen/socket', (request, upgrade) => {
    const room = rooms.lookUp(codeOf(request));
    const session = room.round?.session;
    if (!session?.watch || !mayWatch(request, room)) return closeSocket(upgrade, 'over');
    const open = arenaSockets.get(room) ?? new Set();
    if (open.size >= MAX_ONLOOKERS) return closeSocket(upgrade, 'full');
    arenaSockets.set(room, open.add(upgrade));
    upgrade.on('close', () => open.delete(upgrade));
    checkOnDismissal(room, upgrade, () => {
      if (!mayWatch(request, room)) closeSocket(upgrade, 'over');
    });
    session.watch(upgrade);
  });

  const post = memberPosts(app, rooms);

  post('screen/approve', ({ room, member }, { body }) => {
    new HostPowers(room, member).approveScreen(readFields(approvalForm, body).number);
    return 'That screen will come on in a moment.';
  });

  post('screen/dismiss', ({ room, member }) => {
    new HostPowers(room, member).dismissScreens();
    for (const check of checks.get(room) ?? []) check();
    return 'The screens are off, but for any in a member’s own browser.';
  });

  post('screen/code', ({ room, member }, { body }) => {
    const { hidden } = readFields(codeForm, body);
    new HostPowers(room, member).hideCode(hidden);
    return hidden ? 'The big screen hides the code.' : 'The big screen shows the code.';
  });
}

function mayWatch({ player, cookies }: FastifyRequest, room: Room): boolean {
  return mayOpenScreen(room, player?.id, cookies[TOKEN_COOKIE]);
}
