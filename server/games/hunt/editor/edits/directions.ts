/** Keeps the text that tells players where rooms are in step with the floor plan. */

import { DIRECTIONS } from '../../rules/house/things.ts';
import { the } from '../../rules/house/wording.ts';
import type { HouseDocument } from '../../rules/index.ts';
import { allOf, asPattern, capitalised, literal } from '../../rules/prose.ts';
import { containersOf, entry, type Room } from './parts.ts';

const WAY = `(?:${DIRECTIONS.join('|')})\\b`;

export function renewDirections(before: HouseDocument, house: HouseDocument): void {
  const renamed = Object.entries(house.rooms).flatMap(([id, room]) => {
    const old = entry(before.rooms, id);
    return old && old.name !== room.name ? [renaming(old, room)] : [];
  });
  const withNewNames = (text: string): string =>
    renamed.reduce((text, rename) => rename(text), text);

  for (const [id, room] of Object.entries(house.rooms)) {
    const old = entry(before.rooms, id);
    // The room whose words she is typing is left alone.
    if (old?.description !== room.description || old.name !== room.name) continue;
    const [was, is] = [exitsSentence(before, old), exitsSentence(house, room)];
    if (was && was !== is) {
      const sentence = new RegExp(` ?${asPattern(was)}`, 'i');
      room.description = room.description.replace(sentence, () => is && ` ${is}`).trim();
    }
    room.description = withNewNames(room.description);
  }
  for (const [, { lock }] of containersOf(house)) if (lock) lock.prompt = withNewNames(lock.prompt);
}

/** As quick start writes it: "The library is north and the porch south." */
function exitsSentence({ rooms }: HouseDocument, { exits }: Room): string {
  const ways = DIRECTIONS.filter((way) => way !== 'up' && way !== 'down')
    .flatMap((way) => {
      const to = entry(rooms, exits[way] ?? '');
      return to ? [{ way, name: literal(the(to)) }] : [];
    })
    .map(({ way, name }, index) => `${name}${index === 0 ? ' is' : ''} ${way}`);
  return ways.length > 0 ? `${capitalised(allOf(ways))}.` : '';
}

/** Only where the name is plainly a place: "the kitchen is north", but not "the kitchen table". */
function renaming(old: Room, room: Room): (text: string) => string {
  const name = asPattern(literal(the(old)));
  const beforeWay = `\\b${name}(?= (?:(?:is|lies) )?(?:to the )?${WAY})`;
  const afterPreposition = `(?<=\\b(?:to|into|in|on|at|by|is|lies) )${name}(?=[.,;]|$| (?:through|and|is)\\b)`;
  const mention = new RegExp(`${beforeWay}|${afterPreposition}`, 'gi');
  const next = literal(the(room));
  return (text) =>
    text.replace(mention, (found) => (/^[TA]/.test(found) ? capitalised(next) : next));
}
