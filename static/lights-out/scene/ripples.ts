import { type Point, TURN } from '../../../server/games/kit/geometry.ts';
import type {
  HitEvent,
  LoudEvent,
  QuietEvent,
} from '../../../server/games/lights-out/rules/view.ts';
import { createRing, type Sprite } from '../../arena/sprite.ts';
import { isModeOn } from '../../arena/stage.ts';
import { SOUNDS } from '../sound/events.ts';
import { keyframes, transformAt } from './particles.ts';

interface Ripples {
  loud(event: LoudEvent | HitEvent): void;
  /** Drawn round the listener, and only with sound visualisation on. */
  quiet(event: QuietEvent, listener: Point): void;
}

type Sound = (LoudEvent | HitEvent | QuietEvent)['kind'];

const TYPES: Record<Sound, 'step' | 'pillow' | 'blow'> = {
  step: 'step',
  sprint: 'step',
  snore: 'step',
  pickup: 'pillow',
  throw: 'pillow',
  thud: 'pillow',
  creak: 'step',
  door: 'step',
  hit: 'blow',
  knockout: 'blow',
};

const SPRITE_RADIUS_PX = 50;
const PLAIN_RADIUS_PX = 56;
const FULL_VOLUME_RADIUS_PX = 130;
/** A quiet sound's arc starts clear of the listener's own body. */
const ARC_CLEARANCE_PX = 44;
const FADE = { duration: 500, easing: 'ease-out' };

export function createRipples(layer: Sprite): Ripples {
  const nextRipple = createRing(24, () => layer.add('ripple'));
  const nextArc = createRing(16, () => layer.add('ripple ripple--murmur'));

  function spread(ripple: Sprite, sound: Sound, at: Point, radiusPx: number, turns = 0): void {
    const scale = radiusPx / SPRITE_RADIUS_PX;
    const transform = keyframes(transformAt(at, scale * 0.3, turns), transformAt(at, scale, turns));
    ripple.attribute('data-sound', TYPES[sound]);
    ripple.element.animate({ transform, opacity: [0.95, 0.7, 0] }, FADE);
  }

  return {
    loud(event): void {
      const sizedPx = SOUNDS[event.kind].volume * FULL_VOLUME_RADIUS_PX;
      const radiusPx = isModeOn('sound-visualisation') ? sizedPx : PLAIN_RADIUS_PX;
      spread(nextRipple(), event.kind, event, radiusPx);
    },

    quiet({ kind, own, pan, loudness }, listener): void {
      if (!isModeOn('sound-visualisation')) return;
      const radiusPx = SOUNDS[kind].volume * loudness * FULL_VOLUME_RADIUS_PX;
      if (own) {
        spread(nextRipple(), kind, listener, radiusPx);
        return;
      }
      // Ears tell left from right but not up from down, so it shows on both sides of the level.
      const turns = Math.acos(pan) / TURN;
      for (const side of [turns, -turns]) {
        spread(nextArc(), kind, listener, ARC_CLEARANCE_PX + radiusPx * 1.5, side);
      }
    },
  };
}
