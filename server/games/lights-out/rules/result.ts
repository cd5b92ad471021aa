import { type Seat, TICKS_PER_SECOND } from '../../../arena/protocol/arena-game.ts';
import type { CabinId } from './cabins/index.ts';
import { isOneSide, MODES, type ModeId, type Standing } from './modes.ts';
import { isStanding, type Player, type State, seatsOf, type Tally } from './state.ts';
import { MATCH } from './tuning.ts';

export interface Result {
  cabin: CabinId;
  mode: ModeId;
  /** One player or one team, and nobody in a draw. */
  winners: Seat[];
  /** `target` is a win by reaching the mode's score. */
  ending: 'knockout' | 'target' | 'forfeit' | 'timeout' | 'suddenDeath';
  /** False for a match that was given up in its countdown. */
  began: boolean;
  /** Of play, without the countdown and pauses. */
  seconds: number;
  /** Best first. */
  players: PlayerResult[];
}

export interface PlayerResult extends Tally {
  seat: Seat;
  /** From 1. Equals share a placing. */
  placing: number;
  hearts: number;
  forfeited: boolean;
}

export function result(state: State): Result | undefined {
  if (state.phase !== 'over') return undefined;
  const players = state.players
    .map((player) => ({
      seat: player.seat,
      placing: placingOf(state, player),
      hearts: player.hearts,
      forfeited: hasForfeited(player),
      ...player.tally,
    }))
    .sort((a, b) => a.placing - b.placing);
  const leaders = seatsOf(leadersOf(state));
  return {
    cabin: state.cabin,
    mode: state.mode,
    winners: isOneSide(state.mode, leaders) ? leaders : [],
    ending: endingOf(state),
    began: state.tick >= MATCH.countdownTicks,
    seconds: Math.round(Math.max(state.tick - MATCH.countdownTicks, 0) / TICKS_PER_SECOND),
    players,
  };
}

/** Whoever nobody beats. More than one side is a tie. */
export function leadersOf(state: State): Player[] {
  const { players } = state;
  return players.filter((player) => !players.some((rival) => outranks(state, rival, player)));
}

/** Two rivals are still standing. */
export function isContested({ mode, players }: State): boolean {
  const standing = seatsOf(players.filter(isStanding));
  return standing.length > 1 && !isOneSide(mode, standing);
}

export function isTargetReached(state: State): boolean {
  const { target } = MODES[state.mode];
  return target !== undefined && state.players.some((one) => scoreIn(state, one) >= target);
}

/** Rivals left before anyone was hit, so the match says nothing of skill. */
export function isWalkover({ ending, players }: Result): boolean {
  return ending === 'forfeit' && players.every(({ heartsLost }) => heartsLost === 0);
}

export function resultOf({ players }: Result, seat: Seat): PlayerResult {
  const player = players.find((candidate) => candidate.seat === seat);
  if (!player) throw new RangeError(`Seat ${seat} took no part in this match`);
  return player;
}

/**
 * The leaders come first, then the mode's score. After that, a hit landed is worth as much as a
 * rival outlasted, so that hiding earns little. Hits settle a tie.
 */
function placingOf(state: State, player: Player): number {
  const leaders = leadersOf(state);
  if (leaders.includes(player)) return 1;
  if (MODES[state.mode].hasTeams) {
    return 1 + state.players.filter((rival) => outranks(state, rival, player)).length;
  }
  // Where hearts come back, having more of them is not outlasting anyone.
  const beatable = state.players.filter(({ out }) => out || !MODES[state.mode].respawns);
  const merit = (one: Player): number =>
    one.tally.hits + beatable.filter((rival) => beats(one, rival)).length;
  const isAhead = (rival: Player): boolean =>
    leaders.includes(rival) ||
    (scoreIn(state, rival) - scoreIn(state, player) ||
      merit(rival) - merit(player) ||
      rival.tally.hits - player.tally.hits) > 0;
  return 1 + state.players.filter(isAhead).length;
}

/** Whoever leaves gives up their pages, and their share in their team's win. */
function scoreIn({ mode, players }: State, player: Player): number {
  const standingOf = ({ seat, hearts, tally }: Player): Standing => ({
    seat,
    hearts,
    pages: tally.pages,
  });
  return hasForfeited(player)
    ? 0
    : MODES[mode].scoreOf(standingOf(player), players.map(standingOf));
}

/** By the mode's score and then, unless team-mates must stay level, by survival. */
function outranks(state: State, player: Player, rival: Player): boolean {
  const lead = scoreIn(state, player) - scoreIn(state, rival);
  if (lead !== 0) return lead > 0;
  if (MODES[state.mode].hasTeams) return hasForfeited(rival) && !hasForfeited(player);
  return beats(player, rival);
}

function hasForfeited({ out }: Player): boolean {
  return out?.how === 'forfeit';
}

/** Those standing rank by hearts, and those out by how long they lasted, then by hearts left. */
function beats({ out, hearts }: Player, rival: Player): boolean {
  if (!out || !rival.out) return hearts > rival.hearts;
  return out.at === rival.out.at ? out.heartsLeft > rival.out.heartsLeft : out.at > rival.out.at;
}

function endingOf(state: State): Result['ending'] {
  const { players, tick, suddenDeathAt } = state;
  if (players.some(({ out }) => out?.at === tick && out.how === 'forfeit')) return 'forfeit';
  if (suddenDeathAt !== undefined) return 'suddenDeath';
  if (isTargetReached(state)) return 'target';
  return isContested(state) ? 'timeout' : 'knockout';
}
