import type { HitEvent } from '../../../server/games/lights-out/rules/view.ts';
import type { Sprite } from '../../arena/sprite.ts';
import { isModeOn, shake } from '../../arena/stage.ts';
import { pose } from './pose.ts';

/** What a blow does to whoever takes it. */
export interface Blows {
  reel(hit: HitEvent): void;
  /** A view drops a rival as they are knocked out, so a double of theirs takes the fall. */
  fall(knockout: HitEvent): void;
}

const SHAKE = { reachPx: 5, durationMs: 200 };
const REEL = { duration: 300, easing: 'ease-out' };
const FALL_MS = 500;

export function createBlows(arena: Sprite): Blows {
  return {
    reel({ seat }): void {
      shake(arena.element, SHAKE.reachPx, SHAKE.durationMs);
      if (isModeOn('reduced-motion')) return;
      arena
        .part(`.kid[data-seat="${seat}"] .kid__body`)
        .element.animate({ scale: [1.3, 0.85, 1], rotate: ['-35deg', '15deg', '0deg'] }, REEL);
    },

    fall(knockout): void {
      const shrunk = isModeOn('reduced-motion') ? 1 : 0.5;
      arena.part(`.fallen[data-seat="${knockout.seat}"]`).element.animate(
        {
          transform: [pose(knockout, 1), pose(knockout, shrunk)],
          filter: ['grayscale(0)', 'grayscale(1)', 'grayscale(1)'],
          opacity: [1, 0.9, 0],
        },
        FALL_MS,
      );
    },
  };
}
