/** What a player sets once for this browser, and every game obeys. */
import { openStore } from './store.ts';

export interface Comfort {
  /** From 0 to 1. */
  readonly volume: number;
  readonly muted: boolean;
  readonly colourBlind: boolean;
  readonly highContrast: boolean;
  readonly reducedMotion: boolean;
  readonly soundVisualisation: boolean;
}

const DEFAULT_VOLUME = 0.7;

// Only choices are stored, so that the rest go on following the system.
const choices = openStore('curfew:comfort');
const moreContrast = matchMedia('(prefers-contrast: more)');
const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** Each falls back alone, so a setting that is new or spoiled costs none of the others. */
export function comfort(): Comfort {
  const { volume, ...chosen } = choices.read();
  const flag = (name: keyof Comfort, otherwise = false): boolean =>
    typeof chosen[name] === 'boolean' ? chosen[name] : otherwise;
  return {
    volume: typeof volume === 'number' && volume >= 0 && volume <= 1 ? volume : DEFAULT_VOLUME,
    muted: flag('muted'),
    colourBlind: flag('colourBlind'),
    highContrast: flag('highContrast', moreContrast.matches),
    reducedMotion: flag('reducedMotion', lessMotion.matches),
    soundVisualisation: flag('soundVisualisation'),
  };
}

export function setComfort(changes: Partial<Comfort>): void {
  choices.write({ ...choices.read(), ...changes });
}

export function resetComfort(): void {
  choices.write({});
}

/** Calls back now, and after each change in any tab or in the system. Returns a way to stop. */
export function watchComfort(watcher: (settings: Comfort) => void): () => void {
  const tell = (): void => watcher(comfort());
  // Lists of its own: Chromium fires no change on a list that was read in the meantime.
  const system = [moreContrast, lessMotion].map(({ media }) => matchMedia(media));
  for (const preference of system) preference.addEventListener('change', tell);
  const stopWatchingChoices = choices.watch(tell);
  tell();
  return () => {
    for (const preference of system) preference.removeEventListener('change', tell);
    stopWatchingChoices();
  };
}
