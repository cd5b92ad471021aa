import { TICK_MS, type Viewer } from '../kit/arena-game.ts';
import { clamp, distance, type Point } from '../kit/geometry.ts';
import { countdownOf, secondsLeftIn } from './clock.ts';
import { isLit } from './light.ts';
import {
  type GameEvent,
  isInvincible,
  isStanding,
  type Player,
  type State,
  type ThrownPillow,
} from './state.ts';
import { COUNSELOR, FLASH, PILLOW, PLAYER, SOUND } from './tuning.ts';
import type { Figure, Hearing, Me, View, ViewEvent } from './view.ts';

// Every secret in the game is kept here. Copy fields by name, so that a new one stays hidden.

const FLASH_MS = Math.round(FLASH.ticks * TICK_MS);

/** What the dark lets one viewer see at this moment. */
export interface Sight {
  me: Player | undefined;
  seesAll: boolean;
  showsRival(player: Player): boolean;
  showsLoose(pillow: Point): boolean;
  showsFlying(pillow: ThrownPillow): boolean;
}

/** Beams light the same things for everyone, so several viewers can share one `inABeam`. */
export function sightOf(state: State, viewer: Viewer, inABeam = isInABeam): Sight {
  // Whoever forfeits becomes an onlooker, or quitting would be a way to spy for a friend.
  const me = state.players.find(({ seat, out }) => seat === viewer && out?.how !== 'forfeit');
  const seesAll = me !== undefined && !isStanding(me);
  const flashes = state.tick < state.flashUntil && state.phase !== 'paused';
  const roomShows = seesAll || flashes || (me !== undefined && me.nightVisionTicks > 0);

  const shows = (thing: Point, radiusPx: number): boolean =>
    roomShows || inABeam(state, thing, radiusPx);
  const showsPlayer = (player: Player): boolean =>
    player.light !== 'off' || state.tick < player.revealedUntil || shows(player, PLAYER.radiusPx);
  const showsPillow = (pillow: Point): boolean =>
    (me !== undefined && distance(me, pillow) <= PILLOW.glowPx) || shows(pillow, PILLOW.radiusPx);

  return {
    me,
    seesAll,
    showsRival: (player) => player !== me && isStanding(player) && showsPlayer(player),
    showsLoose: showsPillow,
    showsFlying: (pillow) => pillow.thrower === me?.seat || showsPillow(pillow),
  };
}

export function viewFor(state: State, viewer: Viewer): View {
  const { me, seesAll, showsRival, showsLoose, showsFlying } = sightOf(state, viewer);
  const { counselor } = state;

  return {
    phase: state.phase,
    countdown: countdownOf(state),
    secondsLeft: secondsLeftIn(state),
    suddenDeath: state.suddenDeathAt !== undefined,
    pause: state.pause && { by: state.pause.by, anyoneMayResume: state.pause.holdTicks === 0 },
    surroundings: state.surroundings,
    roster: state.players.map(({ seat, hearts }) => ({ seat, hearts })),
    me: me && ownFigure(state, me),
    seesAll,
    others: state.players.filter(showsRival).map((player) => figure(state, player)),
    // By place, because their order in the state tells when each was dropped.
    loosePillows: state.loosePillows
      .filter(showsLoose)
      .map(({ x, y }) => ({ x, y }))
      .sort((a, b) => a.x - b.x || a.y - b.y),
    flyingPillows: state.flyingPillows
      .filter(showsFlying)
      .map(({ id, x, y, heading }) => ({ id, x, y, heading })),
    powerUps: state.powerUps.map(({ kind, x, y }) => ({ kind, x, y })),
    counselor: counselor && {
      stage: counselor.stage,
      x: counselor.x,
      y: counselor.y,
      aim: counselor.aim,
    },
    events: state.events
      .map((event) => perceived(event, me))
      .filter((event) => event !== undefined),
  };
}

export function isInABeam(
  { players, counselor, surroundings }: State,
  thing: Point,
  radiusPx: number,
): boolean {
  return (
    players.some(
      (player) => player.light !== 'off' && isLit(player, thing, radiusPx, surroundings),
    ) ||
    (counselor?.stage === 'sweeping' && isLit(counselor, thing, radiusPx, surroundings, COUNSELOR))
  );
}

function figure(state: State, player: Player): Figure {
  const { seat, x, y, aim, light, hasPillow } = player;
  return { seat, x, y, aim, light, hasPillow, invincible: isInvincible(state, player) };
}

function ownFigure(state: State, player: Player): Me {
  const { vx, vy, slideTicks, stunTicks, boostTicks } = player;
  const { pausesLeft, nightVisionTicks, bouncingPillow } = player;
  const body = { vx, vy, slideTicks, stunTicks, boostTicks };
  return Object.assign(figure(state, player), body, {
    pausesLeft,
    nightVisionTicks,
    bouncingPillow,
  });
}

export function perceived(event: GameEvent, me: Player | undefined): ViewEvent | undefined {
  const { id, kind } = event;
  switch (kind) {
    case 'sprint':
    case 'throw':
      return { id, kind, x: event.x, y: event.y, own: event.seat === me?.seat };
    case 'thud':
      return { id, kind, x: event.x, y: event.y, own: false };
    case 'hit':
    case 'knockout':
      return { id, kind, x: event.x, y: event.y, seat: event.seat };
    case 'step':
    case 'pickup': {
      const listener = event.listeners.find(({ seat }) => seat === me?.seat);
      const heard = listener && hearing(listener, event);
      return heard && { id, kind, own: event.seat === me?.seat, ...heard };
    }
    case 'flash':
      return { id, kind, gentle: event.gentle, durationMs: FLASH_MS };
    default:
      return event.onlyFor === undefined || event.onlyFor === me?.seat ? { id, kind } : undefined;
  }
}

function hearing(listener: Point, source: Point): Hearing | undefined {
  const { rangePx, fullPanPx, panSteps, loudnessSteps } = SOUND;
  const nearness = 1 - distance(listener, source) / rangePx;
  if (nearness <= 0) return undefined;
  const side = clamp((source.x - listener.x) / fullPanPx, -1, 1);
  return {
    pan: Math.round(side * panSteps) / panSteps,
    loudness: Math.ceil(nearness * loudnessSteps) / loudnessSteps,
  };
}
