import { ticksIn } from '../../../../arena/protocol/arena-game.ts';
import { radians } from '../../../kit/geometry.ts';

/** All that sets one skill apart from another. A field that ends in `Chance` is from 0 to 1. */
export interface Traits {
  /** From seeing or hearing something to acting on it. */
  reactionTicks: number;
  /** Of spotting an unlit rival in one look, which is all that a flash allows. */
  spotChance: number;
  /** Of making something of a footstep or a rustle. */
  hearChance: number;
  /** Of stepping aside from a pillow that it saw thrown. */
  dodgeChance: number;
  /** Of taking cover from one sweep of the Counselor, or one strike of lightning. */
  hideChance: number;

  /** Of each mood: see `Mood`. */
  litChance: number;
  idleChance: number;
  sprintChance: number;
  /** How far it tilts the stick to walk. */
  pace: number;
  /** How far it will go for a power-up. */
  powerUpRangePx: number;

  throwRangePx: number;
  /** How long it faces a target before it throws, which is the target's warning. */
  windUpTicks: number;
  /** The least time from one throw to the next. */
  restTicks: number;
  turnRadiansPerTick: number;
  /** Its aim is out by up to this much, to either side. */
  aimErrorRadians: number;
  /** How much of a target's movement it allows for, from 0 to 1. */
  lead: number;
}

export const TRAITS = {
  sleepy: {
    reactionTicks: ticksIn(0.6),
    spotChance: 0.4,
    hearChance: 0.2,
    dodgeChance: 0,
    hideChance: 0.6,
    litChance: 0.7,
    idleChance: 0.3,
    sprintChance: 0.1,
    pace: 0.7,
    powerUpRangePx: 250,
    throwRangePx: 300,
    windUpTicks: ticksIn(0.7),
    restTicks: ticksIn(6),
    turnRadiansPerTick: radians(4),
    aimErrorRadians: radians(14),
    lead: 0,
  },
  wakeful: {
    reactionTicks: ticksIn(0.4),
    spotChance: 0.65,
    hearChance: 0.5,
    dodgeChance: 0.4,
    hideChance: 0.85,
    litChance: 0.5,
    idleChance: 0.15,
    sprintChance: 0.2,
    pace: 0.9,
    powerUpRangePx: 450,
    throwRangePx: 320,
    windUpTicks: ticksIn(0.4),
    restTicks: ticksIn(4.5),
    turnRadiansPerTick: radians(7),
    aimErrorRadians: radians(9),
    lead: 0.5,
  },
  nocturnal: {
    reactionTicks: ticksIn(0.3),
    spotChance: 0.9,
    hearChance: 0.9,
    dodgeChance: 0.85,
    hideChance: 1,
    litChance: 0.3,
    idleChance: 0.05,
    sprintChance: 0.2,
    pace: 1,
    powerUpRangePx: 700,
    throwRangePx: 320,
    windUpTicks: ticksIn(0.2),
    restTicks: ticksIn(3),
    turnRadiansPerTick: radians(12),
    aimErrorRadians: radians(4),
    lead: 0.9,
  },
} satisfies Record<string, Traits>;
