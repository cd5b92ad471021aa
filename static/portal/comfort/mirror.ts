import { watchComfort } from './settings.ts';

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
