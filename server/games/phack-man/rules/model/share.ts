/** A crew shares its score and achievements, but a floor counts only for those who played some of it. */
import type { Seat } from '../../../../arena/protocol/arena-game.ts';
import { blankLedger, type Result, scoreOf, wholeSeconds } from './score.ts';
import type { Ledger, State } from './state.ts';

export interface Share {
  ledgers: readonly Ledger[];
  ending: State['ending'];
}

/** A floor that they missed is blank. If they never came back, the run ends where they left it. */
export function shareOf({ ledgers, ending }: Share, seat: Seat): Share {
  const isMissed = ({ missedBy = [] }: Ledger): boolean => missedBy.includes(seat);
  const own = ledgers.map((ledger) => (isMissed(ledger) ? blankLedger() : ledger));
  const lastPlayed = own.findLastIndex(({ ticks }) => ticks > 0);
  if (lastPlayed >= ledgers.findLastIndex(isMissed)) return { ledgers: own, ending };
  return { ledgers: own.slice(0, Math.max(lastPlayed, 0) + 1), ending: ending && 'abandoned' };
}

export function resultFor(outcome: Result, seat: Seat): Result {
  const { ledgers, ending = outcome.ending } = shareOf(outcome, seat);
  const ticksOf = (floors: Share['ledgers']): number =>
    floors.reduce((sum, { ticks }) => sum + ticks, 0);
  const missedSomething = ticksOf(ledgers) < ticksOf(outcome.ledgers);
  if (!missedSomething) return outcome;
  return {
    ...outcome,
    ending,
    floor: outcome.floor - (outcome.ledgers.length - ledgers.length),
    score: scoreOf({ ledgers }),
    seconds: wholeSeconds(ticksOf(ledgers)),
    ledgers,
  };
}

/** The crew scored, and all of it without this seat. */
export function isNoShow(run: Share, seat: Seat): boolean {
  return scoreOf(run) > 0 && scoreOf(shareOf(run, seat)) === 0;
}
