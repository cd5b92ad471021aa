import type { ViewEvent } from '../../../../server/games/lights-out/view.ts';
import type { Sprite } from '../../kit/sprite.ts';
import { createProps, type Props } from './props.ts';

type Kind = ViewEvent['kind'];
type Effects = { [K in Kind]?: (props: Props, event: ViewEvent & { kind: K }) => void };

/** A kind with no row here is only heard. */
const EFFECTS: Effects = {
  horn: (props) => props.shout(),
  flash: (props, { gentle, durationMs }) => props.flash(gentle, durationMs),
  sprint: (props, at) => props.ripple(at, 'step', 46),
  throw: (props, at) => props.ripple(at, 'pillow', 70),
  thud: (props, at) => {
    props.ripple(at, 'pillow', 40);
    props.feathers(at, 2, 26);
  },
  hit: (props, at) => {
    props.burst(at);
    props.ripple(at, 'blow', 90);
    props.feathers(at, 12, 80);
  },
  knockout: (props, at) => {
    props.feathers(at, 16, 140);
    props.snore(at);
  },
};

export function createEffects(arena: Sprite): (event: ViewEvent) => void {
  const props = createProps(arena);
  return <K extends Kind>(event: ViewEvent & { kind: K }): void => {
    const effect: Effects[K] = EFFECTS[event.kind as K];
    effect?.(props, event);
  };
}
