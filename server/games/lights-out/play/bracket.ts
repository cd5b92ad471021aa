import type { Member } from '../../../party/roster.ts';
import { type Placing, placingAmong } from '../../../party/session.ts';
import { freshSeed } from '../../../platform/random.ts';
import { type Random, seedRandom, shuffled } from '../../kit/random.ts';
import { MODES } from '../rules/modes.ts';
import { type PlayerResult, type Result, resultOf } from '../rules/result.ts';
import type { Match } from './match.ts';
import { memberOrNobody } from './saved.ts';
import { CABIN_SEATS, deal } from './stages.ts';
import { teamNameIn } from './teams.ts';

/** Behind everyone who stayed to fight. */
export const WALKED_OUT = CABIN_SEATS + 1;

/** How a person did in one heat. */
interface Showing
  extends Pick<PlayerResult, 'placing' | 'pages' | 'hearts' | 'knockouts' | 'hits'> {
  /** Among the heat's people, so that a bot takes nobody's place. */
  rank: number;
  forfeited: boolean;
}

export interface Entrant {
  member: Member;
  /** The furthest that they have reached, from 0, and their rank in it. */
  stage: number;
  rank: number;
  /** In the latest heat of theirs to end. */
  showing: Showing | undefined;
  facts: { knockouts: number; throws: number; hits: number };
  /** In the final, if it is played in teams. */
  team?: string | undefined;
  hasLeft: boolean;
}

export interface SavedBracket {
  entrants: (Omit<Entrant, 'member'> & { memberId: number })[];
  random: Random;
  stage: number;
}

/** How far each person has got in a round of heats, and who goes on to the next stage. */
export class Bracket {
  #entrants: readonly Entrant[];
  #random = seedRandom(freshSeed());
  #stage = 0;

  constructor(players: readonly Member[]) {
    this.#entrants = players.map((member) => ({
      member,
      stage: 0,
      rank: 1,
      showing: undefined,
      facts: { knockouts: 0, throws: 0, hits: 0 },
      hasLeft: false,
    }));
  }

  static restore({ entrants, random, stage }: SavedBracket, players: readonly Member[]): Bracket {
    const bracket = new Bracket([]);
    bracket.#entrants = entrants.map(({ memberId, ...entrant }) => {
      const member = memberOrNobody(players, memberId);
      return { ...entrant, member, hasLeft: entrant.hasLeft || !players.includes(member) };
    });
    bracket.#random = random;
    bracket.#stage = stage;
    return bracket;
  }

  get entrants(): readonly Entrant[] {
    return this.#entrants;
  }

  get stage(): number {
    return this.#stage;
  }

  /** Best first. */
  get ranked(): Entrant[] {
    return this.#entrants.toSorted(byReach);
  }

  /** Those who have been promoted from this stage, and are still there. */
  get through(): Entrant[] {
    return this.#entrants.filter(({ stage, hasLeft }) => stage > this.#stage && !hasLeft);
  }

  get placings(): Placing[] {
    return this.#entrants.map((entrant) => ({
      memberId: entrant.member.id,
      placing: placingAmong(entrant, this.#entrants, byReach),
      team: entrant.team,
      facts: entrant.facts,
    }));
  }

  save(): SavedBracket {
    const entrants = this.#entrants.map(({ member, ...rest }) => ({
      ...rest,
      memberId: member.id,
    }));
    return { entrants, random: this.#random, stage: this.#stage };
  }

  leave(member: Member): void {
    for (const entrant of this.#entrants) entrant.hasLeft ||= entrant.member === member;
  }

  /** Who plays in each heat, at random. */
  draw(entrants: readonly Entrant[]): Member[][] {
    return deal(shuffled(this.#random, entrants).map(({ member }) => member));
  }

  /** Ranks the people of a heat that has ended, and returns how each did. */
  record(match: Match, result: Result, isFinal: boolean): Showing[] {
    const rows = match.players.flatMap(({ id, seat }) => {
      const entrant = this.#entrants.find(({ member }) => member.id === id);
      if (!entrant) return [];
      const row = resultOf(result, seat);
      // An abandoned heat ends with its absentees still standing.
      const forfeited = row.forfeited || (row.hearts > 0 && match.hasQuit(entrant.member));
      return { ...row, forfeited, entrant };
    });
    const splitsTeams = MODES[result.mode].hasTeams && !isFinal;
    return rows.map(({ entrant, ...row }) => {
      entrant.showing = showingOf(row, rows, splitsTeams);
      if (isFinal) entrant.team = teamNameIn(result, row.seat);
      entrant.rank = entrant.showing.rank;
      entrant.facts.knockouts += row.knockouts;
      entrant.facts.throws += row.throws;
      entrant.facts.hits += row.hits;
      return entrant.showing;
    });
  }

  /** Puts the best of this stage through to the next. */
  promote(places: number, isMissing: (member: Member) => boolean): void {
    // The shuffle breaks any tie at random.
    const candidates = shuffled(this.#random, this.#entrants).flatMap((entrant) => {
      const { stage, showing, member } = entrant;
      const isThere = showing && !showing.forfeited && !isMissing(member);
      return stage === this.#stage && isThere ? [{ entrant, ...showing }] : [];
    });
    for (const { entrant } of candidates.sort(byShowing).slice(0, places)) entrant.stage += 1;
  }

  /** Begins the next stage, in which everyone is level. */
  advance(): void {
    for (const entrant of this.#entrants) {
      if (entrant.stage > this.#stage) entrant.rank = entrant.hasLeft ? WALKED_OUT : 1;
    }
    this.#stage += 1;
  }

  /** Makes everyone in this stage level again. */
  voidStage(): void {
    for (const entrant of this.#entrants) if (entrant.stage === this.#stage) entrant.rank = 1;
  }
}

/**
 * `people` are the rows of one heat's result, without its bots. Team-mates share a placing, but the
 * next stage may have room for only one, so `splitsTeams` ranks them by what each did.
 */
export function showingOf(
  row: PlayerResult,
  people: readonly PlayerResult[],
  splitsTeams: boolean,
): Showing {
  const lead = (rival: PlayerResult): number =>
    row.placing - rival.placing ||
    (splitsTeams ? rival.hits - row.hits || rival.hearts - row.hearts || row.seat - rival.seat : 0);
  const ahead = people.filter((rival) => !rival.forfeited && lead(rival) > 0);
  return { ...row, rank: row.forfeited ? WALKED_OUT : 1 + ahead.length };
}

/** Best first, across heats. */
function byShowing(a: Showing, b: Showing): number {
  return (
    a.rank - b.rank ||
    b.pages - a.pages ||
    b.hearts - a.hearts ||
    b.knockouts - a.knockouts ||
    b.hits - a.hits ||
    a.placing - b.placing
  );
}

/** Best first. Those who went out at one stage with one rank are equal, whatever their heats. */
function byReach(a: Entrant, b: Entrant): number {
  return b.stage - a.stage || a.rank - b.rank;
}
