import { minutesAndSeconds } from '../../../../platform/clock.ts';
import type { Achievement } from '../../../../portal/listing.ts';
import { ACHIEVEMENTS, achievementsSoFar } from '../achievements.ts';
import { type Ending, type Result, totalOf, wholeSeconds } from '../model/score.ts';
import type { Ledger, PointSource } from '../model/state.ts';
import { FLOORS } from '../tables/floors.ts';

interface Epilogue {
  sprite: string;
  title: string;
  story(floor: number): string;
  /** What might go better next time. */
  tip: string | undefined;
}

const EPILOGUES: Readonly<Record<Ending, Epilogue>> = {
  victory: {
    sprite: 'vault',
    title: 'Shift complete',
    story: () => 'The Crucible is in the vault and the ship is saved. Somebody should mop up.',
    tip: undefined,
  },
  killed: {
    sprite: 'insatiable',
    title: 'Overrun',
    story: (floor) => `The aliens took your last life on floor ${floor}.`,
    tip: 'A drone takes a hit for you, and turrets keep firing when your own guns cannot.',
  },
  drained: {
    sprite: 'crucible',
    title: 'Ran dry',
    story: (floor) => `The Crucible’s energy ran out before the gate of floor ${floor}.`,
    tip: 'Slime slows the carry, and secured floor speeds it. Secure the route before you lift.',
  },
  abandoned: {
    sprite: 'janitor',
    title: 'Clocked out',
    story: (floor) => `You hung up the mop on floor ${floor}.`,
    tip: undefined,
  },
};

/** The last screen of a run. */
export interface Results extends Omit<Epilogue, 'story'> {
  ending: Ending;
  story: string;
  /** For each of the ship's floors, whether it was cleared. */
  cleared: boolean[];
  scorecards: Scorecard[];
  achievements: Achievement[];
}

export function resultsOf(outcome: Result, practice: boolean): Results {
  const { ending, floor, ledgers } = outcome;
  const earned = achievementsSoFar(outcome, practice);
  return {
    ...EPILOGUES[ending],
    ending,
    story: EPILOGUES[ending].story(floor),
    cleared: FLOORS.map((_, index) => ending === 'victory' || index + 1 < floor),
    scorecards: scorecardsOf(ledgers, floor),
    achievements: ACHIEVEMENTS.filter(({ id }) => earned.includes(id)).map(
      ({ id, title, description }) => ({ id, title, description }),
    ),
  };
}

/** A finished run in a few lines, which say nothing of its mazes or of what lives in them. */
export function retell({ cleared, title, scorecards }: Results): string[] {
  const total = (figure: 'seconds' | 'kills' | 'livesLost'): number =>
    scorecards.reduce((sum, card) => sum + card[figure], 0);
  const counted = (count: number, one: string, many: string): string =>
    `${count ? count.toLocaleString('en') : 'no'} ${count === 1 ? one : many}`;
  const unscathed = scorecards.filter(({ floor, livesLost }) => cleared[floor - 1] && !livesLost);
  const reached = cleared.every(Boolean) ? 'The vault' : `Floor ${cleared.indexOf(false) + 1}`;
  return [
    `${cleared.map((isCleared) => (isCleared ? '■' : '□')).join('')} ${title}`,
    `${reached} after ${minutesAndSeconds(total('seconds'))}, ${counted(total('kills'), 'kill', 'kills')}`,
    `Lost ${counted(total('livesLost'), 'life', 'lives')}${
      unscathed.length > 0 ? `, ${counted(unscathed.length, 'floor', 'floors')} unscathed` : ''
    }`,
  ];
}

const SOURCES: Readonly<Record<PointSource, string>> = {
  industry: 'Industry nodes',
  science: 'Science nodes',
  power: 'Power nodes',
  horde: 'Horde kills',
  surge: 'Surge kills',
  chain: 'Chains',
  nests: 'Alien buildings',
  boss: 'The boss',
  gate: 'The gate',
  energy: 'Energy to spare',
  cleanliness: 'Cleanliness',
  pace: 'Pace',
  victory: 'Victory',
};

/** How one floor was scored. */
export interface Scorecard extends Pick<Ledger, 'kills' | 'livesLost'> {
  floor: number;
  seconds: number;
  lines: { label: string; points: number }[];
  total: number;
}

function scorecardOf(ledger: Ledger, floor: number): Scorecard {
  const lines = Object.entries(SOURCES).flatMap(([source, label]) => {
    const points = ledger.points[source as PointSource];
    return points ? { label, points } : [];
  });
  return {
    floor,
    seconds: wholeSeconds(ledger.ticks),
    kills: ledger.kills,
    livesLost: ledger.livesLost,
    lines,
    total: totalOf(ledger),
  };
}

/** One for each floor played, the last being `reached`. */
export function scorecardsOf(ledgers: readonly Ledger[], reached: number): Scorecard[] {
  return ledgers.map((ledger, index) => scorecardOf(ledger, reached - ledgers.length + index + 1));
}
