import { build } from 'esbuild';
import { openPage } from './browser.ts';
import { startPortal } from './portal.ts';

export const SAMPLE_RATE = 48_000;

/**
 * Loads a module in Chromium, and returns a way to record it offline, through the speaker's limiter.
 * `name` is its export that turns an argument into a list of voices, which all start at once.
 */
export async function openStudio(path, name) {
  const contents = `import { ${name} } from './${path}';
    import { limiter } from './static/portal/sound/speaker.ts';
    window.studio = { voicesFor: ${name}, limiter };`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    write: false,
  });
  const page = await openPage(await startPortal());
  await page.evaluate(outputFiles[0].text);

  return async (argument, seconds = 3.5) => {
    const channels = await page.evaluate(render, { argument, seconds, rate: SAMPLE_RATE });
    const [left, right] = channels.map(
      (text) => new Float32Array(Uint8Array.from(Buffer.from(text, 'base64')).buffer),
    );
    return { left, right };
  };
}

async function render({ argument, seconds, rate }) {
  // A new compressor starts closed, and takes a moment to open.
  const at = 0.5;
  const context = new OfflineAudioContext(2, (at + seconds) * rate, rate);
  const destination = window.studio.limiter(context);
  for (const voice of window.studio.voicesFor(argument)) voice({ context, destination, at });
  const sound = await context.startRendering();
  // As text, because Playwright takes seconds to pass this many numbers.
  return [0, 1].map((ear) => {
    const bytes = new Uint8Array(sound.getChannelData(ear).slice(at * rate).buffer);
    let text = '';
    for (let from = 0; from < bytes.length; from += 8192) {
      text += String.fromCharCode.apply(null, bytes.subarray(from, from + 8192));
    }
    return btoa(text);
  });
}

export const peakOf = (samples) => samples.reduce((peak, at) => Math.max(peak, Math.abs(at)), 0);

/**
 * A sound's character, whatever its level: its strength in each octave from 125 Hz to 8 kHz during
 * each 50 ms, as a vector of length 1.
 */
export function fingerprintOf(samples) {
  const slice = SAMPLE_RATE / 20;
  const cells = [125, 250, 500, 1000, 2000, 4000, 8000].flatMap((hertz) => {
    // A state-variable band-pass filter.
    const tuning = 2 * Math.sin((Math.PI * hertz) / SAMPLE_RATE);
    const energies = Array(Math.ceil(samples.length / slice)).fill(0);
    let [low, band] = [0, 0];
    for (let index = 0; index < samples.length; index++) {
      low += tuning * band;
      band += tuning * (samples[index] - low - band / 2);
      energies[Math.floor(index / slice)] += band ** 2;
    }
    return energies.map(Math.sqrt);
  });
  const length = Math.hypot(...cells);
  return cells.map((cell) => cell / length);
}

/** 1 for two fingerprints of the same sound, and 0 for sounds with nothing in common. */
export const likeness = (a, b) => a.reduce((sum, cell, index) => sum + cell * b[index], 0);
