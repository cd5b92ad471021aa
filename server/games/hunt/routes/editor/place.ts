/** Where in the editor an author is, as its address and its form both say. */
import { z } from 'zod';
import { editPath } from '../../editor/drafts.ts';
import { entry, type Part, partSchema, roomsWith } from '../../editor/edits/parts.ts';
import { phrasesOf } from '../../editor/edits/plain-text.ts';
import type { Card } from '../../editor/forms/fields.ts';
import { houseCards } from '../../editor/forms/house-cards.ts';
import { roomCard, thingCards } from '../../editor/forms/room-cards.ts';
import type { HouseDocument } from '../../rules/index.ts';

export const placeSchema = z.object({
  view: z.enum(['plan', 'move', 'room', 'house', 'delete']).catch('plan'),
  room: z.string().optional(),
  /** With `part`, what is open, or about to be deleted. */
  kind: partSchema.shape.kind.optional().catch(undefined),
  /** Its id. A field called `id` would hide its form's own from htmx. */
  part: z.string().optional(),
});

export type Place = z.infer<typeof placeSchema>;

export function partAt({ kind, part: id, room }: Place): Part | undefined {
  if (kind === undefined || id === undefined) return undefined;
  return kind === 'scenery' ? { kind, id, room } : { kind, id };
}

/** The page on which a part is open. `near` is the room to prefer, if it is in several. */
export function placeOf(house: HouseDocument, part: Part, near?: string): Place {
  const rooms = roomsWith(house, part);
  const room = rooms.find((room) => room === near) ?? rooms[0];
  const view = room === undefined ? 'house' : 'room';
  const { kind, id } = part;
  if (kind === 'room' || kind === 'feature') return { view, room };
  return { view, room, kind: kind === 'lock' ? 'container' : kind, part: id };
}

export function fieldsOf(place: Place): [string, string][] {
  return Object.entries(place).flatMap(([key, value]): [string, string][] =>
    value === undefined || (key === 'view' && value === 'plan') ? [] : [[key, value]],
  );
}

export function addressOf(draft: string, place: Place, anchor?: string): string {
  const query = new URLSearchParams(fieldsOf(place)).toString();
  return editPath(draft) + (query && `?${query}`) + (anchor ? `#${anchor}` : '');
}

export interface Cards {
  page: Card[];
  open: Card[];
}

export function cardsAt(house: HouseDocument, place: Place, phrases = phrasesOf(house)): Cards {
  const { view, room = '' } = place;
  const isRoom = view === 'room' && entry(house.rooms, room) !== undefined;
  if (!isRoom && view !== 'house') return { page: [], open: [] };
  const part = partAt(place);
  return {
    page: isRoom ? [roomCard(house, room, phrases)] : houseCards(house, phrases),
    open: part ? thingCards(house, part, phrases) : [],
  };
}
