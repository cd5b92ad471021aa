import type { Achievement } from '../../../portal/listing.ts';
import type { Share } from './model/share.ts';
import type { Ledger } from './model/state.ts';
import { POINTS } from './tables/tuning.ts';

interface RunAchievement extends Achievement {
  /** Whether a practice run, whose mazes the player may already know, can earn it. */
  inPractice?: true;
  earned(share: Share): boolean;
}

const SPOTLESS_PERCENT = 95;
const EXTERMINATOR_KILLS = 250;

function clearedAFloor(how: (ledger: Ledger) => boolean): RunAchievement['earned'] {
  return ({ ledgers }) => ledgers.some((ledger) => 'gate' in ledger.points && how(ledger));
}

export const ACHIEVEMENTS: readonly RunAchievement[] = [
  {
    id: 'clocking-in',
    title: 'Clocking In',
    description: 'Carry the Crucible to a gate.',
    inPractice: true,
    earned: clearedAFloor(() => true),
  },
  {
    id: 'safety-first',
    title: 'Safety First',
    description: 'Clear three floors of one run without losing a life on them.',
    earned: ({ ledgers }) =>
      ledgers.filter(({ points, livesLost }) => 'gate' in points && livesLost === 0).length >= 3,
  },
  {
    id: 'spotless',
    title: 'Spotless',
    description: `Clear a floor that was ${SPOTLESS_PERCENT}% clean when you lifted the Crucible.`,
    earned: clearedAFloor(
      ({ points }) => (points.cleanliness ?? 0) >= SPOTLESS_PERCENT * POINTS.cleanPerPercent,
    ),
  },
  {
    id: 'delegation',
    title: 'Delegation',
    description: 'Clear a floor without firing Lock&Stock.',
    earned: clearedAFloor(({ shotsFired }) => shotsFired === 0),
  },
  {
    id: 'running-on-fumes',
    title: 'Running on Fumes',
    description: 'Reach a gate with under two seconds of energy left.',
    earned: clearedAFloor(({ points }) => (points.energy ?? 0) < 2 * POINTS.energyPerSecond),
  },
  {
    id: 'blockage-cleared',
    title: 'Blockage Cleared',
    description: 'Burst the Bloat.',
    inPractice: true,
    earned: ({ ledgers }) => ledgers.some(({ points }) => 'boss' in points),
  },
  {
    id: 'pest-control',
    title: 'Pest Control',
    description: `Kill ${EXTERMINATOR_KILLS} aliens in one run.`,
    earned: ({ ledgers }) =>
      ledgers.reduce((sum, { kills }) => sum + kills, 0) >= EXTERMINATOR_KILLS,
  },
  {
    id: 'employee-of-the-month',
    title: 'Employee of the Month',
    description: 'Lock the Crucible in the vault.',
    earned: ({ ending }) => ending === 'victory',
  },
];

/** A run is long, so its achievements are awarded as it goes. */
export function achievementsSoFar(share: Share, practice: boolean): string[] {
  const ids = ACHIEVEMENTS.filter(({ earned }) => earned(share)).map(({ id }) => id);
  return practice ? forPractice(ids) : ids;
}

/** Those of `ids` that a practice run can earn. */
export function forPractice(ids: readonly string[]): string[] {
  return ids.filter((id) => ACHIEVEMENTS.some((one) => one.id === id && one.inPractice));
}
