import { gzipSync } from 'node:zlib';
import type { WebSocket } from 'ws';
import { GZIP_SUBPROTOCOL } from '../../arena/protocol/messages.ts';
import { newToasts } from '../../http/rendering.ts';
import { template } from '../../http/templates.ts';
import { MAX_BACKLOG_BYTES } from '../../platform/sockets.ts';
import type { Portal } from '../../portal/portal.ts';
import { changesBetween, RegionRenderer, type Regions, type Screen } from '../regions.ts';
import type { Room } from '../room.ts';
import { LOBBY_ID, RoomScreens } from './screens.ts';

/** An open page of a room. */
export interface Page {
  socket: WebSocket;
  draw(screens: RoomScreens): Screen;
  /** Regions outside the screen, which stay when it is replaced. */
  frame?(screens: RoomScreens): Regions;
  /** Whose new achievements the page announces. */
  playerId?(): number;
}

interface Shown {
  screenId: string;
  regions: Regions<string>;
  frame: Regions<string>;
}

type FeedServices = Pick<Portal, 'templates' | 'achievements' | 'log'>;

const newScreen = template<{ screen: Screen }>('party/push/screen');

/** Anything shorter fits in a packet or two as it is. */
const GZIP_FROM_LENGTH = 2000;
/** A quick one, since a whole party changes screen at once. */
const GZIP_LEVEL = 3;

/** A page that is too far behind is cut off, and catches up in one message when it reconnects. */
export function push(socket: WebSocket, html: string): void {
  if (socket.bufferedAmount > MAX_BACKLOG_BYTES) socket.terminate();
  else if (html.length < GZIP_FROM_LENGTH || socket.protocol !== GZIP_SUBPROTOCOL)
    socket.send(html);
  else socket.send(gzipSync(html, { level: GZIP_LEVEL }));
}

const feeds = new WeakMap<Room, RoomFeed>();

/** A page's `Client` must call the feed's `changed`. */
export function feedOf(room: Room, services: FeedServices): RoomFeed {
  const feed = feeds.get(room) ?? new RoomFeed(room, services);
  feeds.set(room, feed);
  return feed;
}

/** Sends each of a room's pages whatever differs from what it last got, as HTML for htmx. */
class RoomFeed {
  readonly #room: Room;
  readonly #services: FeedServices;
  readonly #renderer = new RegionRenderer();
  readonly #pages = new Map<Page, Shown | undefined>();
  #isPassQueued = false;

  constructor(room: Room, services: FeedServices) {
    this.#room = room;
    this.#services = services;
  }

  add(page: Page): void {
    this.#pages.set(page, undefined);
    this.changed();
  }

  remove(page: Page): void {
    this.#pages.delete(page);
  }

  /** The room is looked at when the pass has its turn, so a burst of changes makes one message. */
  changed(): void {
    if (this.#isPassQueued) return;
    this.#isPassQueued = true;
    queueMicrotask(() => {
      this.#isPassQueued = false;
      try {
        this.#updatePages();
      } catch (error) {
        this.#services.log.error(error, 'A room page could not be updated');
        for (const { socket } of this.#pages.keys()) socket.terminate();
      }
    });
  }

  #updatePages(): void {
    const screens = new RoomScreens(this.#room, this.#services.templates);
    this.#renderer.beginPass();
    for (const page of this.#pages.keys()) {
      this.#update(page, page.draw(screens), page.frame?.(screens) ?? {});
    }
  }

  #update(page: Page, screen: Screen, around: Regions): void {
    const { templates, achievements } = this.#services;
    const shown = this.#pages.get(page);
    if (!shown) this.#renderer.forget(screen.regions);
    const regions = this.#renderer.render(screen.regions);
    const isNewScreen = shown?.screenId !== screen.id;
    const render = (): string => screen.render(regions);
    let html = isNewScreen ? templates.render(newScreen, { screen: { ...screen, render } }) : '';
    // A page that has just connected may have the right screen already, with anything in it.
    if (!shown || !isNewScreen) html += changesBetween(shown?.regions ?? {}, regions);
    const frame = this.#renderer.render(around);
    html += changesBetween(shown?.frame ?? {}, frame);
    // Nothing is unlocked in the lobby, so a line of chat need not ask the database.
    if (page.playerId && (isNewScreen || !screen.id.startsWith(LOBBY_ID))) {
      const unlocked = achievements.takeNews(page.playerId());
      if (unlocked.length > 0) html += templates.render(newToasts, { unlocked });
    }
    this.#pages.set(page, { screenId: screen.id, regions, frame });
    if (html) push(page.socket, html);
  }
}
