import { keyPart } from '../../../../db/portal/results.ts';
import type { FullScore } from '../../../../db/portal/scores.ts';
import type { Storage } from '../../../../db/storage.ts';
import type { Reply, ScoreLine, ScoreMultiplier } from '../../../games/hunt/rules/hunt-view.ts';
import { replayPath } from '../../../games/lights-out/play/replays.ts';
import { pointsOf } from '../../../games/lights-out/rules/listing.ts';
import type { PlayerResult } from '../../../games/lights-out/rules/result.ts';
import type { Result } from '../../../games/phack-man/rules/result.ts';
import { scorecardsOf } from '../../../games/phack-man/rules/screens/scorecard.ts';
import type { GameId } from '../../listing.ts';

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
