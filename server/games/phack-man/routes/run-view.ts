import type { FastifyRequest } from 'fastify';
import type { Seat } from '../../../arena/protocol/arena-game.ts';
import { playerOf } from '../../../http/player-cookie.ts';
import { sharedOrigin } from '../../../http/shared-origin.ts';
import { template } from '../../../http/templates.ts';
import type { Strip } from '../../../party/pages/screens.ts';
import { dayAndMonth } from '../../../platform/clock.ts';
import { type Placing, placingOf } from '../../../portal/placing.ts';
import type { GameServices } from '../../module.ts';
import { runPath } from '../listing.ts';
import type { Coop } from '../play/coop.ts';
import type { RunSnapshot } from '../play/runs.ts';
import { isRaceRun, resultKeyOf } from '../play/stored-runs.ts';
import { retell } from '../rules/screens/results.ts';
import { DUTIES, type Duty } from '../rules/screens/roll-call.ts';
import type { Screen } from '../rules/screens/screen.ts';

/** What the portal adds to the last screen. */
interface Standing {
  placing: Placing;
  daily: string | undefined;
  /** Only the day's counted try has a text to share. */
  share: string | undefined;
  /** How much of the score was won under the classic rules, and went to their board. */
  classicScore: number;
}

type ResultsScreen = Extract<Screen, { screen: 'results' }>;

/** One line of the roll call. */
interface Mate {
  seat: Seat;
  /** Empty for someone who has left, since the run keeps nothing of theirs. */
  name: string;
  duty: Duty;
  text: string;
  isMe: boolean;
}

interface Common {
  runPath: string;
  wasInterrupted: boolean;
  isRace: boolean;
  /** By seat, and empty unless the run is co-op. */
  crew: Mate[];
  /** The room whose round of co-op it is, if the player is in one. */
  roomPath: string | undefined;
}

export type RunView = Common &
  (
    | Exclude<Screen, { screen: 'results' }>
    | (ResultsScreen & Standing)
    | (Omit<ResultsScreen, 'screen'> & { screen: 'raced' })
  );

export const runPage = template<
  RunView & { strip: Strip | undefined; aboutDevices: Readonly<Record<string, string>> }
>('phack-man/run/page');
export const runScreen = template<RunView>('phack-man/run/screen');

export function runViewOf(
  portal: GameServices,
  request: FastifyRequest,
  snapshot: RunSnapshot,
  coop: Coop | undefined,
): RunView {
  const { run, daily, screen, wasInterrupted } = snapshot;
  const player = playerOf(request);
  const isCoop = run.crew > 1;
  const isInRoom = coop && portal.rooms.find(coop.roomCode)?.roster.find(player.id);
  const common = {
    runPath: runPath(run.id),
    wasInterrupted,
    isRace: isRaceRun(run.id),
    crew: isCoop ? rollCallOf(snapshot, coop) : [],
    roomPath: isInRoom ? `/rooms/${coop.roomCode}` : undefined,
  };
  if (screen.screen !== 'results') return { ...common, ...screen };
  if (common.isRace) return { ...common, ...screen, screen: 'raced' };

  const id = resultKeyOf(run, run.seat);
  const board = isCoop ? 'coop' : 'score';
  const placing = placingOf(portal, player, { game: 'phack-man', id, board, daily });
  const classicScore = placing.counted && !daily ? run.classicScore : 0;
  const link = `${sharedOrigin(request, portal.config).origin}/phack-man`;
  const share =
    daily && placing.counted
      ? [
          `Daily Phack Man, ${dayAndMonth(daily)}`,
          ...retell(screen.results),
          `${screen.score.toLocaleString('en')} points`,
          link,
        ].join('\n')
      : undefined;
  return { ...common, ...screen, placing, daily, share, classicScore };
}

function rollCallOf({ run, crew }: RunSnapshot, coop: Coop | undefined): Mate[] {
  return crew.map(({ seat, player, duty }) => ({
    seat,
    name: player ? (coop?.nameOf(player.playerId) ?? player.name) : '',
    duty,
    text: DUTIES[duty],
    isMe: seat === run.seat,
  }));
}
