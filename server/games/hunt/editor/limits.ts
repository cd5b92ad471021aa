/** How much one author may write. */
import { Refusal } from '../../../platform/refusal.ts';
import type { HouseDocument } from '../rules/index.ts';

export const MAX_HOUSES = 50;
export const MAX_TITLE_LENGTH = 60;
export const MAX_ROOMS = 60;
export const MAX_THINGS = 300;
export const MAX_BYTES = 512 * 1024;
/** A file is laid out to be read, and may have comments. */
export const MAX_FILE_BYTES = 4 * MAX_BYTES;

export function refuseIfTooLarge(document: HouseDocument, json: string): void {
  const { rooms, items, doors = {}, containers = {}, everywhere = [] } = document;
  const scenery = Object.values(rooms).flatMap((room) => room.scenery ?? []);
  const things = [items, doors, containers, everywhere, scenery].flatMap(Object.keys).length;
  const limits = [
    [Object.keys(rooms).length, MAX_ROOMS, `${MAX_ROOMS} rooms`],
    [things, MAX_THINGS, `${MAX_THINGS} things`],
    [Buffer.byteLength(json), MAX_BYTES, `${MAX_BYTES / 1024} KB`],
  ] as const;
  const [, , most] = limits.find(([amount, limit]) => amount > limit) ?? [];
  if (most) throw new Refusal('invalid', `A house can have ${most} at most.`);
}
