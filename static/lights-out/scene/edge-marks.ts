import {
  angleTo,
  clamp,
  contains,
  distance,
  type Point,
  pointAt,
  rayOutOf,
} from '../../../server/games/kit/geometry.ts';
import type { View, ViewEvent } from '../../../server/games/lights-out/rules/view.ts';
import { createPool, createRing, Sprite } from '../../arena/sprite.ts';
import { playerIn } from '../views.ts';
import type { Camera } from './camera.ts';

/** Points to what the view holds but the camera leaves out, so a phone knows what a monitor does. */
interface EdgeMarks {
  draw(view: View): void;
  show(event: ViewEvent, view: View): void;
}

/** From a mark's middle to the edge that it stands by. */
const INSET_PX = 22;
/** A mark shrinks as its thing gets further away, down to this size at this distance. */
const FURTHEST = { size: 0.65, px: 900 };
const SOUND_FADE = { duration: 700, easing: 'ease-in' };

class Mark extends Sprite {
  readonly #pointer = this.add('edge-mark__pointer');

  /** Stands where the line from `eye` to `thing` leaves the clear part of the screen. */
  point(camera: Camera, eye: Point, thing: Point): void {
    const { clear } = camera.viewport;
    const start = camera.toFrame(eye);
    const angle = angleTo(eye, thing);
    const reachPx = rayOutOf(clear, start, pointAt({ x: 0, y: 0 }, angle, 1), INSET_PX);
    const end = pointAt(start, angle, reachPx);
    const x = clamp(end.x - clear.left, INSET_PX, clear.width - INSET_PX);
    const y = clamp(end.y - clear.top, INSET_PX, clear.height - INSET_PX);
    const size = 1 - (1 - FURTHEST.size) * Math.min(distance(eye, thing) / FURTHEST.px, 1);
    this.style(
      'transform',
      `translate(${x.toFixed(1)}px,${y.toFixed(1)}px) scale(${size.toFixed(2)})`,
    );
    this.#pointer.place(0, 0, angle);
  }
}

export function createEdgeMarks(layer: Sprite, camera: Camera): EdgeMarks {
  const markOf = (kind: string): Mark =>
    new Mark(layer.add(`edge-mark edge-mark--${kind}`).element);
  // What lies under the HUD or a thumb is as good as off the screen.
  const isOffScreen = (thing: Point): boolean =>
    !contains(camera.viewport.clear, camera.toFrame(thing), 0);

  /** Marks those of a list that are off screen. `label` tells the stylesheet which is which. */
  function marksFor<Thing extends Point>(
    kind: string,
    label?: (mark: Mark, thing: Thing) => void,
  ): (things: readonly Thing[], eye: Point) => void {
    const draw = createPool(
      () => markOf(kind),
      (mark, thing: Thing, eye: Point) => {
        mark.point(camera, eye, thing);
        label?.(mark, thing);
      },
    );
    return (things, eye) => draw(things.filter(isOffScreen), eye);
  }

  const nextSound = createRing(8, () => markOf('sound'));
  const markPowerUps = marksFor<View['powerUps'][number]>('power-up', (mark, { kind }) =>
    mark.attribute('data-power', kind),
  );
  const markComic = marksFor('comic');
  const markPillows = marksFor('pillow');
  const markCounselor = marksFor('counselor');
  const markCampers = marksFor<View['others'][number]>('camper', (mark, { seat }) =>
    mark.attribute('data-seat', String(seat)),
  );
  const eyeOf = (view: View): Point => playerIn(view) ?? camera.focus;

  return {
    draw(view): void {
      const eye = eyeOf(view);
      const incoming = view.flyingPillows.filter(
        (pillow) => Math.cos(pillow.heading - angleTo(pillow, eye)) > 0,
      );
      markPowerUps(view.powerUps, eye);
      markComic(view.comic?.place ? [view.comic.place] : [], eye);
      markPillows(incoming, eye);
      markCounselor(view.counselor ? [view.counselor] : [], eye);
      markCampers(view.others, eye);
    },

    show(event, view): void {
      // A quiet sound has no place, and its arcs round the player are always on screen.
      if (!('x' in event) || !isOffScreen(event)) return;
      const mark = nextSound();
      mark.point(camera, eyeOf(view), event);
      mark.attribute('data-blow', event.kind === 'hit' || event.kind === 'knockout');
      mark.element.animate({ opacity: [1, 0] }, SOUND_FADE);
    },
  };
}
