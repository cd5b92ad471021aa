import { distance } from '../../../kit/geometry.ts';
import { mateOf } from '../modes.ts';
import type { Figure, Me, View, ViewEvent } from '../view.ts';
import type { BotState, Move } from './state.ts';

/** Further apart than this, one cannot throw at whoever attacks the other. */
const TOGETHER_PX = 320;
/** As far as a team-mate can have run since making a noise. */
const NOISE_PX = 60;

function mateIn({ mode, me, others }: View): Figure | undefined {
  return me && others.find(({ seat }) => seat === mateOf(mode, me.seat));
}

/** The view without the team-mate and their noises, so that whatever is left is a rival's. */
export function withoutMate(view: View): View {
  const mate = mateIn(view);
  if (!mate) return view;
  const isTheirs = (event: ViewEvent): boolean =>
    'own' in event && 'x' in event && event.kind !== 'thud' && distance(event, mate) < NOISE_PX;
  return {
    ...view,
    others: view.others.filter((figure) => figure !== mate),
    events: view.events.filter((event) => !isTheirs(event)),
  };
}

/** With nobody to fight, it goes back to its team-mate, so that the next fight is two on one. */
export function rejoinMate({ memory, mood }: BotState, me: Me, view: View): Move | undefined {
  const mate = mateIn(view);
  if (!mate || distance(me, mate) < TOGETHER_PX) return undefined;
  // They move on together from here, instead of pulling apart again.
  memory.searchTarget = undefined;
  return { goal: mate, sprint: mood.sprinting || mate.invincible };
}
