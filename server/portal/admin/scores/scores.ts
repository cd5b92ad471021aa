import { foldName } from '../../../../db/portal/name-search.ts';
import type { ScoreSheets } from '../../../../db/portal/score-sheets.ts';
import type { FullScore } from '../../../../db/portal/scores.ts';
import type { Storage } from '../../../../db/storage.ts';
import type { Clock } from '../../../platform/clock.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Leaderboards } from '../../boards/leaderboards.ts';
import { type Period, periodStart } from '../../boards/periods.ts';
import type { Catalogue, ScoreExplanation } from '../../catalogue.ts';
import type { Board, GameId, GameListing } from '../../listing.ts';
import type { Audit } from '../audit.ts';
import { csvOf } from './csv.ts';
import { type Paging, pageOfScores, type ScorePage } from './listing.ts';

export interface ScoreQuery extends Paging {
  name?: string;
  board?: Board;
  period: Period;
  won?: boolean;
  hidden?: boolean;
}

interface Needs {
  storage: Storage;
  clock: Clock;
  leaderboards: Leaderboards;
  audit: Audit;
  catalogue: Catalogue;
}

/** Every ranked score as the admin sees it: those of banned players and hidden ones too. */
export class Scores {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  page(
    game: GameId,
    { name, board, period, won, hidden, ...paging }: ScoreQuery,
  ): Promise<ScorePage> {
    const { storage, clock } = this.#needs;
    const filter = {
      game,
      name: name === undefined ? null : foldName(name),
      players: null,
      board: board?.id ?? null,
      zeroCounts: bit(board?.tally === 'best' || board?.tally === 'latest'),
      since: periodStart(period, clock.now()),
      won: won === undefined ? null : bit(won),
      hidden: hidden === undefined ? null : bit(hidden),
    };
    return pageOfScores(storage.scoreSearch, filter, paging);
  }

  open(id: number): { score: FullScore; game: GameListing; earning: ScoreExplanation | undefined } {
    const { score, game } = this.#find(id);
    // A row added by hand has no details, and the admin must still be able to hide it.
    if (score.details === '{}') return { score, game, earning: undefined };
    return { score, game, earning: this.#needs.catalogue.require(game.id).explainScore(score) };
  }

  /** Asking for what is already so changes nothing, and is not logged. */
  setHidden(id: number, hidden: boolean): FullScore {
    const { storage, clock, leaderboards, audit } = this.#needs;
    storage.transaction(() => {
      const { score, game } = this.#find(id);
      if (!score.ranked)
        throw new Refusal('conflict', 'Practice is on no board, so it cannot be hidden.');
      if (hidden === (score.hiddenAt !== null)) return;
      storage.scores.setHidden(id, hidden ? clock.now() : null);
      leaderboards.rebuild(score.playerId);
      audit.record({
        action: hidden ? 'hide-score' : 'restore-score',
        subject: { scoreId: id, playerId: score.playerId },
        detail: `${game.title}, ${score.score.toLocaleString('en')} points`,
      });
    });
    return this.#find(id).score;
  }

  csv(game: GameId): AsyncIterable<string> {
    return csvOf(this.#needs.storage.scoreSheets[game as keyof ScoreSheets]);
  }

  #find(id: number): { score: FullScore; game: GameListing } {
    const score = this.#needs.storage.scores.find(id);
    if (score) return { score, game: this.#needs.catalogue.require(score.game).listing };
    throw new Refusal('missing', 'There is no such score. Its player may have deleted their data.');
  }
}

function bit(truth: boolean): 0 | 1 {
  return truth ? 1 : 0;
}
