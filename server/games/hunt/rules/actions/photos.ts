import { type Action, done, refused } from './action.ts';

/** Stores a postcard of the run as it stands. Whoever runs the rules supplies it. */
export type Camera = (caption: string) => { id: string } | { problem: string };

/** It changes nothing in the run, and takes no time. */
export const photo: Action = ({ camera, run }, { text = '' }) => {
  const taken = camera?.(text) ?? { problem: 'You have no camera.' };
  if ('problem' in taken) return refused(taken.problem);
  const keepsake = run.race ? ' The postcard will wait on your profile until after the race.' : '';
  return { ...done(`You strike a pose. Click!${keepsake}`), sound: 'click', photo: taken.id };
};
