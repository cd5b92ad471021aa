import type { FlashEvent } from '../../../server/games/lights-out/rules/view.ts';
import type { Sprite } from '../../arena/sprite.ts';
import { isModeOn } from '../../arena/stage.ts';

const AFTERGLOW_MS = 70;
const GENTLE_MS = 340;
const OUTLINES_MS = 600;
/** The rules space flashes out, but a jittery network can bunch them up again. */
const MIN_GAP_MS = 1000 / 3;

/** The keyframes that are left out take whatever light the room has anyway. */
export function createFlash(arena: Sprite): (event: FlashEvent) => void {
  const room = arena.part('.arena__room').element;
  const outlines = arena.part('.arena__outlines').element;
  let flashedAtMs = -Infinity;

  return ({ gentle, durationMs }) => {
    // A room that is lit already has nothing to reveal.
    if (arena.element.hasAttribute('data-lamp-on')) return;
    const nowMs = performance.now();
    if (isModeOn('reduced-motion')) {
      outlines.animate([{ opacity: 1, offset: 0.2 }], OUTLINES_MS);
    } else if (gentle || nowMs - flashedAtMs <= MIN_GAP_MS) {
      room.animate([{ opacity: 0.3, offset: 0.3 }], GENTLE_MS);
    } else {
      flashedAtMs = nowMs;
      const totalMs = durationMs + AFTERGLOW_MS;
      const held = [0, durationMs / totalMs].map((offset) => ({ opacity: 0.85, offset }));
      room.animate(held, totalMs);
    }
  };
}
