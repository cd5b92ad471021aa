import type { Tracks } from '../../../kit/tape.ts';
import { countdownOf, secondsLeftIn } from '../clock.ts';
import { perceived } from '../fog.ts';
import { type GameEvent, isInvincible, type Player, type State } from '../state.ts';
import { Audience } from './audience.ts';
import {
  ANGLE_STEP,
  EVENT_CODES,
  FURNITURE_CODES,
  LIGHT_CODES,
  PHASE_CODES,
  POWER_UP_CODES,
  packHearing,
  QUIET_CODES,
  SIGHT_CODES,
  STAGE_CODES,
  TRACKS,
  type Track,
} from './format.ts';

type Frame = Record<Track, number[]>;

const { round } = Math;
const SEATS = [0, 1, 2, 3];

/** The truth of one moment, with who was shown each part of it. Rows follow `COLUMNS`. */
export function captureFrame(state: State, sixtieths: number, lastEventId: number): Tracks {
  const frame = {} as Frame;
  for (const track of TRACKS) frame[track] = [];
  const audience = new Audience(state);

  frame.clock.push(sixtieths);
  captureRoom(frame, state);
  for (const player of state.players) capturePlayer(frame, state, player, audience);
  capturePillows(frame, state, audience);
  for (const event of state.events) {
    if (event.id > lastEventId) captureEvent(frame, event, audience);
  }
  return TRACKS.map((track) => frame[track]);
}

function captureRoom(frame: Frame, state: State): void {
  const { walls, furniture } = state.surroundings;
  const suddenDeath = Number(state.suddenDeathAt !== undefined);
  frame.match.push(PHASE_CODES[state.phase], countdownOf(state), secondsLeftIn(state), suddenDeath);
  frame.walls.push(walls.left, walls.top, walls.width, walls.height);
  for (const { kind, left, top, width, height } of furniture) {
    frame.furniture.push(FURNITURE_CODES[kind], left, top, width, height);
  }
  for (const { kind, x, y } of state.powerUps) {
    frame.powerUps.push(POWER_UP_CODES[kind], round(x), round(y));
  }
  if (!state.counselor) return;
  const { stage, x, y, aim } = state.counselor;
  frame.counselor.push(STAGE_CODES[stage], round(x), round(y), steps(aim));
}

function capturePlayer(frame: Frame, state: State, player: Player, audience: Audience): void {
  const sight = audience.sightOf(player.seat);
  frame.players.push(
    player.seat,
    player.hearts,
    LIGHT_CODES[player.light],
    Number(player.hasPillow),
    Number(isInvincible(state, player)),
    SIGHT_CODES[sight?.seesAll ? 'all' : sight?.me ? 'player' : 'onlooker'],
    audience.shownTo((theirs) => theirs.showsRival(player)),
  );
  frame.poses.push(round(player.x), round(player.y), steps(player.aim));
  frame.powers.push(player.nightVisionTicks, player.boostTicks, Number(player.bouncingPillow));
}

function capturePillows(frame: Frame, state: State, audience: Audience): void {
  for (const pillow of state.loosePillows) {
    const shownTo = audience.shownTo((sight) => sight.showsLoose(pillow));
    frame.loosePillows.push(round(pillow.x), round(pillow.y), shownTo);
  }
  for (const pillow of state.flyingPillows) {
    const { id, x, y, heading } = pillow;
    const shownTo = audience.shownTo((sight) => sight.showsFlying(pillow));
    frame.flyingPillows.push(id, round(x), round(y), steps(heading), shownTo);
  }
}

function captureEvent(frame: Frame, event: GameEvent, audience: Audience): void {
  const { kind } = event;
  if (kind === 'step' || kind === 'pickup') {
    frame.quietSounds.push(QUIET_CODES[kind], event.seat);
    for (const seat of SEATS) {
      const sound = perceived(event, audience.sightOf(seat)?.me);
      frame.quietSounds.push(sound && 'pan' in sound ? packHearing(sound) : 0);
    }
  } else if (kind === 'flash') {
    const flash = perceived(event, undefined);
    if (flash?.kind === 'flash') frame.flashes.push(Number(flash.gentle), flash.durationMs);
  } else {
    const { seat, x, y } = 'x' in event ? event : { seat: 0, x: 0, y: 0 };
    const shownTo = audience.shownTo(({ me }) => perceived(event, me) !== undefined);
    frame.events.push(EVENT_CODES[kind], seat, round(x), round(y), shownTo);
  }
}

function steps(radians: number): number {
  return round(radians / ANGLE_STEP);
}
