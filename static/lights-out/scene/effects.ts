import { ARENA } from '../../../server/games/lights-out/rules/tuning.ts';
import type { View, ViewEvent } from '../../../server/games/lights-out/rules/view.ts';
import type { Sprite } from '../../arena/sprite.ts';
import { shake } from '../../arena/stage.ts';
import { winnerOf } from '../winner.ts';
import { createBlows } from './blows.ts';
import { createFlash } from './flash.ts';
import { createProps } from './props.ts';
import { createRipples } from './ripples.ts';

type Kind = ViewEvent['kind'];
type Effects = { [K in Kind]?: (event: ViewEvent & { kind: K }, view: View) => void };

const IMPACT_RADIUS_PX = 60;
const MIDDLE = { x: ARENA.widthPx / 2, y: ARENA.heightPx / 2 };

export function createEffects(arena: Sprite): (event: ViewEvent, view: View) => void {
  const props = createProps(arena);
  const ripples = createRipples(arena.part('.arena__effects'));
  const blows = createBlows(arena);

  /** A kind with no row here is only heard. */
  const effects: Effects = {
    horn: () => props.shout('horn'),
    suddenDeath: () => props.shout('suddenDeath'),
    wallsClose: () => shake(arena.element, 3, 300),
    flash: createFlash(arena),
    step: (event, { me }) => me && ripples.quiet(event, me),
    pickup: (event, { me }) => me && ripples.quiet(event, me),
    powerUp: (_, { me }) => me && props.feathers(me, 8, 60, me.seat),
    sprint: ripples.loud,
    throw: ripples.loud,
    thud: (event) => {
      ripples.loud(event);
      props.burst(event, IMPACT_RADIUS_PX / 3);
      props.feathers(event, 2, 26);
    },
    hit: (event) => {
      ripples.loud(event);
      blows.reel(event);
      props.burst(event, IMPACT_RADIUS_PX);
      props.feathers(event, 12, 80);
    },
    knockout: (event, { me }) => {
      ripples.loud(event);
      if (event.seat !== me?.seat) blows.fall(event);
      props.feathers(event, 16, 140);
      props.snore(event);
    },
    sting: (_, view) => {
      const winner = winnerOf(view);
      if (winner === undefined) return;
      const figure = [view.me, ...view.others].find((kid) => kid?.seat === winner);
      props.feathers(figure ?? MIDDLE, 40, 420, winner);
    },
  };

  return <K extends Kind>(event: ViewEvent & { kind: K }, view: View): void => {
    const effect: Effects[K] = effects[event.kind as K];
    effect?.(event, view);
  };
}
