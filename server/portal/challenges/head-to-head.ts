import type { ChallengeTry } from '../../../db/portal/challenge-tries.ts';
import type { Challenge } from '../../../db/portal/challenges.ts';

interface Entrant {
  name: string;
  avatar: string | null;
  isYou: boolean;
}

interface Finisher extends Entrant {
  isSender: boolean;
  score: number;
  summary: string;
  /** Equal scores share one. */
  rank: number;
}

/** `spent` is a try that will never score: it was dropped, or it became practice. */
interface Unscored extends Entrant {
  state: 'playing' | 'spent';
}

/** A challenge's table, as one visitor sees it. */
export interface HeadToHead {
  /** The best first. The sender is always among them. */
  finishers: Finisher[];
  unscored: Unscored[];
  /** A sentence, unless the visitor has no part in it. */
  verdict: string | undefined;
}

export function headToHead(
  challenge: Challenge,
  tries: readonly ChallengeTry[],
  viewerId: number | undefined,
  hasRun: (runId: string) => boolean,
): HeadToHead {
  const scored: Omit<Finisher, 'rank'>[] = [];
  const unscored: Unscored[] = [];
  for (const entry of [{ ...challenge, counts: 1 }, ...tries]) {
    const { playerId, playerName, avatar, runId, score, summary, counts } = entry;
    const entrant = { name: playerName, avatar, isYou: playerId === viewerId };
    if (score !== null && summary !== null && counts) {
      scored.push({ ...entrant, score, summary, isSender: playerId === challenge.playerId });
    } else {
      unscored.push({ ...entrant, state: score === null && hasRun(runId) ? 'playing' : 'spent' });
    }
  }
  const finishers = scored
    .map((one) => ({ ...one, rank: 1 + scored.filter(({ score }) => score > one.score).length }))
    .sort((one, other) => one.rank - other.rank);
  return { finishers, unscored, verdict: verdictOn(finishers, unscored) };
}

/** A taker is measured against the sender, and the sender against the best taker. */
function verdictOn(finishers: Finisher[], unscored: Unscored[]): string | undefined {
  const you = finishers.find(({ isYou }) => isYou);
  if (!you) {
    const own = unscored.find(({ isYou }) => isYou);
    return own && (own.state === 'playing' ? 'Your try is under way.' : 'Your try did not count.');
  }
  const rival = finishers.find(({ isSender }) => isSender !== you.isSender);
  if (!rival) {
    const playing = unscored.find(({ state }) => state === 'playing');
    return playing ? `${isolated(playing.name)} has begun.` : 'Nobody has a score against you yet.';
  }
  const name = isolated(rival.name);
  const [yours, theirs] = [you, rival].map(({ score }) => score.toLocaleString('en'));
  if (you.score > rival.score) return `You beat ${name}, ${yours} to ${theirs}.`;
  if (you.score < rival.score) return `${name} beat you, ${theirs} to ${yours}.`;
  return `You and ${name} tied on ${yours}.`;
}

/** As `<bdi>` would, so that a right-to-left name cannot swap the scores beside it. */
function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}
