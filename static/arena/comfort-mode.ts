/** Reads the attribute that the stylesheets follow, so that script and CSS never disagree. */
export function modeIsOn(mode: 'reduced-motion' | 'sound-visualisation'): boolean {
  return document.documentElement.hasAttribute(`data-${mode}`);
}
