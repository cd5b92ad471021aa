import type { Point } from '../../../server/games/kit/geometry.ts';
import type { EventData } from '../../../server/games/phack-man/rules/model/events.ts';
import { CENTRED, mixFor, withMix } from '../../portal/sound/spatial.ts';
import type { Voice } from '../../portal/sound/synth.ts';
import { SOUNDS } from './library.ts';

/** In tiles. It reaches well past his sight, so that he hears a turret at work behind him. */
const FALLOFF = { range: 28, fullPan: 14 };
/** Enough to make one sound of several in the same frame. */
const USUAL_GAP_SECONDS = 0.04;
/** A sound this much louder than the last of its kind does not wait for the gap. */
const NEARER_BY = 0.3;
/** After this long a rest, a run of takes starts again. */
const REST_SECONDS = 1.2;
const HUBBUB = { voices: 4, seconds: 0.33 };

/** Chooses which events are heard, so that a horde does not become one noise. */
export class Hearing {
  readonly #latest = new Map<EventData['kind'], { at: number; loudness: number; take: number }>();
  #hubbubTimes: number[] = [];

  /** The event as the listener hears it, if he does. `now` is in seconds. */
  voiceOf(event: EventData, listener: Point, now: number): Voice | undefined {
    const { voice, volume, gap = USUAL_GAP_SECONDS, hubbub } = SOUNDS[event.kind];
    const from = 'x' in event ? mixFor(listener, event, FALLOFF) : CENTRED;
    if (from.loudness === 0) return undefined;

    const last = this.#latest.get(event.kind);
    const tooSoon = last && now - last.at < gap && from.loudness < last.loudness + NEARER_BY;
    if (tooSoon || (hubbub && !this.#joinHubbub(now))) return undefined;

    const take = last && now - last.at < REST_SECONDS ? last.take + 1 : 0;
    this.#latest.set(event.kind, { at: now, loudness: from.loudness, take });
    return withMix((output) => voice(output, take), from, volume);
  }

  #joinHubbub(now: number): boolean {
    this.#hubbubTimes = this.#hubbubTimes.filter((at) => now - at < HUBBUB.seconds);
    if (this.#hubbubTimes.length >= HUBBUB.voices) return false;
    this.#hubbubTimes.push(now);
    return true;
  }
}
