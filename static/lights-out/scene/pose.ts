import type { Point } from '../../../server/games/kit/geometry.ts';
import { isModeOn } from '../../arena/stage.ts';

export function pose({ x, y }: Point, scale: number, turns = 0): string {
  return `translate(${x}px,${y}px) rotate(${turns}turn) scale(${scale})`;
}

/** Keyframes from one pose to another. Under reduced motion a thing appears where it would end. */
export function travel(start: string, end: string): [string, string] {
  return [isModeOn('reduced-motion') ? end : start, end];
}
