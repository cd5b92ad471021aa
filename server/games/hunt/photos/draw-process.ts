/** Draws the SVG on its standard input as a PNG on its standard output. */
import { constants, getPriority, setPriority } from 'node:os';
import { text } from 'node:stream/consumers';
import { Resvg } from '@resvg/resvg-js';
import { FONTS, FONTS_FOLDER } from './fonts.ts';

// Games come first on a busy machine. At the lowest priority, it could starve past its time limit.
setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

// The signs in a room's drawing ask for a serif, and get handwriting.
const { family } = FONTS.handwriting;
const font = {
  loadSystemFonts: false,
  fontDirs: [FONTS_FOLDER],
  defaultFontFamily: family,
  serifFamily: family,
};
process.stdout.write(new Resvg(await text(process.stdin), { font }).render().asPng());
