import { keyPart } from '../../../db/results.ts';
import type { FullScore } from '../../../db/scores.ts';
import type { Storage } from '../../../db/storage.ts';
import type { Reply, ScoreLine, ScoreMultiplier } from '../../games/hunt/hunt-view.ts';
import type { GameId } from '../../games/kit/listing.ts';
import { pointsOf } from '../../games/lights-out/listing.ts';
import type { PlayerResult } from '../../games/lights-out/result.ts';
import type { Result } from '../../games/phack-man/result.ts';
import { scorecardsOf } from '../../games/phack-man/screens/scorecard.ts';
import { replayPath } from '../replays.ts';

/** How a score was earned. Beside its points, each game adds what its own template shows. */
export interface Earning extends Record<string, unknown> {
  lines: ScoreLine[];
  multipliers?: ScoreMultiplier[];
}

export const EARNINGS: Record<GameId, (score: FullScore, storage: Storage) => Earning> = {
  hunt({ key, details }, { huntRuns }) {
    const transcript = huntRuns.repliesAfter(keyPart(key), 0) as Reply[];
    return { ...JSON.parse(details), transcript, missing: (transcript[0]?.number ?? 1) - 1 };
  },

  'lights-out'({ key, details, won }, { replays }) {
    const player: PlayerResult = JSON.parse(details);
    const [matchId = ''] = keyPart(key).split(':');
    const replay = replays.find(matchId) && {
      path: replayPath(matchId),
      seats: replays.seatsOf(matchId),
    };
    return { ...player, lines: pointsOf(player, Boolean(won)), replay };
  },

  'phack-man'({ details }) {
    const { ledgers, ...run }: Omit<Result, 'score'> = JSON.parse(details);
    const scorecards = scorecardsOf(ledgers, run.floor);
    const lines = scorecards.map(({ floor, total }) => ({
      label: `Floor ${floor}`,
      points: total,
    }));
    return { ...run, lines, scorecards };
  },
};
