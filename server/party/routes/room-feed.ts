import type { WebSocket } from 'ws';
import type { Log } from '../../platform/log.ts';
import { MAX_BACKLOG_BYTES } from '../../platform/sockets.ts';
import type { Achievements } from '../../portal/achievements/achievements.ts';
import type { Member } from '../members.ts';
import type { Room } from '../room.ts';
import { type RoomView, roomViews } from '../room-view.ts';
import type { Invite } from './invite.ts';
import { changesBetween, RegionRenderer, type Regions, type Render } from './regions.ts';

/** An open page of a room. */
export interface Page {
  socket: WebSocket;
  member: Member;
  invite: Invite;
}

interface Shown {
  screen: string;
  regions: Regions;
}

interface FeedNeeds {
  render: Render;
  achievements: Pick<Achievements, 'takeNews'>;
  log: Log;
}

/** A page that is too far behind is cut off, and catches up in one message when it reconnects. */
export function push(socket: WebSocket, html: string): void {
  if (socket.bufferedAmount > MAX_BACKLOG_BYTES) socket.terminate();
  else socket.send(html);
}

/** Sends each of a room's pages whatever differs from what it last got, in order. */
export class RoomFeed {
  readonly #room: Room;
  readonly #needs: FeedNeeds;
  readonly #renderer: RegionRenderer;
  readonly #pages = new Map<Page, Shown | undefined>();
  #queue: Promise<void> = Promise.resolve();
  #isPassQueued = false;

  constructor(room: Room, needs: FeedNeeds) {
    this.#room = room;
    this.#needs = needs;
    this.#renderer = new RegionRenderer(needs.render, room.code);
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
    this.#queue = this.#queue
      .then(() => this.#updatePages())
      .catch((error: unknown) => {
        this.#needs.log.error(error, 'A room page could not be updated');
        for (const { socket } of this.#pages.keys()) socket.terminate();
      });
  }

  async #updatePages(): Promise<void> {
    this.#isPassQueued = false;
    const viewFor = roomViews(this.#room);
    const views = [...this.#pages.keys()].map((page) => ({ page, view: viewFor(page.member) }));
    this.#renderer.beginPass();
    for (const { page, view } of views) {
      const screen = view.screen === 'match' ? view.matchId : view.screen;
      const wanted = { screen, regions: await this.#renderer.regionsOf(view) };
      const html = await this.#changesFor(page, view, wanted);
      if (!this.#pages.has(page)) continue;
      this.#pages.set(page, wanted);
      if (html) push(page.socket, html);
    }
  }

  async #changesFor(page: Page, view: RoomView, wanted: Shown): Promise<string> {
    const { render, achievements } = this.#needs;
    const shown = this.#pages.get(page);
    const isNewScreen = shown?.screen !== wanted.screen;
    let html = isNewScreen
      ? await render('party/push/screen', { ...view, invite: page.invite })
      : '';
    // A page that has just connected may have the right screen already, with anything in it.
    if (!shown || !isNewScreen) html += changesBetween(shown?.regions ?? {}, wanted.regions);
    // Nothing is unlocked in the lobby, so a line of chat need not ask the database.
    if (isNewScreen || view.screen === 'match') {
      const unlocked = achievements.takeNews(page.member.playerId);
      if (unlocked.length > 0) html += await render('portal/layout/new-toasts', { unlocked });
    }
    return html;
  }
}
