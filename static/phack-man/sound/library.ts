import type { EventData } from '../../../server/games/phack-man/rules/model/events.ts';
import * as aliens from './aliens.ts';
import * as chores from './chores.ts';
import type { Takes } from './parts.ts';
import * as ship from './ship.ts';
import * as weapons from './weapons.ts';

export interface Sound {
  voice: Takes;
  /** All the voices peak at about the same level, so this alone sets one against another. */
  volume: number;
  /** The least time between two of them, in seconds. */
  gap?: number;
  /** Part of a fight's texture, which is thinned out when there is too much of it. */
  hubbub?: true;
}

export const SOUNDS: Readonly<Record<EventData['kind'], Sound>> = {
  countdown: { voice: ship.countdown, volume: 0.5 },
  go: { voice: ship.go, volume: 0.6 },
  stopTime: { voice: ship.stopTime, volume: 0.4 },
  resumeTime: { voice: ship.resumeTime, volume: 0.4 },
  select: { voice: ship.select, volume: 0.25 },
  refused: { voice: ship.refused, volume: 0.45 },
  liftRefused: { voice: chores.liftRefused, volume: 0.45 },
  secureRefused: { voice: chores.secureRefused, volume: 0.45 },
  bought: { voice: ship.bought, volume: 0.5 },
  refunded: { voice: ship.refunded, volume: 0.4 },
  gateFound: { voice: ship.gateFound, volume: 0.7 },
  lift: { voice: ship.lift, volume: 0.8 },
  siren: { voice: ship.siren, volume: 0.7 },
  energyLow: { voice: ship.energyLow, volume: 0.4 },
  cleared: { voice: ship.cleared, volume: 0.9 },
  victory: { voice: ship.victory, volume: 1 },
  defeat: { voice: ship.defeat, volume: 0.9 },

  industry: { voice: chores.industry, volume: 0.3, gap: 0.06 },
  science: { voice: chores.science, volume: 0.35, gap: 0.1 },
  power: { voice: chores.power, volume: 0.7 },
  mop: { voice: chores.mop, volume: 0.18, gap: 0.12 },
  secure: { voice: chores.secure, volume: 0.22, gap: 0.12 },
  placed: { voice: chores.placed, volume: 0.6 },
  repaired: { voice: chores.repaired, volume: 0.45 },
  sold: { voice: chores.sold, volume: 0.45 },
  struck: { voice: chores.struck, volume: 1 },

  shot: { voice: weapons.shot, volume: 0.35, gap: 0.06 },
  arc: { voice: weapons.arc, volume: 0.3, gap: 0.06 },
  zap: { voice: weapons.zap, volume: 0.25, gap: 0.12, hubbub: true },
  pulse: { voice: weapons.pulse, volume: 0.18, gap: 0.15, hubbub: true },
  beam: { voice: weapons.beam, volume: 0.45, gap: 0.2 },
  flame: { voice: weapons.flame, volume: 0.35, gap: 0.2 },
  blast: { voice: weapons.blast, volume: 0.8, gap: 0.15 },
  shockwave: { voice: weapons.shockwave, volume: 0.7 },
  barrier: { voice: weapons.barrier, volume: 0.7 },
  barrierGrown: { voice: weapons.barrierGrown, volume: 0.3 },
  droneLost: { voice: weapons.droneLost, volume: 0.7 },
  gadgetLost: { voice: weapons.gadgetLost, volume: 0.7, gap: 0.3 },
  batteryFlat: { voice: weapons.batteryFlat, volume: 0.5, gap: 0.7 },

  hurt: { voice: aliens.hurt, volume: 0.22, gap: 0.12, hubbub: true },
  kill: { voice: aliens.kill, volume: 0.5, gap: 0.15 },
  spawn: { voice: aliens.spawn, volume: 0.3, gap: 0.5, hubbub: true },
  ooze: { voice: aliens.ooze, volume: 0.2, gap: 1, hubbub: true },
  regrow: { voice: aliens.regrow, volume: 0.6, gap: 1 },
  notice: { voice: aliens.notice, volume: 0.3, gap: 0.6, hubbub: true },
  snitch: { voice: aliens.snitch, volume: 0.5, gap: 1.5 },
  swell: { voice: aliens.swell, volume: 0.4, gap: 0.4 },
  spit: { voice: aliens.spit, volume: 0.45, gap: 0.15 },
  gnaw: { voice: aliens.gnaw, volume: 0.3, gap: 0.6 },
  nestDown: { voice: aliens.nestDown, volume: 0.8 },
  bossWakes: { voice: aliens.bossWakes, volume: 1 },
  bossWindsUp: { voice: aliens.bossWindsUp, volume: 0.7 },
  charge: { voice: aliens.charge, volume: 0.9 },
  bossDown: { voice: aliens.bossDown, volume: 1 },
};
