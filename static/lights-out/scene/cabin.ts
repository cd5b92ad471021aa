import type { Point, Rect } from '../../../server/games/kit/geometry.ts';
import { ARENA, PILLOW } from '../../../server/games/lights-out/rules/tuning.ts';
import type { FlyingPillow, View } from '../../../server/games/lights-out/rules/view.ts';
import { createPool, type Sprite } from '../../arena/sprite.ts';
import type { InLight } from './flashlights.ts';

/** The walls that close in sudden death, and the outlines that a soft flash shows. */
export function createCabin(arena: Sprite): (view: View) => void {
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

const FLIGHT_PX_PER_RADIAN = 32;

/** A pillow's angle follows from where it is, so it lies still on the floor and spins in flight. */
export function createPillows(layer: Sprite): (view: View, inLight: InLight) => void {
  const drawLoose = createPool(
    () => layer.add('pillow pillow--loose'),
    (sprite, pillow: Point, inLight: InLight) => {
      sprite.place(pillow.x, pillow.y, pillow.x + pillow.y);
      sprite.attribute('data-lit', inLight(pillow, PILLOW.radiusPx));
    },
  );
  const drawFlying = createPool(
    () => layer.add('pillow pillow--flying'),
    (sprite, { x, y, heading }: FlyingPillow) => {
      const alongPx = x * Math.cos(heading) + y * Math.sin(heading);
      sprite.place(x, y, alongPx / FLIGHT_PX_PER_RADIAN);
    },
  );
  return (view, inLight) => {
    drawLoose(view.loosePillows, inLight);
    drawFlying(view.flyingPillows);
  };
}

export function createPowerUps(layer: Sprite): (powerUps: View['powerUps']) => void {
  return createPool(
    () => layer.add('power-up'),
    (sprite, { kind, x, y }: View['powerUps'][number]) => {
      sprite.attribute('data-power', kind);
      sprite.place(x, y);
    },
  );
}
