import { minutesAndSeconds } from '../../../platform/clock.ts';
import type { Unfinished } from '../../../portal/unfinished.ts';
import { DIFFICULTY_TITLES, type HuntView } from '../rules/index.ts';
import { runPath } from './run-key.ts';

/** "Attic, 2 of 5 found, 4:10 left" */
export function progressOf({ list, room, secondsLeft, untimed }: HuntView): string {
  const ticked = list.filter(({ found }) => found).length;
  const time = untimed ? 'untimed' : `${minutesAndSeconds(secondsLeft)} left`;
  return `${room.name}, ${ticked} of ${list.length} found, ${time}`;
}

/** A damaged run has no view, and is listed so that it can be dismissed. */
export function offerToContinue(id: string, view: HuntView | undefined): Unfinished {
  const run = { game: 'hunt', runId: id, link: runPath(id) } as const;
  if (!view)
    return { ...run, title: 'A damaged hunt', detail: 'It cannot be opened', damaged: true };
  const title = view.daily
    ? `Daily ${view.practice ? 'practice' : 'challenge'}, ${view.daily}`
    : `${view.practice ? 'Practice' : 'Hunt'} on ${DIFFICULTY_TITLES[view.difficulty]}`;
  return { ...run, title, detail: progressOf(view) };
}
