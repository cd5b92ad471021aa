/** Which text a postcard can draw, in which font, and how it fits its space. */
import { readFileSync } from 'node:fs';
import { FONTS, WIDTHS_FILE } from './fonts.ts';

/** One font draws a whole text, since the renderer cannot join letters across a change of font. */
const FAMILIES = [FONTS.handwriting.family, FONTS.print.family];

/** Emoji selectors and the like. Joiners stay, since Persian is spelt with them. */
const UNSEEN = /(?![\u200c\u200d])\p{Default_Ignorable_Code_Point}/gu;
/** A font has signs for these, which are the boxes that a postcard must not print. */
const PLACEHOLDER = /[\p{Co}\ufff9-\ufffd]/u;
const RIGHT_TO_LEFT = /^\P{L}*[\p{Script=Arabic}\p{Script=Hebrew}]/u;

/** Text goes onto two lines before it shrinks below this much of its size. */
const LEAST_ON_ONE_LINE = 0.75;

const segmenter = new Intl.Segmenter();
let widths: Record<string, Record<string, number>> | undefined;

export interface Lettering {
  family: string;
  size: number;
  lines: string[];
}

interface Space {
  width: number;
  size: number;
  /** The size of two lines, where there is room for two. */
  wrappedSize?: number;
}

/** The characters that stop the text from being drawn, each once. */
export function undrawableIn(text: string): string[] {
  const [first = [], second = []] = FAMILIES.map((family) => missingFrom(family, text));
  const inNeither = first.filter((character) => second.includes(character));
  if (inNeither.length > 0) return inNeither;
  return first.length < second.length ? first : second;
}

/** Sets a text that can be drawn as large as its space allows. */
export function letter(text: string, space: Space): Lettering {
  const family =
    FAMILIES.find((name) => missingFrom(name, text).length === 0) ?? FONTS.print.family;
  const sizeFor = (lines: string[], most: number): number =>
    Math.min(most, ...lines.map((line) => Math.floor(space.width / widthOf(family, line))));
  const seen = text.replace(UNSEEN, '');
  const fitsOnOne = sizeFor([seen], space.size) >= space.size * LEAST_ON_ONE_LINE;
  const wrappedSize = fitsOnOne ? undefined : space.wrappedSize;
  const lines = wrappedSize ? halved(family, seen) : [seen];
  return {
    family,
    size: sizeFor(lines, wrappedSize ?? space.size),
    // The renderer takes every line to run from the left, unless it is embedded.
    lines: RIGHT_TO_LEFT.test(seen) ? lines.map((line) => `\u202b${line}\u202c`) : lines,
  };
}

/** Breaks at the space that leaves the lines most even, or else inside the one word. */
function halved(family: string, text: string): string[] {
  const longest = (lines: string[]): number =>
    Math.max(...lines.map((line) => widthOf(family, line)));
  const breaks = text.includes(' ') ? text.matchAll(/ /g) : segmenter.segment(text);
  return [...breaks]
    .map(({ index }) => [text.slice(0, index), text.slice(index).trim()])
    .reduce((best, lines) => (longest(lines) < longest(best) ? lines : best), [text]);
}

function missingFrom(family: string, text: string): string[] {
  const known = widthsIn(family);
  const isMissing = (point: string): boolean => !(point in known) || PLACEHOLDER.test(point);
  const characters = Array.from(segmenter.segment(text), ({ segment }) => segment);
  return [...new Set(characters)].filter((character) =>
    [...character.replace(UNSEEN, '')].some(isMissing),
  );
}

/** In ems. Kerning and joining are left out, which errs on the wide side. */
function widthOf(family: string, text: string): number {
  const known = widthsIn(family);
  return [...text].reduce((sum, point) => sum + (known[point] ?? 0), 0);
}

function widthsIn(family: string): Record<string, number> {
  widths ??= JSON.parse(readFileSync(WIDTHS_FILE, 'utf8'));
  return widths?.[family] ?? {};
}
