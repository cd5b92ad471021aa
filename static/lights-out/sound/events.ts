import { winnersIn } from '../../../server/games/lights-out/rules/modes.ts';
import { SOUND } from '../../../server/games/lights-out/rules/tuning.ts';
import type { View, ViewEvent } from '../../../server/games/lights-out/rules/view.ts';
import { CENTRED, mixFor, type StereoMix, withMix } from '../../portal/sound/spatial.ts';
import type { Voice } from '../../portal/sound/synth.ts';
import { ARENA_CENTRE } from '../views.ts';
import * as cabins from './cabins.ts';
import * as noises from './noises.ts';
import * as signals from './signals.ts';

/** Every event sounds but the flash, which comes with a throw. */
type SoundName = Exclude<ViewEvent['kind'], 'flash'> | 'fanfare';

/** All the voices peak at about the same level, so `volume` alone sets one against another. */
export const SOUNDS: Readonly<Record<SoundName, { voice: Voice; volume: number }>> = {
  step: { voice: noises.tap, volume: 0.3 },
  sprint: { voice: noises.thump, volume: 0.8 },
  pickup: { voice: noises.rustle, volume: 0.5 },
  throw: { voice: noises.whoosh, volume: 0.6 },
  thud: { voice: noises.thud, volume: 0.4 },
  creak: { voice: cabins.creak, volume: 0.7 },
  door: { voice: cabins.swingDoor, volume: 0.8 },
  thunder: { voice: cabins.thunder, volume: 0.6 },
  lightning: { voice: cabins.lightning, volume: 0.8 },
  snore: { voice: noises.snore, volume: 0.7 },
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
  comic: { voice: signals.beep, volume: 0.4 },
  page: { voice: noises.rustle, volume: 0.35 },
  fanfare: { voice: signals.fanfare, volume: 0.9 },
};

type AudibleView = Pick<View, 'me' | 'phase' | 'mode' | 'comic' | 'roster' | 'events'>;

const FALLOFF = { range: SOUND.rangePx, fullPan: SOUND.fullPanPx };

/** A view's events as its viewer hears them, ready for a `Speaker`. */
export function voicesIn(view: AudibleView): Voice[] {
  return view.events.flatMap((event) => {
    if (event.kind === 'flash') return [];
    const voice = voiceOf(event.kind, mixOf(event, view));
    return event.kind === 'sting' && hasWon(view) ? [voice, voiceOf('fanfare', CENTRED)] : voice;
  });
}

function voiceOf(name: SoundName, from: StereoMix): Voice {
  return withMix(SOUNDS[name].voice, from, SOUNDS[name].volume);
}

function mixOf(event: ViewEvent, { me }: AudibleView): StereoMix {
  const own = 'own' in event ? event.own : 'seat' in event && event.seat === me?.seat;
  if (own) return CENTRED;
  if ('pan' in event) return event;
  // An onlooker listens from the centre, where all of the cabin is in range.
  return 'x' in event ? mixFor(me ?? ARENA_CENTRE, event, FALLOFF) : CENTRED;
}

function hasWon(view: AudibleView): boolean {
  return view.me !== undefined && winnersIn(view).includes(view.me.seat);
}
