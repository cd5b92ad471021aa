import { build } from 'esbuild';
import { expect } from 'vitest';
import { browserTest, openPage } from '../support/browser.ts';
import { startPortal } from '../support/portal.ts';

browserTest('every sound can be heard, does not clip, and is over in three seconds', async () => {
  const { outputFiles } = await build({
    entryPoints: ['static/hunt/sounds.ts'],
    bundle: true,
    globalName: 'hunt',
    footer: { js: 'window.sounds = hunt.SOUNDS;' },
    write: false,
  });
  const page = await openPage(await startPortal());
  await page.evaluate(outputFiles[0].text);
  const heard = await page.evaluate(() => {
    const rate = 44_100;
    const peakOf = (samples) => samples.reduce((peak, at) => Math.max(peak, Math.abs(at)), 0);
    return Promise.all(
      Object.entries(window.sounds).map(async ([cue, voice]) => {
        const context = new OfflineAudioContext(1, 4 * rate, rate);
        voice({ context, destination: context.destination, at: 0 });
        const samples = (await context.startRendering()).getChannelData(0);
        return { cue, peak: peakOf(samples), tail: peakOf(samples.slice(3 * rate)) };
      }),
    );
  });
  expect(heard.map(({ cue }) => cue)).toEqual(expect.arrayContaining(['squeak', 'door', 'ghost']));
  expect(heard.filter(({ peak, tail }) => peak < 0.04 || peak >= 1 || tail > 0)).toEqual([]);
});
