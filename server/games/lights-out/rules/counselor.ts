import { angleTo, TURN } from '../../kit/geometry.ts';
import { chance, integer, pick } from '../../kit/random.ts';
import { CABINS } from './cabins/index.ts';
import { isVulnerable, wound } from './hits.ts';
import { isLit } from './light.ts';
import { snapAngle } from './precision.ts';
import { announce, type CounselorVisit, type State } from './state.ts';
import { COUNSELOR, MATCH, PLAYER } from './tuning.ts';

/** The beam's edge starts along the wall on one side, and ends along it on the other. */
const SWING_RADIANS = TURN / 2 - COUNSELOR.widthRadians;

export function scheduleCounselor(state: State): void {
  const { min, max } = COUNSELOR.firstTicks;
  state.counselorDueAt = MATCH.countdownTicks + integer(state.random, min, max);
}

export function patrol(state: State): void {
  if (state.tick === state.counselorDueAt) warn(state);
  const visit = state.counselor;
  if (!visit || state.tick < visit.sweepsAt) return;

  const progress = (state.tick - visit.sweepsAt) / COUNSELOR.sweepTicks;
  if (progress < 1) sweep(state, visit, progress);
  else state.counselor = undefined;
}

function warn(state: State): void {
  const post = pick(state.random, CABINS[state.cabin].counselorPosts);
  const clockwise = chance(state.random, 0.5);
  state.counselor = {
    ...post,
    clockwise,
    stage: 'warning',
    aim: aimAt(0, post.facing, clockwise),
    sweepsAt: state.tick + COUNSELOR.warningTicks,
    caught: [],
  };
  announce(state, { kind: 'shush' });
  const { min, max } = COUNSELOR.gapTicks;
  state.counselorDueAt = state.tick + integer(state.random, min, max);
}

function sweep(state: State, visit: CounselorVisit, progress: number): void {
  visit.stage = 'sweeping';
  visit.aim = aimAt(progress, visit.facing, visit.clockwise);
  for (const player of state.players) {
    if (visit.caught.includes(player.seat) || !isVulnerable(state, player)) continue;
    if (!isLit(visit, player, PLAYER.radiusPx, state.surroundings, COUNSELOR)) continue;
    visit.caught.push(player.seat);
    player.tally.caughtByCounselor += 1;
    wound(state, player, angleTo(visit, player));
  }
}

function aimAt(progress: number, facing: number, clockwise: boolean): number {
  const turn = (progress - 0.5) * SWING_RADIANS;
  return snapAngle(clockwise ? facing + turn : facing - turn);
}
