import { type Look, TICK_MS, type Viewer } from '../../../arena/protocol/arena-game.ts';
import { clamp, distance, type Point } from '../../kit/geometry.ts';
import { countdownOf, secondsLeftIn } from './clock.ts';
import { lightingOf, Sight } from './sight.ts';
import {
  type GameEvent,
  isInvincible,
  type Player,
  type State,
  type ThrownPillow,
} from './state.ts';
import { FLASH, SOUND } from './tuning.ts';
import type { Figure, FlyingPillow, Hearing, Me, View, ViewEvent } from './view.ts';

// Every secret in the game is kept here and in sight.ts. Copy fields by name, so that a new one stays hidden.

const FLASH_MS = Math.round(FLASH.ticks * TICK_MS);

export function viewFor(state: State, viewer: Viewer): View {
  return viewsOf(state)(viewer, Infinity);
}

export function viewsOf(state: State): Look<View> {
  const lighting = lightingOf(state);
  const { phase, surroundings, players, pause: held, counselor: visit } = state;
  const countdown = countdownOf(state);
  const secondsLeft = secondsLeftIn(state);
  const suddenDeath = state.suddenDeathAt !== undefined;
  const pause = held && { by: held.by, anyoneMayResume: held.holdTicks === 0 };
  const roster = players.map(({ seat, hearts }) => ({ seat, hearts }));
  const powerUps = state.powerUps.map(({ kind, x, y }) => ({ kind, x, y }));
  const counselor = visit && { stage: visit.stage, x: visit.x, y: visit.y, aim: visit.aim };
  // By place, because their order in the state tells when each was dropped.
  const loosePillows = state.loosePillows.toSorted((a, b) => a.x - b.x || a.y - b.y);

  return (viewer, ticksUnseen) => {
    const sight = new Sight(state, viewer, lighting);
    const { me, seesAll } = sight;
    return {
      phase,
      countdown,
      secondsLeft,
      suddenDeath,
      pause,
      surroundings,
      roster,
      me: me && ownFigure(state, me),
      seesAll,
      others: shown(players, (one) => sight.showsRival(one) && figure(state, one)),
      loosePillows: shown(loosePillows, (one) => sight.showsLoose(one) && { x: one.x, y: one.y }),
      flyingPillows: shown(state.flyingPillows, (one) => sight.showsFlying(one) && inFlight(one)),
      powerUps,
      counselor,
      // A forfeit can happen between two steps, so the tick that was last seen counts too.
      events: shown(
        state.events,
        (one) => one.at >= state.tick - ticksUnseen && perceived(one, me),
      ),
    };
  };
}

function shown<Thing, Copy>(
  things: readonly Thing[],
  copyIfShown: (thing: Thing) => Copy | false | undefined,
): Copy[] {
  const copies: Copy[] = [];
  for (const thing of things) {
    const copy = copyIfShown(thing);
    if (copy) copies.push(copy);
  }
  return copies;
}

function inFlight({ id, x, y, heading }: ThrownPillow): FlyingPillow {
  return { id, x, y, heading };
}

function figure(state: State, player: Player): Figure {
  const { seat, x, y, aim, light, hasPillow } = player;
  return { seat, x, y, aim, light, hasPillow, invincible: isInvincible(state, player) };
}

function ownFigure(state: State, player: Player): Me {
  const { seat, x, y, aim, light, hasPillow, vx, vy, slideTicks, stunTicks, boostTicks } = player;
  const { pausesLeft, nightVisionTicks, bouncingPillow } = player;
  // One literal, because extending `figure`'s object takes several times as long.
  return {
    seat,
    x,
    y,
    aim,
    light,
    hasPillow,
    invincible: isInvincible(state, player),
    vx,
    vy,
    slideTicks,
    stunTicks,
    boostTicks,
    pausesLeft,
    nightVisionTicks,
    bouncingPillow,
  };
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
      const own = event.seat === me?.seat;
      return heard && { id, kind, own, pan: heard.pan, loudness: heard.loudness };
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
