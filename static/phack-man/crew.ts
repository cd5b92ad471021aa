import { distance } from '../../server/games/kit/geometry.ts';
import {
  isStopped,
  type SeenMate,
  type View,
} from '../../server/games/phack-man/rules/model/view.ts';
import { CREW } from '../../server/games/phack-man/rules/tables/crew.ts';

/** By seat. The page has them, so that no name need cross the socket. A leaver's is empty. */
export type Names = readonly string[];

export function namesIn(root: HTMLElement): Names {
  return JSON.parse(root.dataset.crew ?? '[]');
}

export function nameOf(names: Names, seat: number): string {
  return names[seat] ?? `Janitor ${seat + 1}`;
}

/** Whether the horde is out, whoever has the Crucible. */
export function isLifted({ me, crucible }: View): boolean {
  return me.carrying || crucible.lifted === 1;
}

export function carrierIn({ me, mates }: View): View['me'] | SeenMate | undefined {
  return me.carrying ? me : mates.find(({ carrying }) => carrying);
}

export function isDropped(view: View): boolean {
  return isLifted(view) && !carrierIn(view);
}

/** Alone, every stop stops time. A crew's world stands still only while all of them are away. */
export function isFrozen(view: View): boolean {
  if (view.mates.length === 0) return isStopped(view);
  return view.phase === 'paused' && view.mates.every(({ away }) => away);
}

export type Duty = 'away' | 'reviving' | 'down' | 'carrying' | 'busy' | 'free';

export function dutyOf({ away, down, revived, carrying, busy }: SeenMate): Duty {
  if (down) return revived > 0 ? 'reviving' : 'down';
  if (away) return 'away';
  if (carrying) return 'carrying';
  return busy ? 'busy' : 'free';
}

/** The mate who would be handed the Crucible. */
export function receiverIn({ me, mates }: View): SeenMate | undefined {
  return mates
    .filter((mate) => dutyOf(mate) === 'free' && distance(mate, me) <= CREW.reachTiles)
    .sort((a, b) => distance(a, me) - distance(b, me))[0];
}
