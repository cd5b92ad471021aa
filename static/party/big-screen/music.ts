import { Speaker } from '../../portal/sound/speaker.ts';
import { noise, type Output, tone } from '../../portal/sound/synth.ts';

/** Notes are semitones above middle C. A bar has eight steps, and `_` rests for one. */
const _ = undefined;

interface Tune {
  stepSeconds: number;
  wave: OscillatorType;
  hasDrums: boolean;
  /** The bars before this one are played only once. */
  loopsFrom: number;
  bars: readonly (readonly [bass: number, melody: readonly (number | undefined)[]])[];
}

const LULLABY: Tune = {
  stepSeconds: 0.34,
  wave: 'sine',
  hasDrums: false,
  loopsFrom: 0,
  bars: [
    [-12, [16, _, 19, _, 14, 16, 12, _]],
    [-15, [9, _, 12, 16, _, 14, 12, _]],
    [-19, [9, 12, 17, _, 16, _, 12, _]],
    [-17, [14, _, _, 11, 7, _, _, _]],
    [-12, [16, _, 19, _, 24, _, 23, 19]],
    [-15, [21, _, 16, _, 12, 14, 16, _]],
    [-19, [17, _, 21, 17, 14, _, 11, _]],
    [-12, [12, _, 7, _, 12, _, _, _]],
  ],
};

const TIPTOE: Tune = {
  stepSeconds: 0.21,
  wave: 'triangle',
  hasDrums: true,
  loopsFrom: 0,
  bars: [
    [-15, [9, _, 12, _, 16, 15, 16, _]],
    [-15, [_, _, 12, 9, _, _, 4, _]],
    [-19, [5, _, 9, _, 12, 11, 12, _]],
    [-20, [_, 11, _, 8, 4, _, _, _]],
    [-15, [9, _, 12, _, 16, _, 21, _]],
    [-22, [17, _, 14, _, _, 9, 14, _]],
    [-19, [12, _, 9, 12, 15, _, 12, _]],
    [-20, [16, _, _, 4, 8, _, 11, _]],
  ],
};

/** A flourish, which settles into the lullaby. */
function fanfare(bars: Tune['bars']): Tune {
  return {
    stepSeconds: 0.2,
    wave: 'triangle',
    hasDrums: true,
    loopsFrom: bars.length,
    bars: [...bars, ...LULLABY.bars],
  };
}

const TUNES: Readonly<Record<string, Tune>> = {
  lobby: LULLABY,
  race: TIPTOE,
  placings: fanfare([[-12, [7, 12, 16, 19, _, 16, 24, _]]]),
  podium: fanfare([
    [-17, [7, 7, 11, _, _, _, 11, 11]],
    [-17, [14, _, _, 19, 24, _, 19, 24]],
    [-12, [28, _, 24, 28, 31, _, _, _]],
  ]),
};

const CHIMES = [24, 26, 28, 31, 33];
/** A bar is handed over this early, so that a late timer leaves no gap. */
const LEAD_SECONDS = 0.15;

const hertz = (note: number): number => 261.63 * 2 ** (note / 12);

function playBar(output: Output, tune: Tune, index: number): void {
  const { stepSeconds, wave, hasDrums, bars } = tune;
  const [bass = 0, melody = []] = bars[index] ?? [];
  for (const [step, note] of melody.entries()) {
    const delay = step * stepSeconds;
    if (note !== undefined) {
      tone(output, { wave, pitch: hertz(note), delay, length: stepSeconds * 3.5, gain: 0.13 });
    }
    if (step % 2 === 0) {
      const pitch = hertz(bass + (step % 4 === 0 ? 0 : 7));
      tone(output, { wave: 'triangle', pitch, delay, length: stepSeconds * 2.5, gain: 0.15 });
    } else if (hasDrums) {
      noise(output, { filter: 'highpass', pitch: 7000, delay, length: 0.05, gain: 0.04 });
    }
  }
}

/** Plays one tune at a time, a bar at a time. It keeps time while the browser allows no sound. */
export class Band {
  readonly #speaker = new Speaker();
  readonly #heard: () => void;
  #tune: Tune | undefined;
  #timer: number | undefined;

  constructor(heard: () => void) {
    this.#heard = heard;
  }

  /** A name that has no tune is silence. */
  play(name = ''): void {
    const tune = TUNES[name];
    if (tune === this.#tune) return;
    this.#tune = tune;
    clearTimeout(this.#timer);
    if (tune) this.#playFrom(tune, 0, 0);
  }

  /** Each count has its note, so a rush of arrivals plays a scale. */
  chime(count: number): void {
    const pitch = hertz(CHIMES[count % CHIMES.length] ?? 0);
    this.#speaker.play((output) => tone(output, { pitch, length: 0.7, gain: 0.16 }));
  }

  #playFrom(tune: Tune, index: number, dueAt: number): void {
    const now = performance.now() / 1000;
    const startsAt = Math.max(dueAt, now);
    this.#speaker.play((output) => {
      this.#heard();
      playBar(output, tune, index);
    }, startsAt - now);
    const endsAt = startsAt + tune.stepSeconds * 8;
    const next = index + 1 < tune.bars.length ? index + 1 : tune.loopsFrom;
    const waitMs = (endsAt - now - LEAD_SECONDS) * 1000;
    this.#timer = window.setTimeout(() => this.#playFrom(tune, next, endsAt), waitMs);
  }
}
