import { ticksIn } from '../../../arena/protocol/arena-game.ts';
import { radians } from '../../kit/geometry.ts';
import { FLOOR } from './cabins/cabin.ts';

export const ARENA = { widthPx: FLOOR.width, heightPx: FLOOR.height } as const;

export const MATCH = {
  players: { min: 2, max: 4 },
  lives: { min: 1, max: 5, usual: 3 },
  minutes: { min: 1, max: 5, usual: 3 },
  countdownTicks: ticksIn(3),
  warningTicks: ticksIn(30),
  pausesEach: 3,
  /** For this long, only whoever paused may resume. */
  pauseHoldTicks: ticksIn(60),
} as const;

export const PLAYER = {
  /** A player is a square to furniture and pillows, and a disc to light. */
  radiusPx: 20,
  walkPxPerSecond: 180,
  sprintPxPerSecond: 280,
  slideTicks: ticksIn(0.1),
} as const;

export const FLASHLIGHT = {
  rangePx: 200,
  widthRadians: radians(60),
  steadyTicks: ticksIn(10),
  sputterTicks: ticksIn(1),
  /** It stays on this long after a lit throw: the price of perfect aim. */
  lockTicks: ticksIn(0.6),
} as const;

export const PILLOW = {
  radiusPx: 10,
  speedPxPerSecond: 500,
  flightTicks: ticksIn(2),
  cooldownTicks: ticksIn(0.5),
  /** To either side, for a throw in the dark. */
  spreadRadians: radians(15),
  /** Less than the knockback, so that a dropped pillow has to be walked back to. */
  pickupPx: 28,
  glowPx: 50,
  respawnTicks: ticksIn(5),
  maxLoose: 12,
} as const;

export const HIT = {
  stunTicks: ticksIn(0.3),
  invincibleTicks: ticksIn(1.5),
  knockbackPx: 30,
  revealTicks: ticksIn(0.15),
} as const;

export const SNORE = {
  /** A yawn warns the player, and tells nobody who cannot see them. */
  drowsyTicks: ticksIn(6),
  afterTicks: ticksIn(8),
  everyTicks: ticksIn(2),
  /** How far from where they settled a player must go to wake, so that wiggling is no help. */
  wakePx: 100,
} as const;

export const FLASH = {
  ticks: ticksIn(0.1),
  /** Over a third of a second, so that the room never flashes more than three times in one. */
  minGapTicks: ticksIn(0.35),
} as const;

export const SUDDEN_DEATH = {
  closeEveryTicks: ticksIn(5),
  /** For each wall. */
  closePx: 50,
  ring: { widthPx: 400, heightPx: 300 },
  drawTicks: ticksIn(90),
} as const;

export const COUNSELOR = {
  /** From the horn to the first warning. Even the latest sweep is over by 45 s. */
  firstTicks: { min: ticksIn(25), max: ticksIn(39) },
  /** From one warning to the next. */
  gapTicks: { min: ticksIn(60), max: ticksIn(90) },
  warningTicks: ticksIn(2),
  sweepTicks: ticksIn(4),
  /** Short of the far wall, so that running is a way out as well as hiding. */
  rangePx: 600,
  widthRadians: radians(30),
} as const;

export const LIGHTNING = {
  /** From the end of one strike to the next. */
  gapTicks: { min: ticksIn(5), max: ticksIn(9) },
  /** Long enough to walk out of any shaft. */
  warningTicks: ticksIn(1.2),
  strikeTicks: ticksIn(0.8),
} as const;

export const DOOR = {
  /** From a player's centre: a little more than their half-width. */
  reachPx: 26,
  /** After the doorway is clear. Long enough for a throw at whoever went through. */
  openTicks: ticksIn(1.2),
} as const;

export const POWER_UP = {
  everyTicks: ticksIn(45),
  pickupPx: 32,
  nightVisionTicks: ticksIn(10),
  maxHearts: 5,
  boostFactor: 1.5,
  boostTicks: ticksIn(8),
} as const;

export const COMIC = {
  pagesToWin: 20,
  /** Less than one flashlight's worth, and few enough that a win takes several races. */
  pagesEach: 8,
  pageTicks: ticksIn(1),
  /** Carried in the dark for this long since its last page, it is lost and another turns up. */
  patienceTicks: ticksIn(6),
  pickupPx: 36,
  /** The least distance from one comic's end to the next one's place. */
  awayPx: 350,
} as const;

/** Where a mode has respawns, this long passes before a player can move again. */
export const RESPAWN_TICKS = ticksIn(2);

export const SOUND = {
  walkStepTicks: ticksIn(0.4),
  sprintStepTicks: ticksIn(0.25),
  rangePx: 800,
  /** A sound this far to one side is wholly in that ear. */
  fullPanPx: 400,
  /** How finely a quiet sound is placed: steps of pan to each side, and of loudness. */
  panSteps: 2,
  loudnessSteps: 4,
} as const;

/** How long an event waits for a frame to carry it. */
export const EVENT_LIFE_TICKS = ticksIn(0.5);

/** A match's score, shown beside it in a player's recent games. */
export const POINTS = { win: 500, knockout: 200, hit: 100 } as const;

/** Fewer throws than this say more about luck than aim. */
export const ACCURACY_MIN_THROWS = 10;

/** Rated matches before a player is on the Rating board. */
export const RATING_MIN_MATCHES = 5;
