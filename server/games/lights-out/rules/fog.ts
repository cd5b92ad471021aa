import { type Look, type Seat, TICK_MS, type Viewer } from '../../../arena/protocol/arena-game.ts';
import { clamp, contains, distance, magnitude, type Point } from '../../kit/geometry.ts';
import { CABINS } from './cabins/index.ts';
import { comicIn } from './comic.ts';
import { type Beam, type Cone, isLit } from './light.ts';
import { lightningIn } from './lightning.ts';
import { alertnessOf } from './snoring.ts';
import {
  countdownOf,
  type GameEvent,
  isInvincible,
  isStanding,
  type Player,
  type State,
  secondsLeftIn,
  type ThrownPillow,
} from './state.ts';
import { COUNSELOR, FLASH, FLASHLIGHT, PILLOW, PLAYER, SOUND } from './tuning.ts';
import type { Figure, FlyingPillow, Hearing, Me, View, ViewEvent } from './view.ts';

// Every secret in the game is kept by this file. Copy fields by name, so that a new one stays hidden.

const FLASH_MS = Math.round(FLASH.ticks * TICK_MS);

export function viewFor(state: State, viewer: Viewer): View {
  return viewsOf(state)(viewer, Infinity);
}

export function viewsOf(state: State): Look<View> {
  const lighting = lightingOf(state);
  const { phase, cabin, surroundings, players, pause: held, counselor: visit } = state;
  const lightning = lightningIn(state);
  const countdown = countdownOf(state);
  const secondsLeft = secondsLeftIn(state);
  const suddenDeath = state.suddenDeathAt !== undefined;
  const pause = held && { by: held.by, anyoneMayResume: held.holdTicks === 0 };
  const comic = comicIn(state);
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
      cabin,
      surroundings,
      lightning,
      mode: state.mode,
      comic,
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
  const invincible = isInvincible(state, player);
  return { seat, x, y, aim, light, hasPillow, invincible, alertness: alertnessOf(player) };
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
    alertness: alertnessOf(player),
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
    case 'creak':
    case 'door':
    case 'snore':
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

/** The pillows, and the players with no light of their own, that light falls on. It is the same for every viewer. */
export type Lighting = readonly Point[] | 'everything';

export function lightingOf(state: State): Lighting {
  if (state.tick < state.flashUntil && state.phase !== 'paused') return 'everything';
  const { players, loosePillows, flyingPillows, counselor, surroundings } = state;
  const unlit = players.filter(({ light }) => light === 'off');
  const lit: Point[] = [];

  function shine(beam: Beam, cone: Cone, things: readonly Point[], radiusPx: number): void {
    for (const thing of things) {
      if (!lit.includes(thing) && isLit(beam, thing, radiusPx, surroundings, cone)) lit.push(thing);
    }
  }

  function cast(beam: Beam, cone: Cone): void {
    shine(beam, cone, unlit, PLAYER.radiusPx);
    shine(beam, cone, loosePillows, PILLOW.radiusPx);
    shine(beam, cone, flyingPillows, PILLOW.radiusPx);
  }

  for (const player of players) if (player.light !== 'off') cast(player, FLASHLIGHT);
  if (counselor?.stage === 'sweeping') cast(counselor, COUNSELOR);
  if (lightningIn(state) === 'striking') {
    for (const shaft of CABINS[state.cabin].shafts) {
      lit.push(...unlit.filter((one) => contains(shaft, one, PLAYER.radiusPx)));
      const pillows = [...loosePillows, ...flyingPillows];
      lit.push(...pillows.filter((one) => contains(shaft, one, PILLOW.radiusPx)));
    }
  }
  return lit;
}

/** What the dark lets one viewer see at this moment. */
export class Sight {
  readonly me: Player | undefined;
  readonly seesAll: boolean;
  readonly #mate: Seat | undefined;
  readonly #tick: number;
  readonly #lighting: Lighting;

  constructor(state: State, viewer: Viewer, lighting: Lighting) {
    // Whoever forfeits becomes an onlooker, or quitting would be a way to spy for a friend.
    const own = state.players.find(({ seat, out }) => seat === viewer && out?.how !== 'forfeit');
    // Someone who saw everything could call it out to their team-mate, so they watch from the dark.
    const isBenched = own?.mate !== undefined && !isStanding(own) && state.phase !== 'over';
    const me = isBenched ? undefined : own;
    this.me = me;
    this.#mate = own?.mate;
    this.seesAll = me !== undefined && !isStanding(me);
    this.#tick = state.tick;
    this.#lighting = this.seesAll || (me && me.nightVisionTicks > 0) ? 'everything' : lighting;
  }

  showsRival(player: Player): boolean {
    if (player === this.me || !isStanding(player)) return false;
    if (player.seat === this.#mate) return true;
    return player.light !== 'off' || this.#tick < player.revealedUntil || this.#isLit(player);
  }

  showsLoose(pillow: Point): boolean {
    const { me } = this;
    const glows = me !== undefined && magnitude(pillow.x - me.x, pillow.y - me.y) <= PILLOW.glowPx;
    return glows || this.#isLit(pillow);
  }

  showsFlying(pillow: ThrownPillow): boolean {
    const isOurs = pillow.thrower === this.me?.seat || pillow.thrower === this.#mate;
    return isOurs || this.showsLoose(pillow);
  }

  #isLit(thing: Point): boolean {
    return this.#lighting === 'everything' || this.#lighting.includes(thing);
  }
}
