/** Lays a postcard out as one SVG, from the game's own drawings. */
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Templates, template } from '../../../http/templates.ts';
import { paths } from '../../../platform/paths.ts';
import { type Lettering, letter } from './lettering.ts';

export const POSTCARD_SIZE = { width: 1200, height: 800 };

/** All that a postcard shows. */
export interface Postcard {
  /** Below static/hunt/art, without its extension. */
  drawing: string;
  costume: string;
  caption: string;
  /** The small line under the caption. */
  place: string;
  /** The date on its postmark. */
  day: string;
}

interface Layout {
  room: string;
  figure: string;
  stamp: string;
  caption: Lettering;
  place: Lettering;
  postmark: { date: string; year: string };
}

const layout = template<Layout>('hunt/photos/postcard');

const TEXT_WIDTH = 800;
const POSTMARK = new Intl.DateTimeFormat('en-GB', {
  day: 'numeric',
  month: 'short',
  timeZone: 'UTC',
});

/** Changes whenever the postcard does. */
export function tagOf(postcard: Postcard): string {
  return createHash('sha256').update(JSON.stringify(postcard)).digest('hex').slice(0, 24);
}

export async function svgOf(postcard: Postcard, templates: Templates): Promise<string> {
  const { drawing, costume, caption, place, day } = postcard;
  return templates.render(layout, {
    room: await inlined(drawing, 'room'),
    figure: await inlined(`costumes/${costume}`, 'figure'),
    stamp: await inlined('badge', 'stamp'),
    caption: letter(caption, { width: TEXT_WIDTH, size: 60, wrappedSize: 40 }),
    place: letter(place, { width: TEXT_WIDTH, size: 23 }),
    postmark: { date: POSTMARK.format(new Date(day)).toUpperCase(), year: day.slice(0, 4) },
  });
}

/**
 * A drawing as an element that fills its parent. An `<image>` would lose its lettering. Its ids are
 * made its own, and the layout hides its `.change` layers in place of its stylesheet.
 */
async function inlined(drawing: string, prefix: string): Promise<string> {
  const svg = await readFile(join(paths.static, 'hunt/art', `${drawing}.svg`), 'utf8');
  return svg
    .replace(/<style>.*?<\/style>/gs, '')
    .replace(/(?<=\sid="|url\(#|href="#)/g, `${prefix}-`);
}
