import { readdirSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';
import { expect, test } from 'vitest';
import { FONTS_FOLDER } from '../../server/games/hunt/photos/fonts.ts';
import { letter, undrawableIn } from '../../server/games/hunt/photos/lettering.ts';
import { svgOf } from '../../server/games/hunt/photos/postcard.ts';
import { MAX_WAITING, Printer } from '../../server/games/hunt/photos/printer.ts';
import { COSTUME_IDS } from '../../server/games/hunt/rules/costumes.ts';
import { Templates } from '../../server/http/templates.ts';

const DOT = '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>';
const CAPTIONS = [
  'Déjà vu à Łódź, señor! Chào Việt Nam',
  'Καλή διασκέδαση, φίλοι μου!',
  'Привет из дома с привидениями, ёжик и їжак',
  'مرحبا من البيت المسكون',
  'שלום מהבית הרדוף, Ada!',
  'Բարեւ გამარჯობა ♥️ ★',
  'W'.repeat(80),
  'The quick brown bat flits over the lazy ghost, and all the mummies wave at us!',
];

const card = { costume: 'witch', caption: 'Boo', place: 'Here', day: '2026-10-28' };
const svgFor = (fields) => svgOf({ ...card, ...fields }, new Templates({}));
const font = { loadSystemFonts: false, fontDirs: [FONTS_FOLDER] };
const pixelsOf = (svg) =>
  new Resvg(svg, { font, fitTo: { mode: 'width', value: 300 } }).render().pixels;

test.each(CAPTIONS)('“%s” can be drawn, and stays inside its space', (caption) => {
  expect(undrawableIn(caption)).toEqual([]);
  const { family, size, lines } = letter(caption, { width: 800, size: 60, wrappedSize: 40 });
  expect(size).toBeGreaterThan(15);
  for (const line of lines) {
    const text = `<text y="99" font-family="${family}" font-size="${size}">${line}</text>`;
    const { width } = new Resvg(DOT.replace('/>', `>${text}</svg>`), { font }).getBBox();
    expect(width).toBeGreaterThan(200);
    expect(width).toBeLessThan(820);
  }
});

test('what no font has is named whole, and once', () => {
  expect(undrawableIn('Hi 👨‍👩‍👧 猫猫 ก')).toEqual(['👨‍👩‍👧', '猫', 'ก']);
});

test('the layers that show what was searched are not drawn', async () => {
  const svg = await svgFor({ drawing: 'rooms/library' });
  const drawnWith = (attribute) => pixelsOf(svg.replaceAll('class="change"', attribute));
  expect(pixelsOf(svg).equals(drawnWith('display="none"'))).toBe(true);
  expect(pixelsOf(svg).equals(drawnWith(''))).toBe(false);
});

test('every room and costume can be printed', async () => {
  const rooms = readdirSync('static/hunt/art/rooms').map((file) => `rooms/${file.slice(0, -4)}`);
  const drawings = ['night', 'overlays/dark', ...rooms];
  const printer = new Printer();
  for (const [index, drawing] of drawings.entries()) {
    const costume = COSTUME_IDS[index % COSTUME_IDS.length];
    const svg = await svgFor({ drawing, costume, caption: CAPTIONS[index % CAPTIONS.length] });
    const ids = Array.from(svg.matchAll(/\sid="([^"]+)"/g), ([, id]) => id);
    for (const [, id] of svg.matchAll(/(?:url\(|href=")#([^)"]+)/g)) expect(ids).toContain(id);
    if (!process.env.CI && index % 61 !== 2) continue;
    const png = await printer.print(drawing, async () => svg);
    expect(png.length, drawing).toBeGreaterThan(50_000);
  }
});

test('a picture is drawn once, and one that fails stops no other', async () => {
  const printer = new Printer();
  await expect(printer.print('bad', async () => '<svg')).rejects.toThrow();
  let composed = 0;
  const print = () => printer.print('dot', async () => ++composed && DOT);
  const [one, two] = await Promise.all([print(), print()]);
  expect([two, await print(), composed]).toEqual([one, one, 1]);
});

test('the queue is bounded, and a stop refuses what waits', async () => {
  const printer = new Printer();
  const print = (tag) =>
    printer.print(String(tag), async () => DOT).catch(({ message }) => message);
  const waiting = Array.from({ length: MAX_WAITING }, (_, tag) => print(tag));
  expect(await print('one more')).toMatch(/Many postcards are being drawn/);
  printer.stop();
  for (const message of await Promise.all(waiting)) expect(message).toMatch(/restarting/);
});
