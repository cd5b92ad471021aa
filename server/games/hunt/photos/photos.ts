/** Players' postcards: taking one, what it may show, and who may see or change it. */

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { HuntPhotoStore, Photo } from '../../../../db/hunt/photos.ts';
import type { Calendar } from '../../../platform/calendar.ts';
import type { Clock } from '../../../platform/clock.ts';
import { paths } from '../../../platform/paths.ts';
import { printableText } from '../../../platform/printable-text.ts';
import { randomToken } from '../../../platform/random.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { rudeWordIn } from '../../../platform/word-filter.ts';
import type { Camera, HuntView } from '../rules/index.ts';
import { undrawableIn } from './lettering.ts';
import type { Postcard } from './postcard.ts';

export const MAX_PHOTOS = 24;
export const MAX_CAPTION_LENGTH = 80;
export const SCRIPTS = 'Latin, Greek, Cyrillic, Arabic, Hebrew, Armenian or Georgian';

const USUAL_CAPTION = 'Wish you were here!';
/** The drawing in place of a room that has none, or must not be shown. */
const NO_ROOM = 'night';
const MOST_NAMED = 8;

const ROOM_DRAWINGS = new Set(readdirSync(join(paths.static, 'hunt/art/rooms')));

/** A player, and the id of the run that they are in. */
interface Taker {
  playerId: number;
  id: string;
}

export function photoPath(id: string): string {
  return `/photos/${id}`;
}

export function noSuchPhoto(): Refusal {
  return new Refusal('missing', 'There is no postcard at this address. It may have been deleted.');
}

export class Photos {
  readonly #store: HuntPhotoStore;
  readonly #clock: Clock;
  readonly #calendar: Calendar;

  constructor(store: HuntPhotoStore, clock: Clock, calendar: Calendar) {
    this.#store = store;
    this.#clock = clock;
    this.#calendar = calendar;
  }

  /** Returns the new postcard's id. */
  take({ playerId, id: runId }: Taker, view: HuntView, typed: string): string {
    const caption = captionFrom(typed);
    if (this.#store.countOf(playerId) >= MAX_PHOTOS) {
      const advice = 'Delete one from your profile to take another.';
      throw new Refusal('conflict', `You can keep ${MAX_PHOTOS} postcards. ${advice}`);
    }
    const id = randomToken();
    this.#store.add({
      id,
      playerId,
      runId,
      takenAt: this.#clock.now(),
      caption,
      costume: view.costume,
      house: ifPrintable(view.title),
      ...sceneIn(view),
      daily: view.daily ?? null,
    });
    return id;
  }

  /** For `photo` in a typed line, where a refusal is a reply like any other. */
  cameraFor(taker: Taker, look: () => HuntView): Camera {
    return (caption) => {
      try {
        return { id: this.take(taker, look(), caption) };
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return { problem: error.message };
      }
    };
  }

  /** For anyone who has its address. */
  shown(id: string): Photo {
    const photo = this.#store.find(id);
    if (!photo || photo.isBanned) throw noSuchPhoto();
    return photo;
  }

  /** A sign-in can leave a player with more than they can take. The rest show as these go. */
  albumOf(playerId: number): Photo[] {
    return this.#store.latestOf(playerId, 2 * MAX_PHOTOS).filter(({ isBanned }) => !isBanned);
  }

  recaption(playerId: number, id: string, typed: string): void {
    this.#requireOwn(playerId, id);
    this.#store.setCaption(id, captionFrom(typed));
  }

  remove(playerId: number, id: string): void {
    this.#requireOwn(playerId, id);
    this.#store.remove(id);
  }

  /** It was taken in a daily challenge that others can still start. */
  isDeveloping({ daily }: Photo): boolean {
    return daily !== null && this.#calendar.today() <= daily;
  }

  postcardOf(photo: Photo): Postcard {
    const { costume, house, room, drawing, takenAt } = photo;
    const day = this.#calendar.dateOf(takenAt);
    const common = { costume, caption: photo.caption || USUAL_CAPTION, day };
    if (this.isDeveloping(photo)) {
      return { ...common, drawing: NO_ROOM, place: 'Somewhere in today’s challenge. No peeking!' };
    }
    // Two names that can each be drawn may not share a font.
    const places = [[room, house].filter(Boolean).join(' · '), house, room];
    const place = places.find((words) => words && undrawableIn(words).length === 0);
    return { ...common, drawing: drawing ?? NO_ROOM, place: place ?? 'Out after bedtime' };
  }

  #requireOwn(playerId: number, id: string): void {
    if (this.#store.find(id)?.playerId !== playerId) throw noSuchPhoto();
  }
}

/** The room as it was drawn before anyone came, and only if the player can see it. */
function sceneIn({ room, paused, ending }: HuntView): Pick<Photo, 'room' | 'drawing'> {
  if (paused) return { room: null, drawing: null };
  if (room.dark && !ending) return { room: 'In the dark', drawing: 'overlays/dark' };
  const { name, picture } = ending?.setting ?? room;
  const isDrawn = ROOM_DRAWINGS.has(`${picture}.svg`);
  return { room: ifPrintable(name), drawing: isDrawn ? `rooms/${picture}` : null };
}

/** Authors name their houses and rooms, and a draft has been through no filter. */
function ifPrintable(name: string): string | null {
  return undrawableIn(name).length === 0 && !rudeWordIn(name) ? name : null;
}

function captionFrom(typed: string): string {
  if (typed.trim() === '') return '';
  const caption = printableText(typed, 'A caption', MAX_CAPTION_LENGTH);
  if (rudeWordIn(caption)) {
    throw new Refusal('invalid', 'Sorry, that caption may read as rude. Please try another.');
  }
  const missing = undrawableIn(caption);
  if (missing.length === 0) return caption;
  const named = missing.slice(0, MOST_NAMED).map(nameOf).join(' ');
  const more = missing.length > MOST_NAMED ? ` and ${missing.length - MOST_NAMED} more` : '';
  const advice = `It can draw ${SCRIPTS} letters, and simple symbols.`;
  throw new Refusal('invalid', `A postcard cannot draw ${named}${more}. ${advice}`);
}

/** By its number, if a browser could not draw it either. */
function nameOf(character: string): string {
  const [odd] = /[\p{Co}\p{Cn}\ufff9-\ufffc]/u.exec(character) ?? [];
  return odd ? `U+${odd.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}` : character;
}
