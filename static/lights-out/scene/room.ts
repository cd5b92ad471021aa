import type { Rect } from '../../../server/games/kit/geometry.ts';
import { ARENA } from '../../../server/games/lights-out/rules/tuning.ts';
import type { View } from '../../../server/games/lights-out/rules/view.ts';
import { createPool, type Sprite } from '../../arena/sprite.ts';

/** What can change about the cabin: its beds, its walls, and the outlines that a soft flash shows. */
export function createRoom(arena: Sprite): (view: View) => void {
  const moveLeftWall = createWall(arena, 'left');
  const moveRightWall = createWall(arena, 'right');
  const moveTopWall = createWall(arena, 'top');
  const moveBottomWall = createWall(arena, 'bottom');
  const outlines = arena.part('.arena__outlines');
  const drawOutlines = createPool(
    () => outlines.add('outline'),
    (outline, { left, top, width, height }: Rect) => {
      outline.place(left, top);
      outline.style('width', `${width}px`);
      outline.style('height', `${height}px`);
    },
  );

  return ({ suddenDeath, surroundings: { walls, furniture } }) => {
    arena.attribute('data-sudden-death', suddenDeath);
    moveLeftWall(walls.left, 0);
    moveRightWall(walls.left + walls.width - ARENA.widthPx, 0);
    moveTopWall(0, walls.top);
    moveBottomWall(0, walls.top + walls.height - ARENA.heightPx);
    drawOutlines(furniture);
  };
}

function createWall(arena: Sprite, side: string): (x: number, y: number) => void {
  const parts = arena.parts(`.wall[data-side="${side}"]`);
  return (x, y) => {
    for (const part of parts) part.place(x, y);
  };
}
