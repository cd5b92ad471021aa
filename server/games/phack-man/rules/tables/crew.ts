import { ticksIn } from '../../../../arena/protocol/arena-game.ts';

export const CREW = {
  most: 4,
  /** Each janitor present after the first makes the horde this much larger, and faster to breed. */
  hordePerMate: 0.15,
  /** In tiles a second. A crew cannot stop time to lay a mine, so its horde closes in more slowly. */
  hordeSlowing: 0.6,
  /** An escort this near an alien, along the rails, draws it off the carrier. */
  lureTiles: 4,
  /** No vent opens this near an escort, who may be walking towards it. */
  ventClearanceTiles: 5,
  /** How near a mate must be to revive a janitor or be handed the Crucible. No wall is this thin. */
  reachTiles: 2,
  reviveTicks: ticksIn(1.5),
  /** A janitor who has lain this long gets up unaided, for one of the crew's lives. */
  bleedTicks: ticksIn(10),
  /** Between handovers. Without it, a relay of sprinting escorts would outrun any horde. */
  handoverTicks: ticksIn(2),
  pingTicks: ticksIn(6),
  pingEveryTicks: ticksIn(0.5),
  /** A shorter absence earns no invulnerability on return, or pausing would be a shield. */
  longAbsenceTicks: ticksIn(5),
} as const;
