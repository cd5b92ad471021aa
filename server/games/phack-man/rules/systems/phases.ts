import { type Seat, TICKS_PER_SECOND } from '../../../../arena/protocol/arena-game.ts';
import type { Seed } from '../../../kit/random.ts';
import { isSolo } from '../model/crew.ts';
import { emit } from '../model/events.ts';
import { blankLedger } from '../model/score.ts';
import type { Janitor, Kit, Setup, State } from '../model/state.ts';
import { isStopped, type Stop } from '../model/view.ts';
import { COUNTDOWN_TICKS, JANITOR, NODES } from '../tables/tuning.ts';
import { createFloor } from './floor-setup.ts';
import { explore } from './fog.ts';
import { layHazards } from './hazard-setup.ts';
import { perksOnArrival } from './perk-effects.ts';
import { settlePerk } from './perks.ts';
import { populate } from './spawning.ts';

export function start({ floor = 1, crew = 1, awaitsInput = false }: Setup, seed: Seed): State {
  const kits = Array.from({ length: crew }, (_, seat) => startingKit(seat));
  const state: State = {
    phase: 'countdown',
    tick: 0,
    countdownTicks: COUNTDOWN_TICKS,
    awaitsInput,
    seed,
    ...createFloor(floor, { seed, tick: 0, lastId: 0, crew: kits }),
    // More janitors take more hits, and the lives are shared.
    lives: Math.min(JANITOR.lives.start + crew - 1, JANITOR.lives.max),
    industry: NODES.startingIndustry,
    science: 0,
    cells: 0,
    upgrades: {},
    purchases: [],
    perks: [],
    invested: {},
    ledgers: [],
    ending: undefined,
    events: [],
  };
  openFloor(state);
  return state;
}

function startingKit(seat: Seat): Kit {
  return {
    seat,
    away: false,
    activeGadget: 'fixedTurret',
    drones: [],
    gun: 'stock',
    formerGuns: [],
  };
}

export function countDown(state: State): void {
  if (state.countdownTicks % TICKS_PER_SECOND === 0) emit(state, { kind: 'countdown' });
  state.countdownTicks -= 1;
  if (state.countdownTicks > 0) return;
  state.phase = 'playing';
  emit(state, { kind: 'go' });
}

/** One stop may give way to another. Returns false, and changes nothing, unless a floor is under way. */
export function stopTime(state: State, stop: Stop): boolean {
  if (state.phase === 'between' || state.phase === 'over') return false;
  if (!isStopped(state)) emit(state, { kind: 'stopTime' });
  state.phase = stop;
  return true;
}

/** Stops time while nobody is at the controls. Building ends too, since its cursor is the page's. */
export function pauseUnattended(state: State): void {
  const { phase, countdownTicks } = state;
  const isCounting = phase === 'countdown' && countdownTicks < COUNTDOWN_TICKS;
  const isUnderWay = isCounting || phase === 'playing' || phase === 'building';
  if (!isSolo(state)) state.crew.forEach(leavePost);
  if (isUnderWay || !isSolo(state)) stopTime(state, 'paused');
}

/** One of a crew is left with nobody at the controls. */
export function leavePost(janitor: Janitor): void {
  janitor.away = true;
  janitor.busy = undefined;
  janitor.ready = false;
  janitor.liftTicks = 0;
}

/** Returns false, and changes nothing, unless time is stopped. */
export function resume(state: State): boolean {
  if (!isStopped(state)) return false;
  state.phase = state.countdownTicks > 0 ? 'countdown' : 'playing';
  emit(state, { kind: 'resumeTime' });
  return true;
}

/** Leaves the upgrade screen. Returns false, and changes nothing, from anywhere else. */
export function nextFloor(state: State): boolean {
  if (state.phase !== 'between') return false;
  settlePerk(state);
  Object.assign(state, createFloor(state.floor.number + 1, state));
  state.phase = 'countdown';
  state.countdownTicks = COUNTDOWN_TICKS;
  state.purchases = [];
  state.events = [];
  openFloor(state);
  return true;
}

/** What follows every arrival, the first included. */
function openFloor(state: State): void {
  state.ledgers.push(blankLedger());
  populate(state);
  layHazards(state);
  perksOnArrival(state);
  explore(state);
}
