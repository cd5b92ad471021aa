import { type Seat, TICKS_PER_SECOND } from '../../../arena/protocol/arena-game.ts';
import { isStanding, type Player, type State, type Tally } from './state.ts';
import { MATCH } from './tuning.ts';

export interface Result {
  /** Missing in a draw. */
  winner: Seat | undefined;
  ending: 'knockout' | 'forfeit' | 'timeout' | 'suddenDeath';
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
      forfeited: player.out?.how === 'forfeit',
      ...player.tally,
    }))
    .sort((a, b) => a.placing - b.placing);
  const firsts = players.filter(({ placing }) => placing === 1);
  return {
    winner: firsts.length === 1 ? firsts[0]?.seat : undefined,
    ending: endingOf(state),
    began: state.tick >= MATCH.countdownTicks,
    seconds: Math.round(Math.max(state.tick - MATCH.countdownTicks, 0) / TICKS_PER_SECOND),
    players,
  };
}

/** Whoever nobody beats. More than one is a tie. */
export function leadersOf({ players }: State): Player[] {
  return players.filter((player) => !players.some((rival) => beats(rival, player)));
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
 * The leaders come first. Below them, a hit landed is worth as much as a rival outlasted, so that
 * hiding earns little. Hits settle a tie.
 */
function placingOf(state: State, player: Player): number {
  const leaders = leadersOf(state);
  if (leaders.includes(player)) return 1;
  const merit = (one: Player): number =>
    one.tally.hits + state.players.filter((rival) => beats(one, rival)).length;
  const isAhead = (rival: Player): boolean =>
    leaders.includes(rival) ||
    (merit(rival) - merit(player) || rival.tally.hits - player.tally.hits) > 0;
  return 1 + state.players.filter(isAhead).length;
}

/** Those standing rank by hearts, and those out by how long they lasted, then by hearts left. */
function beats({ out, hearts }: Player, rival: Player): boolean {
  if (!out || !rival.out) return hearts > rival.hearts;
  return out.at === rival.out.at ? out.heartsLeft > rival.out.heartsLeft : out.at > rival.out.at;
}

function endingOf({ players, tick, suddenDeathAt }: State): Result['ending'] {
  if (players.some(({ out }) => out?.at === tick && out.how === 'forfeit')) return 'forfeit';
  if (suddenDeathAt !== undefined) return 'suddenDeath';
  return players.filter(isStanding).length > 1 ? 'timeout' : 'knockout';
}
