import { ARENA, SOUND } from '../../../server/games/lights-out/rules/tuning.ts';
import type { View, ViewEvent } from '../../../server/games/lights-out/rules/view.ts';
import { CENTRED, mixFor, type StereoMix, withMix } from '../../portal/sound/spatial.ts';
import type { Voice } from '../../portal/sound/synth.ts';
import { winnerOf } from '../winner.ts';
import { SOUNDS, type SoundName } from './library.ts';

type Heard = Pick<View, 'me' | 'phase' | 'roster' | 'events'>;

/** Where someone with no body listens from. All of the cabin is within earshot of it. */
const MIDDLE = { x: ARENA.widthPx / 2, y: ARENA.heightPx / 2 };
const FALLOFF = { range: SOUND.rangePx, fullPan: SOUND.fullPanPx };

/** A view's events as its viewer hears them, ready for a `Speaker`. */
export function voicesIn(view: Heard): Voice[] {
  return view.events.flatMap((event) => {
    if (event.kind === 'flash') return [];
    const voice = sounding(event.kind, placingOf(event, view));
    return event.kind === 'sting' && hasWon(view) ? [voice, sounding('fanfare', CENTRED)] : voice;
  });
}

function sounding(name: SoundName, from: StereoMix): Voice {
  return withMix(SOUNDS[name].voice, from, SOUNDS[name].volume);
}

function placingOf(event: ViewEvent, { me }: Heard): StereoMix {
  const own = 'own' in event ? event.own : 'seat' in event && event.seat === me?.seat;
  if (own) return CENTRED;
  if ('pan' in event) return event;
  return 'x' in event ? mixFor(me ?? MIDDLE, event, FALLOFF) : CENTRED;
}

function hasWon(view: Heard): boolean {
  return view.me !== undefined && winnerOf(view) === view.me.seat;
}
