import { randomUUID } from 'node:crypto';
import type { GameId } from '../portal/listing.ts';
import type { Placing } from './session.ts';

/** Where finished nights' results are. */
export const NIGHTS_PATH = '/nights';

const MAX_ROUNDS = 200;
const FIRST_POINTS = 100;
const LAST_POINTS = 10;

/** One member's part in a round. `placing` is from 1, among people only. */
export interface Score extends Placing {
  points: number;
}

export interface PlayedRound {
  game: GameId;
  title: string;
  /** The member whose room it was, who alone may see its private facts afterwards. */
  hostId?: number | undefined;
  /** Best first. */
  scores: readonly Score[];
}

interface Person {
  id: number;
  name: string;
  avatar: string | null;
}

export interface Standing {
  memberId: number;
  name: string;
  avatar: string | null;
  /** From 1. Equals share one. */
  rank: number;
  points: number;
  /** Their part in each round, with a gap for any that they missed. */
  scores: (Score | undefined)[];
}

/** The rounds that a party has played, until its host finishes the night. */
export class Night {
  readonly id: string;
  readonly rounds: PlayedRound[];
  finishedAt: number | undefined;

  constructor(id: string = randomUUID(), rounds: PlayedRound[] = [], finishedAt?: number) {
    this.id = id;
    this.rounds = rounds;
    this.finishedAt = finishedAt;
  }

  get isFinished(): boolean {
    return this.finishedAt !== undefined;
  }

  get isFull(): boolean {
    return this.rounds.length >= MAX_ROUNDS;
  }

  hasPlaced(memberId: number): boolean {
    return this.rounds.some(({ scores }) => scores.some((score) => score.memberId === memberId));
  }

  wasHostedBy(memberId: number): boolean {
    return this.rounds.some(({ hostId }) => hostId === memberId);
  }

  /** Best first, and equals in the order in which they came. */
  standingsOf(people: readonly Person[]): Standing[] {
    const rounds = this.rounds.map(({ scores }) => new Map(scores.map((s) => [s.memberId, s])));
    const rows = people.map(({ id, name, avatar }) => {
      const scores = rounds.map((round) => round.get(id));
      const points = scores.reduce((sum, score) => sum + (score?.points ?? 0), 0);
      return { memberId: id, name, avatar, points, scores };
    });
    return rows
      .sort((a, b) => b.points - a.points || a.memberId - b.memberId)
      .map((row) => ({ ...row, rank: 1 + rows.findIndex(({ points }) => points === row.points) }));
  }
}

/**
 * Points fall evenly from first to last, so every round is worth the same, whatever its game.
 * Those who tie share the points of the places that they fill.
 */
export function scoresFor(placings: readonly Placing[]): Score[] {
  const step = (FIRST_POINTS - LAST_POINTS) / Math.max(1, placings.length - 1);
  return placings
    .map((own) => {
      const ahead = placings.filter(({ placing }) => placing < own.placing).length;
      const level = placings.filter(({ placing }) => placing === own.placing).length - 1;
      const points = Math.round(FIRST_POINTS - step * (ahead + level / 2));
      return { ...own, placing: ahead + 1, points };
    })
    .sort((a, b) => a.placing - b.placing);
}
