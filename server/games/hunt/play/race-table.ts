/** What is said of a race's racers: to everyone, to the host alone, and in the night's record. */
import pluralize from 'pluralize';
import type { Fact } from '../../../party/activity.ts';
import { type Note, type Placing, type Progress, placingAmong } from '../../../party/session.ts';
import { minutesAndSeconds } from '../../../platform/clock.ts';
import type { Tally } from '../rules/index.ts';

const STUCK_MINUTES = 2;

export interface Entry {
  memberId: number;
  tally: Tally;
  /** First home with the list. */
  isWinner: boolean;
}

export const FACTS: readonly Fact[] = [
  { name: 'found', label: 'List items', phrase: (count) => `${count} found` },
  {
    name: 'score',
    label: 'Score',
    phrase: (score) => `score ${score.toLocaleString('en')}`,
    award: { title: 'Heavy bag', one: 'point of loot', many: 'points of loot' },
  },
  {
    name: 'homeSeconds',
    label: 'Seconds to get home',
    phrase: (seconds) => `home in ${minutesAndSeconds(seconds)}`,
  },
  {
    name: 'hints',
    label: 'Hints',
    phrase: (count) => pluralize('hint', count, true),
    isPrivate: true,
  },
  {
    name: 'wrongAnswers',
    label: 'Wrong answers',
    phrase: (count) => pluralize('wrong answer', count, true),
    isPrivate: true,
  },
  {
    name: 'rooms',
    label: 'Rooms',
    award: { title: 'Nosy guest', one: 'room explored', many: 'rooms explored', atLeast: 4 },
  },
  {
    name: 'eaten',
    label: 'Eaten',
    award: { title: 'Sweet tooth', one: 'treat eaten', many: 'treats eaten' },
  },
];

/** Below zero if `a` is ahead. */
function compare(a: Entry, b: Entry): number {
  return (
    Number(b.isWinner) - Number(a.isWinner) ||
    b.tally.found - a.tally.found ||
    b.tally.score - a.tally.score
  );
}

/** Counts alone, since rivals see it. */
export function progressOf(entries: readonly Entry[]): Progress[] {
  return entries.toSorted(compare).map((entry) => {
    const { memberId, tally } = entry;
    const { found, listLength, homeAtMs, isOver } = tally;
    const count = `${found} of ${listLength} found`;
    return {
      memberId,
      text: homeAtMs === undefined ? count : `Home in ${minutesAndSeconds(homeAtMs / 1000)}`,
      share: found / Math.max(listLength, 1),
      isDone: isOver,
      placing: placingAmong(entry, entries, compare),
    };
  });
}

export function noteOn({ memberId, tally }: Entry, raceMs: number): Note {
  const minutes = tally.isOver ? 0 : Math.floor((raceMs - tally.advancedAtMs) / 60_000);
  const parts = [
    tally.isOver ? 'Finished' : tally.roomName,
    ...(minutes > 0 ? [`nothing new for ${pluralize('minute', minutes, true)}`] : []),
    pluralize('hint', tally.hints, true),
    pluralize('wrong answer', tally.wrongAnswers, true),
  ];
  return { memberId, text: parts.join(', '), isStuck: minutes >= STUCK_MINUTES };
}

export function placingsOf(entries: readonly Entry[]): Placing[] {
  return entries.map((entry) => {
    const { found, score, hints, wrongAnswers, rooms, eaten, homeAtMs } = entry.tally;
    const home = homeAtMs === undefined ? undefined : { homeSeconds: Math.ceil(homeAtMs / 1000) };
    return {
      memberId: entry.memberId,
      placing: placingAmong(entry, entries, compare),
      facts: { found, score, hints, wrongAnswers, rooms, eaten, ...home },
    };
  });
}
