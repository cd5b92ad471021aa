import { minutesAndSeconds } from '../../../platform/clock.ts';
import type { Content } from './house/content.ts';
import type { Run } from './run.ts';
import { viewOf } from './view.ts';

const TRAIL_STEPS = 12;

/**
 * A finished hunt in a few lines, for people who have yet to play it. It tells when things
 * happened, and names no treasure and no room. Nor does it say which of the list were found.
 */
export function retell(content: Content, run: Run): string[] {
  const { ending, list, secondsLeft } = viewOf(content, run);
  if (!ending) return [];
  const ticked = list.filter(({ found }) => found).length;
  const times = run.finds.filter(({ id }) => run.list.includes(id)).map(({ atMs }) => atMs);
  const [first] = times;
  const hints = counted(run.hintsUsed, 'hint');
  const lastWords = (): string => {
    if (run.ended === 'time') return 'Still inside when time ran out';
    if (run.untimed || !ending.won) return `Went home after ${clock(run.elapsedMs)}`;
    return `Home with ${minutesAndSeconds(secondsLeft)} to spare`;
  };
  return [
    `${'●'.repeat(ticked)}${'○'.repeat(list.length - ticked)} ${ending.title}`,
    ...(first === undefined ? [] : [`In ${trailOf(times, run.elapsedMs)} ${clock(run.elapsedMs)}`]),
    first === undefined
      ? `Nothing on the list, ${hints}`
      : `First find at ${clock(first)}, ${hints}`,
    lastWords(),
  ];
}

/** The hunt from left to right, with a star wherever something on the list turned up. */
function trailOf(times: readonly number[], totalMs: number): string {
  const steps = times.map((ms) => Math.floor((TRAIL_STEPS * ms) / (totalMs + 1)));
  return Array.from({ length: TRAIL_STEPS }, (_, step) => (steps.includes(step) ? '★' : '·')).join(
    '',
  );
}

function counted(count: number, noun: string): string {
  return `${count || 'no'} ${noun}${count === 1 ? '' : 's'}`;
}

function clock(ms: number): string {
  return minutesAndSeconds(Math.floor(ms / 1000));
}
