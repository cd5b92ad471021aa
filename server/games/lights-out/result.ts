import { type Seat, TICKS_PER_SECOND } from '../kit/arena-game.ts';
import { isStanding, type Player, type State, type Tally } from './state.ts';
import { MATCH } from './tuning.ts';

export interface Result {
  /** Missing in a draw. */
  winner: Seat | undefined;
  ending: 'knockout' | 'forfeit' | 'timeout' | 'suddenDeath';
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
      placing: 1 + state.players.filter((rival) => beats(rival, player)).length,
      hearts: player.hearts,
      forfeited: player.out?.how === 'forfeit',
      ...player.tally,
    }))
    .sort((a, b) => a.placing - b.placing);
  const firsts = players.filter(({ placing }) => placing === 1);
  return {
    winner: firsts.length === 1 ? firsts[0]?.seat : undefined,
    ending: endingOf(state),
    seconds: Math.round(Math.max(state.tick - MATCH.countdownTicks, 0) / TICKS_PER_SECOND),
    players,
  };
}

/** Those standing rank by hearts, and those out by how long they lasted. */
function beats(player: Player, rival: Player): boolean {
  return player.out && rival.out ? player.out.at > rival.out.at : player.hearts > rival.hearts;
}

function endingOf({ players, tick }: State): Result['ending'] {
  if (players.filter(isStanding).length > 1) return 'timeout';
  return players.some(({ out }) => out?.at === tick && out.how === 'forfeit')
    ? 'forfeit'
    : 'knockout';
}
