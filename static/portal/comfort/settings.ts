/** The player's settings for this browser, which every game follows. */
import { openStore } from '../store.ts';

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

/** Each setting has its own default, so a missing or corrupt one does not reset the others. */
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
  // New media queries, because Chromium fires no change on one that was read in the meantime.
  const system = [moreContrast, lessMotion].map(({ media }) => matchMedia(media));
  for (const preference of system) preference.addEventListener('change', tell);
  const stopWatchingChoices = choices.watch(tell);
  tell();
  return () => {
    for (const preference of system) preference.removeEventListener('change', tell);
    stopWatchingChoices();
  };
}

/** Keeps the settings on `<html>` as attributes, present or absent, for stylesheets to follow. */
export function mirrorComfort(): void {
  const root = document.documentElement;
  watchComfort(({ colourBlind, highContrast, reducedMotion, soundVisualisation }) => {
    root.toggleAttribute('data-colour-blind', colourBlind);
    root.toggleAttribute('data-high-contrast', highContrast);
    root.toggleAttribute('data-reduced-motion', reducedMotion);
    root.toggleAttribute('data-sound-visualisation', soundVisualisation);
    // Decoration waits for this one, so that nothing moves before the choice is known.
    root.toggleAttribute('data-full-motion', !reducedMotion);
  });
}
