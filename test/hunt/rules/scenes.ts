import { hauntedHunt } from './haunted.ts';
import { LIST, stagedHunt } from './staged.ts';
import { huntIn } from './standing.ts';
import { content, newHunt } from './support.ts';

function after(hunt, ...commands) {
  hunt.type(...commands);
  return hunt;
}

/** Ranked hunts at moments when a misreading would cost something. */
export const SCENES = {
  street: () => newHunt(),
  sweets: () => after(newHunt(), 'take all'),
  finished: () => after(stagedHunt({ street: LIST }), 'take all'),
  porch() {
    const hunt = after(newHunt(), 'north');
    hunt.run.places.brass_key = 'bag';
    return hunt;
  },
  foyer: () => huntIn('FOYER'),
  study: () => huntIn('STUDY'),
  dark() {
    const hunt = hauntedHunt({ room: 'STUDY', difficulty: 'nightmare' });
    hunt.run.places.flashlight = 'room:FOYER';
    return hunt;
  },
  flat() {
    const hunt = hauntedHunt({ holding: ['flashlight', 'batteries'] });
    hunt.run.living.flashlight.percent = 0;
    return hunt;
  },
  /** The most that a command can have to deal with: a known house, and all but one thing in hand. */
  laden() {
    const hunt = huntIn('FOYER');
    hunt.run.untimed = true;
    hunt.run.practice = true;
    for (const id of content.items.keys()) hunt.run.places[id] = 'bag';
    Object.assign(hunt.run.places, { snickers_fun: 'container:study_safe' });
    return hunt;
  },
  rat() {
    const holding = ['warheads_mini', 'golden_candy_bar'];
    const hunt = hauntedHunt({ holding, rats: { rat_1: 'FOYER' } });
    hunt.run.places.twix_fun = 'rat:rat_1';
    return hunt;
  },
};
