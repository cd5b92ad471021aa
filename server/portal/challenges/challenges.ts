import { randomBytes } from 'node:crypto';
import type { Challenge } from '../../../db/portal/challenges.ts';
import { resultKey } from '../../../db/portal/results.ts';
import type { Storage } from '../../../db/storage.ts';
import { DAY_MS } from '../../platform/calendar.ts';
import type { Clock } from '../../platform/clock.ts';
import { orRefusal, Refusal } from '../../platform/refusal.ts';
import type { Catalogue } from '../catalogue.ts';
import type { Daily } from '../daily/daily.ts';
import type { GameId } from '../listing.ts';
import { planSpaceForRun } from '../unfinished.ts';
import type {
  Challengeable,
  ChallengeOffer,
  ChallengeRun,
  ChallengeTerms,
} from './challengeable.ts';
import { type HeadToHead, headToHead } from './head-to-head.ts';

export const CHALLENGES_KEPT = 20;
export const MAX_TAKERS = 50;
const NEWS = { count: 3, ms: 7 * DAY_MS };

/** A challenge in a list. */
export interface ChallengeSummary extends HeadToHead {
  game: GameId;
  path: string;
  title: string;
  senderName: string;
  isYours: boolean;
  /** Why nobody can play it any more. */
  closure: string | undefined;
}

/**
 * What Play does for one player: begin a run, or else `resume` or `compare` one that they have.
 * `joins` says whether that run takes a place in the table.
 */
type Move = { joins: boolean } & (
  | { kind: ChallengeRun<unknown>['kind'] }
  | { kind: 'resume' | 'compare'; runId: string }
);

export interface ChallengeView extends ChallengeSummary, ChallengeTerms {
  score: number;
  /** The sender's run was itself off the boards. */
  wasPractice: boolean;
  story: string[];
  move: Move['kind'];
  /** The table has no place left for this visitor. */
  isFull: boolean;
}

/** What a run's ending shows of challenges. */
export interface SendingOn {
  game: GameId;
  runId: string;
  canSend: boolean;
  /** Those that the run was a try at, and the one that was made from it. */
  challenges: ChallengeSummary[];
}

interface Services {
  storage: Storage;
  clock: Clock;
  catalogue: Catalogue;
  daily: Daily;
}

export function challengePath(id: string): string {
  return `/challenges/${id}`;
}

/** "Beat my score": a finished run that others play from the same start, with one counted try each. */
export class Challenges {
  readonly #services: Services;

  constructor(services: Services) {
    this.#services = services;
  }

  /** Returns the challenge's id. A run makes only one, however often it is sent. */
  send(game: GameId, playerId: number, runId: string): string {
    const { storage, clock } = this.#services;
    const sent = storage.challenges.madeFrom(game, runId);
    if (sent?.playerId === playerId) return sent.id;
    const { title, story, daily, setup, attachment } = this.#offerOf(game, playerId, runId);
    // Hexadecimal, since a chat app may cut a hyphen off the end of a link.
    const id = randomBytes(8).toString('hex');
    storage.transaction(() => {
      storage.challenges.add({
        id,
        game,
        playerId,
        runId,
        title,
        story: story.join('\n'),
        daily: daily ?? null,
        createdAt: clock.now(),
        setup: JSON.stringify(setup),
        attachment: attachment ?? null,
      });
      storage.challenges.keepLatest(playerId, CHALLENGES_KEPT);
    });
    return id;
  }

  /** Returns the address to go to: a run, or the table if the player's score is already known. */
  async take(id: string, playerId: number, toDismiss?: string): Promise<string> {
    const { storage, clock } = this.#services;
    const game = this.#gameOf(this.#require(id).game);
    if (toDismiss) await game.runs.stopPlaying?.(playerId, toDismiss);
    // Read again after the wait. From here on, no other request can come between.
    const challenge = this.#require(id);
    const move = this.#moveOf(challenge, playerId);
    const { obstacle } = this.#termsOf(challenge, playerId, move);
    if (obstacle) throw new Refusal('conflict', obstacle);
    const makeRoom = planSpaceForRun(game.runs, playerId, toDismiss);

    return storage.transaction(() => {
      if (!('runId' in move)) makeRoom();
      const runId = 'runId' in move ? move.runId : this.#begin(challenge, playerId, move.kind);
      if (move.joins) {
        const isDaily = Number(move.kind !== 'first-try');
        const startedAt = clock.now();
        storage.challengeTries.add({ challengeId: id, playerId, runId, isDaily, startedAt });
      }
      return move.kind === 'compare' ? challengePath(id) : `/${challenge.game}/runs/${runId}`;
    });
  }

  /** For a game to call when a run ends whose score would not be a fair answer to a challenge. */
  forfeit(game: GameId, runId: string): void {
    this.#services.storage.challengeTries.forfeit(game, runId);
  }

  isTry(game: GameId, runId: string): boolean {
    return this.#services.storage.challenges.triedBy(game, runId, 1).length > 0;
  }

  view(id: string, viewerId: number | undefined): ChallengeView {
    const challenge = this.#require(id);
    const summary = this.#summaryOf(challenge, viewerId);
    const move = this.#moveOf(challenge, viewerId);
    const { obstacle, caution } = this.#termsOf(challenge, viewerId, move);
    return {
      ...summary,
      score: challenge.score,
      wasPractice: !challenge.ranked,
      story: summary.closure ? [] : challenge.story.split('\n'),
      move: move.kind,
      isFull: !move.joins && summary.verdict === undefined,
      obstacle,
      caution,
    };
  }

  /** Those that the player has sent or taken, the latest news first. */
  listFor(playerId: number): ChallengeSummary[] {
    return this.#involving(playerId, 0, 2 * CHALLENGES_KEPT);
  }

  newsFor(playerId: number): ChallengeSummary[] {
    return this.#involving(playerId, this.#services.clock.now() - NEWS.ms, NEWS.count);
  }

  sendingOn(game: GameId, playerId: number, runId: string): SendingOn {
    const { challenges } = this.#services.storage;
    const sent = challenges.madeFrom(game, runId);
    const tried = challenges.triedBy(game, runId, NEWS.count);
    const offer = sent ? undefined : orRefusal(() => this.#offerOf(game, playerId, runId));
    return {
      game,
      runId,
      canSend: offer !== undefined && !(offer instanceof Refusal),
      challenges: tried.concat(sent ?? []).map((one) => this.#summaryOf(one, playerId)),
    };
  }

  /** A race or a test leaves no result, and so can never be sent. */
  #offerOf(game: GameId, playerId: number, runId: string): ChallengeOffer<unknown> {
    const { storage, daily } = this.#services;
    const result = storage.results.find(resultKey(game, runId));
    if (result?.playerId !== playerId) {
      throw new Refusal(
        'missing',
        'Only a run that you have played alone and finished can be sent.',
      );
    }
    if (result.hidden) throw new Refusal('conflict', 'The admin has hidden this score.');
    const offer = this.#gameOf(game).offerOf(playerId, runId);
    const closure = this.#gameOf(game).closureOf(offer.setup);
    if (closure) throw new Refusal('conflict', closure);
    if (offer.daily && !(result.ranked && daily.counts(game, runId))) {
      throw new Refusal('conflict', 'Of a daily challenge, only the try that counted can be sent.');
    }
    if (!offer.daily && this.isTry(game, runId)) {
      throw new Refusal('conflict', 'This run answered a challenge. Pass that one’s link on.');
    }
    return offer;
  }

  /**
   * A daily's challenge is never a look at the answers. Whoever has a try at that day is entered
   * with it, and is sent back to it until it ends. Anyone else spends their try while the day lasts.
   */
  #moveOf(challenge: Challenge, playerId: number | undefined): Move {
    const { storage, daily } = this.#services;
    const { id, game, daily: day } = challenge;
    const tries = storage.challengeTries.at(id);
    const own = tries.find((one) => one.playerId === playerId);
    const joins = !own && playerId !== challenge.playerId && tries.length < MAX_TAKERS;
    const attempt = day && playerId ? storage.dailyAttempts.find(playerId, game, day) : undefined;
    const underWay = [attempt, own].find(
      (run) =>
        run &&
        this.#gameOf(game).hasRun(run.runId) &&
        !storage.results.find(resultKey(game, run.runId)),
    );
    if (underWay) return { kind: 'resume', runId: underWay.runId, joins };
    if (attempt && joins) return { kind: 'compare', runId: attempt.runId, joins };
    if (day && !attempt && daily.isOpen(day)) return { kind: 'daily', joins };
    return { kind: joins ? 'first-try' : 'practice', joins };
  }

  #termsOf({ game, setup }: Challenge, playerId: number | undefined, move: Move): ChallengeTerms {
    const rules = this.#gameOf(game);
    const closure = rules.closureOf(JSON.parse(setup));
    if (closure) return { obstacle: closure };
    return ('runId' in move ? undefined : rules.termsFor?.(playerId, JSON.parse(setup))) ?? {};
  }

  #begin(challenge: Challenge, playerId: number, kind: ChallengeRun<unknown>['kind']): string {
    const { storage, daily } = this.#services;
    const add = (): string =>
      this.#gameOf(challenge.game).addRun(playerId, {
        kind,
        setup: JSON.parse(challenge.setup),
        daily: challenge.daily ?? undefined,
        attachment: () => storage.challenges.attachmentOf(challenge.id),
      });
    if (kind !== 'daily') return add();
    const isLive = (): boolean => false;
    return daily.enter(challenge.game, playerId, isLive, ({ day }) => {
      if (day !== challenge.daily) throw new Refusal('conflict', 'The day has turned. Try again.');
      return add();
    });
  }

  #involving(playerId: number, since: number, limit: number): ChallengeSummary[] {
    const { storage, catalogue } = this.#services;
    return storage.challenges
      .involving(playerId, since, limit)
      .filter(({ game }) => catalogue.find(game)?.challenges)
      .map((challenge) => this.#summaryOf(challenge, playerId));
  }

  #summaryOf(challenge: Challenge, viewerId: number | undefined): ChallengeSummary {
    const { storage, catalogue } = this.#services;
    const { id, game, title, setup, playerId, playerName } = challenge;
    const rules = this.#gameOf(game);
    const closure = rules.closureOf(JSON.parse(setup));
    const tries = storage.challengeTries.at(id);
    return {
      ...headToHead(challenge, tries, viewerId, (runId) => rules.hasRun(runId)),
      game,
      path: challengePath(id),
      title: closure ? catalogue.titleOf(game) : title,
      senderName: playerName,
      isYours: playerId === viewerId,
      closure,
    };
  }

  /** It does not say why one has gone, since a ban is nobody else's business. */
  #require(id: string): Challenge {
    const challenge = this.#services.storage.challenges.find(id);
    if (challenge) return challenge;
    throw new Refusal(
      'missing',
      `No challenge is at this address. If the link is whole, its sender has left the arcade or has sent ${CHALLENGES_KEPT} more since.`,
    );
  }

  #gameOf(id: GameId): Challengeable {
    const { listing, challenges } = this.#services.catalogue.require(id);
    if (!challenges) throw new Refusal('missing', `${listing.title} has no challenges to send.`);
    return challenges;
  }
}
