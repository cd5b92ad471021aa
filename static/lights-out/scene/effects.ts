import { winnersIn } from '../../../server/games/lights-out/rules/modes.ts';
import type {
  FlashEvent,
  HitEvent,
  View,
  ViewEvent,
} from '../../../server/games/lights-out/rules/view.ts';
import type { Sprite } from '../../arena/sprite.ts';
import { isModeOn, shake } from '../../arena/stage.ts';
import { ARENA_CENTRE } from '../views.ts';
import { createParticles, transformAt } from './particles.ts';
import { createRipples } from './ripples.ts';

type Kind = ViewEvent['kind'];
type Effects = { [K in Kind]?: (event: ViewEvent & { kind: K }, view: View) => void };

const IMPACT_RADIUS_PX = 60;

/** What each event looks like. */
export function createEffects(arena: Sprite): (event: ViewEvent, view: View) => void {
  const particles = createParticles(arena);
  const ripples = createRipples(arena.part('.arena__effects'));
  const hits = createHitEffects(arena);

  /** A kind with no row here is only heard. */
  const effects: Effects = {
    wallsClose: () => shake(arena.element, 3, 300),
    flash: createFlash(arena),
    step: (event, { me }) => me && ripples.quiet(event, me),
    pickup: (event, { me }) => me && ripples.quiet(event, me),
    powerUp: (_, { me }) => me && particles.feathers(me, 8, 60, me.seat),
    sprint: ripples.loud,
    throw: ripples.loud,
    creak: (event) => {
      ripples.loud(event);
      particles.creak(event);
    },
    door: ripples.loud,
    lightning: () => shake(arena.element, 3, 250),
    snore: (event) => {
      ripples.loud(event);
      particles.snore(event);
    },
    thud: (event) => {
      ripples.loud(event);
      particles.burst(event, IMPACT_RADIUS_PX / 3);
      particles.feathers(event, 2, 26);
    },
    hit: (event) => {
      ripples.loud(event);
      hits.stagger(event);
      particles.burst(event, IMPACT_RADIUS_PX);
      particles.feathers(event, 8, 80);
    },
    knockout: (event, { me }) => {
      ripples.loud(event);
      if (event.seat !== me?.seat) hits.fall(event);
      particles.feathers(event, 16, 140);
      particles.stars(event);
    },
    sting: (_, view) => {
      for (const winner of winnersIn(view)) {
        const figure = [view.me, ...view.others].find((kid) => kid?.seat === winner);
        particles.feathers(figure ?? ARENA_CENTRE, 40, 420, winner);
      }
    },
  };

  return <K extends Kind>(event: ViewEvent & { kind: K }, view: View): void => {
    const effect: Effects[K] = effects[event.kind as K];
    effect?.(event, view);
  };
}

interface HitEffects {
  stagger(hit: HitEvent): void;
  /** A view drops a rival as they are knocked out, so a separate sprite plays the fall. */
  fall(knockout: HitEvent): void;
}

const SHAKE = { reachPx: 5, durationMs: 200 };
const STAGGER = { duration: 300, easing: 'ease-out' };
const FALL_MS = 500;

function createHitEffects(arena: Sprite): HitEffects {
  return {
    stagger({ seat }): void {
      shake(arena.element, SHAKE.reachPx, SHAKE.durationMs);
      if (isModeOn('reduced-motion')) return;
      arena
        .part(`.kid[data-seat="${seat}"] .kid__body`)
        .element.animate({ scale: [1.3, 0.85, 1], rotate: ['-35deg', '15deg', '0deg'] }, STAGGER);
    },

    fall(knockout): void {
      const shrunk = isModeOn('reduced-motion') ? 1 : 0.5;
      arena.part(`.fallen[data-seat="${knockout.seat}"]`).element.animate(
        {
          transform: [transformAt(knockout, 1), transformAt(knockout, shrunk)],
          filter: ['grayscale(0)', 'grayscale(1)', 'grayscale(1)'],
          opacity: [1, 0.9, 0],
        },
        FALL_MS,
      );
    },
  };
}

const AFTERGLOW_MS = 70;
const GENTLE_MS = 340;
const OUTLINES_MS = 600;
/** The rules space flashes out, but a jittery network can bunch them up again. */
const MIN_GAP_MS = 1000 / 3;

/** Lights the room for an instant. The keyframes left out take the opacity that it has anyway. */
function createFlash(arena: Sprite): (event: FlashEvent) => void {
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
