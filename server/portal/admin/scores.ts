import { foldName } from '../../../db/portal/name-search.ts';
import type { FullScore } from '../../../db/portal/scores.ts';
import type { Storage } from '../../../db/storage.ts';
import type { Calendar } from '../../platform/calendar.ts';
import type { Clock } from '../../platform/clock.ts';
import { Refusal } from '../../platform/refusal.ts';
import { firstDateOf, type Period } from '../boards/periods.ts';
import type { Standings } from '../boards/standings.ts';
import type { Catalogue, PortalGame, ScoreExplanation } from '../catalogue.ts';
import type { Board, GameId, GameListing } from '../listing.ts';
import type { Audit } from './audit.ts';
import { csvOf } from './score-csv.ts';
import { type Paging, pageOfScores, type ScorePage } from './score-search.ts';

interface ScoreQuery extends Paging {
  name?: string;
  board?: Board;
  period: Period;
  won?: boolean;
  hidden?: boolean;
}

interface Services {
  storage: Storage;
  clock: Clock;
  calendar: Calendar;
  standings: Standings;
  audit: Audit;
  catalogue: Catalogue;
}

/** Every ranked score as the admin sees it: those of banned players and hidden ones too. */
export class Scores {
  readonly #services: Services;

  constructor(services: Services) {
    this.#services = services;
  }

  page(
    game: GameId,
    { name, board, period, won, hidden, ...paging }: ScoreQuery,
  ): Promise<ScorePage> {
    const { storage, calendar } = this.#services;
    const filter = {
      game,
      name: name === undefined ? null : foldName(name),
      players: null,
      board: board?.id ?? null,
      zeroCounts: bit(board?.tally === 'best' || board?.tally === 'rating'),
      since: period === 'all' ? 0 : calendar.startOf(firstDateOf(period, calendar.today())),
      won: won === undefined ? null : bit(won),
      hidden: hidden === undefined ? null : bit(hidden),
    };
    return pageOfScores(storage.scoreSearch, filter, paging);
  }

  open(id: number): { score: FullScore; explanation: ScoreExplanation | undefined } {
    const score = this.#find(id);
    return { score, explanation: this.#gameOf(score)?.explainScore?.(score) };
  }

  settingOf(id: number): string | undefined {
    const score = this.#services.storage.scores.find(id);
    return score && this.#gameOf(score)?.settingOf?.(score);
  }

  /** Asking for what is already so changes nothing, and is not logged. */
  async setHidden(id: number, hidden: boolean): Promise<FullScore> {
    const { storage, clock, standings, audit, catalogue } = this.#services;
    const score = this.#find(id);
    if (!score.ranked) {
      throw new Refusal('conflict', 'Practice is on no board, so it cannot be hidden.');
    }
    if (hidden !== (score.hiddenAt !== null)) {
      storage.transaction(() => {
        storage.scores.setHidden(id, hidden ? clock.now() : null);
        standings.rebuild(score.playerId);
        audit.record({
          action: hidden ? 'hide-score' : 'restore-score',
          subject: { scoreId: id, playerId: score.playerId },
          detail: `${catalogue.titleOf(score.game)}, ${score.score.toLocaleString('en')} points`,
        });
      });
    }
    await standings.rebuilt(score.playerId);
    return this.#find(id);
  }

  csv({ id, scoreView }: GameListing): AsyncIterable<string> {
    return csvOf(this.#services.storage.scoreSheets.open(id, scoreView));
  }

  /** A row added by hand has no details, and the admin must still be able to hide it. */
  #gameOf({ game, details }: FullScore): PortalGame | undefined {
    return details === '{}' ? undefined : this.#services.catalogue.find(game);
  }

  #find(id: number): FullScore {
    const score = this.#services.storage.scores.find(id);
    if (score) return score;
    throw new Refusal('missing', 'There is no such score. Its player may have deleted their data.');
  }
}

function bit(truth: boolean): 0 | 1 {
  return truth ? 1 : 0;
}
