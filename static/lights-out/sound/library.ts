import type { ViewEvent } from '../../../server/games/lights-out/rules/view.ts';
import type { Voice } from '../../portal/sound/synth.ts';
import * as noises from './noises.ts';
import * as signals from './signals.ts';

/** Every event sounds but the flash, which comes with a throw. */
export type SoundName = Exclude<ViewEvent['kind'], 'flash'> | 'fanfare';

/** All the voices peak at about the same level, so `volume` alone sets one against another. */
export const SOUNDS: Readonly<Record<SoundName, { voice: Voice; volume: number }>> = {
  step: { voice: noises.tap, volume: 0.3 },
  sprint: { voice: noises.thump, volume: 0.8 },
  pickup: { voice: noises.rustle, volume: 0.5 },
  throw: { voice: noises.whoosh, volume: 0.6 },
  thud: { voice: noises.thud, volume: 0.4 },
  hit: { voice: noises.smackAndOof, volume: 0.7 },
  lightOn: { voice: noises.clickOn, volume: 0.2 },
  lightOff: { voice: noises.clickOff, volume: 0.2 },
  knockout: { voice: noises.collapse, volume: 0.8 },
  horn: { voice: signals.airHorn, volume: 1 },
  sting: { voice: signals.sting, volume: 1 },
  warning: { voice: signals.alarm, volume: 0.6 },
  countdown: { voice: signals.beep, volume: 0.5 },
  shush: { voice: noises.shush, volume: 0.7 },
  powerUp: { voice: signals.sparkle, volume: 0.5 },
  suddenDeath: { voice: signals.toll, volume: 0.9 },
  wallsClose: { voice: noises.scrape, volume: 0.6 },
  fanfare: { voice: signals.fanfare, volume: 0.9 },
};
