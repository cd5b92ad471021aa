// Chat apps and home screens take no SVG, so this photographs the art into the art folders.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { paths } from '../../server/platform/paths.ts';
import { launchChromium } from '../support/chromium.ts';
import { games } from '../support/listings.ts';

const PREVIEW = { width: 1200, height: 630 };

const art = (file: string) => readFileSync(join(paths.static, file), 'utf8');
const poster = (id: string) => `<div class="poster">${art(`${id}/art/poster.svg`)}</div>`;
const marquee = `<div class="marquee">${art('portal/art/brand/marquee.svg')}</div>`;

function font(family: string): string {
  const name = family.toLowerCase();
  const file = `node_modules/@fontsource-variable/${name}/files/${name}-latin-wght-normal.woff2`;
  const data = readFileSync(join(paths.root, file), 'base64');
  return `@font-face { font-family: ${family}; font-weight: 100 900; src: url(data:font/woff2;base64,${data}) }`;
}

const STYLE = `${font('Fraunces')} ${font('Nunito')}
  body { margin: 0; height: 100vh; display: flex; flex-wrap: wrap; gap: 0 28px; place-content: center;
    align-items: center; background: radial-gradient(at top, #2b2766, #0c0e24 80%) }
  svg { display: block; width: 100% }
  .poster { width: var(--poster); border: 6px solid #ffc95c; border-radius: 20px; overflow: hidden }
  .marquee { width: var(--marquee); margin: auto }
  h1 { margin: 24px 0 0; font: 900 64px/1.05 Fraunces; color: #fbf2de; text-align: center }`;

const browser = await launchChromium();
const page = await browser.newPage();

async function photograph(file: string, viewport: typeof PREVIEW, html: string, style: string) {
  await page.setViewportSize(viewport);
  await page.setContent(`<style>${STYLE} body { ${style} }</style>${html}`);
  await page.evaluate('document.fonts.ready');
  await page.screenshot({ path: join(paths.root, 'static', file) });
}

// A phone may crop an icon to a circle, so the mark stands well inside a plain square.
for (const px of [192, 512]) {
  const mark = `<div style="width: 76%">${art('portal/art/brand/mark.svg')}</div>`;
  await photograph(
    `portal/art/brand/icon-${px}.png`,
    { width: px, height: px },
    mark,
    'background: #2b2766',
  );
}

const posters = Object.keys(games).map(poster).join('');
const sign = `<div style="width: 100%">${marquee}</div>`;
await photograph(
  'portal/art/preview.jpg',
  PREVIEW,
  sign + posters,
  '--poster: 352px; --marquee: 680px',
);

for (const { id, title } of Object.values(games)) {
  const words = `<div style="width: 420px">${marquee}<h1>${title}</h1></div>`;
  await photograph(
    `${id}/art/preview.jpg`,
    PREVIEW,
    poster(id) + words,
    '--poster: 680px; --marquee: 400px',
  );
}
await browser.close();
