import type { Point } from '../../kit/geometry.ts';
import type { Tracks } from '../../kit/tape.ts';
import { viewFor } from '../fog.ts';
import { isInvincible, type State } from '../state.ts';
import type { View } from '../view.ts';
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
  seatBit,
  TRACKS,
  type Track,
} from './format.ts';

type Frame = Record<Track, number[]>;

/** Each player's view, by seat. The fog itself says who knew what, so a replay cannot disagree. */
type Views = readonly (View | undefined)[];

const { round } = Math;
const SEATS = [0, 1, 2, 3];

/** The truth of one moment, with who was shown each part of it. Rows follow `COLUMNS`. */
export function captureFrame(state: State, sixtieths: number, lastEventId: number): Tracks {
  const frame = {} as Frame;
  for (const track of TRACKS) frame[track] = [];
  const views: View[] = [];
  for (const { seat } of state.players) views[seat] = viewFor(state, seat);
  const anyView = views.find(Boolean) ?? viewFor(state, 'onlooker');

  frame.clock.push(sixtieths);
  captureCommonKnowledge(frame, anyView);
  capturePlayers(frame, state, views);
  capturePillows(frame, state, views);
  captureEvents(frame, state, views, lastEventId);
  return TRACKS.map((track) => frame[track]);
}

function captureCommonKnowledge(frame: Frame, view: View): void {
  const { phase, countdown, secondsLeft, suddenDeath, counselor } = view;
  const { walls, furniture } = view.surroundings;
  frame.match.push(PHASE_CODES[phase], countdown, secondsLeft, Number(suddenDeath));
  frame.walls.push(walls.left, walls.top, walls.width, walls.height);
  for (const { kind, left, top, width, height } of furniture) {
    frame.furniture.push(FURNITURE_CODES[kind], left, top, width, height);
  }
  for (const { kind, x, y } of view.powerUps) {
    frame.powerUps.push(POWER_UP_CODES[kind], round(x), round(y));
  }
  if (!counselor) return;
  const { stage, x, y, aim } = counselor;
  frame.counselor.push(STAGE_CODES[stage], round(x), round(y), steps(aim));
}

function capturePlayers(frame: Frame, state: State, views: Views): void {
  for (const player of state.players) {
    const { seat, hearts, light, hasPillow, x, y, aim } = player;
    const { me, seesAll } = views[seat] ?? {};
    frame.players.push(
      seat,
      hearts,
      LIGHT_CODES[light],
      Number(hasPillow),
      Number(isInvincible(state, player)),
      SIGHT_CODES[seesAll ? 'all' : me ? 'player' : 'onlooker'],
      shownTo(views, ({ others }) => others.some((other) => other.seat === seat)),
    );
    frame.poses.push(round(x), round(y), steps(aim));
    frame.powers.push(me?.nightVisionTicks ?? 0, me?.boostTicks ?? 0, me?.bouncingPillow ? 1 : 0);
  }
}

function capturePillows(frame: Frame, state: State, views: Views): void {
  for (const { x, y } of state.loosePillows) {
    const isIt = (pillow: Point): boolean => pillow.x === x && pillow.y === y;
    const seats = shownTo(views, ({ loosePillows }) => loosePillows.some(isIt));
    frame.loosePillows.push(round(x), round(y), seats);
  }
  for (const { id, x, y, heading } of state.flyingPillows) {
    const seats = shownTo(views, (view) => view.flyingPillows.some((pillow) => pillow.id === id));
    frame.flyingPillows.push(id, round(x), round(y), steps(heading), seats);
  }
}

function captureEvents(frame: Frame, state: State, views: Views, lastEventId: number): void {
  for (const event of state.events) {
    if (event.id <= lastEventId) continue;
    const perceived = SEATS.map((seat) => views[seat]?.events.find(({ id }) => id === event.id));
    const { kind } = event;
    if (kind === 'step' || kind === 'pickup') {
      const heard = perceived.map((sound) => (sound && 'pan' in sound ? packHearing(sound) : 0));
      frame.quietSounds.push(QUIET_CODES[kind], event.seat, ...heard);
    } else if (kind === 'flash') {
      const flash = perceived.find((seen) => seen?.kind === 'flash');
      if (flash) frame.flashes.push(Number(flash.gentle), flash.durationMs);
    } else {
      const { seat, x, y } = 'x' in event ? event : { seat: 0, x: 0, y: 0 };
      const seats = shownTo(views, (_, viewer) => perceived[viewer] !== undefined);
      frame.events.push(EVENT_CODES[kind], seat, round(x), round(y), seats);
    }
  }
}

function shownTo(views: Views, shows: (view: View, seat: number) => boolean): number {
  return views.reduce(
    (bits, view, seat) => (view && shows(view, seat) ? bits | seatBit(seat) : bits),
    0,
  );
}

function steps(radians: number): number {
  return round(radians / ANGLE_STEP);
}
