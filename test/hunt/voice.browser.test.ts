/** No microphone or loudspeaker is used: the browser's recogniser and voices are stand-ins. */
import { expect } from 'vitest';
import { accessibilityFaults, browserTest, openPage, press } from '../support/browser.ts';
import { startPortal } from '../support/portal.ts';

/** Runs in the page. `pack` is what `available()` says, or `none` in a browser without it. */
function standIn({ pack, voices }) {
  Object.assign(window, { sessions: [], spoken: [], installs: true });
  class Recognition {
    isOpen = false;
    start() {
      this.isOpen = true;
      sessions.push(this);
    }
    stop() {
      this.isOpen = false;
      this.onend();
    }
    abort() {
      this.isOpen = false;
    }
    hear(transcript, isFinal) {
      this.onresult({ results: [Object.assign([{ transcript }], { isFinal })] });
    }
  }
  if (pack !== 'none') {
    Recognition.prototype.processLocally = false;
    Recognition.available = async ({ processLocally }) => (processLocally ? pack : 'available');
    Recognition.install = async () => {
      if (installs) pack = 'available';
      return installs;
    };
  }
  window.SpeechRecognition = pack && pack !== 'none' ? Recognition : undefined;
  window.webkitSpeechRecognition = pack ? Recognition : undefined;

  window.voices = voices;
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  Object.assign(speechSynthesis, {
    getVoices: () => window.voices,
    speak: ({ text, voice }) => spoken.push({ text, voice: voice.name }),
    cancel: () => spoken.splice(0),
  });
}

const REMOTE = { name: 'Cloud', lang: 'en-US', localService: false, default: true };
const FRENCH = { name: 'Amélie', lang: 'fr-FR', localService: true };
const LOCAL = { name: 'Daniel', lang: 'en-GB', localService: true };

async function openHunt({ pack, voices = [], isSecure = true }) {
  const portal = await startPortal();
  const page = await openPage(portal, {
    viewport: { width: 390, height: 844 },
    ...(isSecure && { baseURL: portal.origin }),
  });
  await page.addInitScript(standIn, { pack, voices });
  await page.goto('/healthz');
  const start = () =>
    fetch('/hunt/runs', {
      method: 'POST',
      body: new URLSearchParams({ difficulty: 'normal' }),
    }).then(({ url }) => url);
  await page.goto(await page.evaluate(start));
  const sessions = () =>
    page.evaluate(() => sessions.map(({ isOpen, processLocally }) => ({ isOpen, processLocally })));
  return {
    page,
    sessions,
    async listen() {
      await press(page, 'Say a command');
      await page.locator('#microphone[aria-pressed=true]').waitFor();
    },
    hear: (text, isFinal = true) =>
      page.evaluate((said) => sessions.at(-1).hear(...said), [text, isFinal]),
    told: (text) => page.locator('.voice-note', { hasText: text }).waitFor(),
    echoes: () => page.locator('.echo').allTextContents(),
  };
}

browserTest('there is no button without a recogniser, or over plain HTTP', async () => {
  for (const browser of [{ pack: undefined }, { pack: 'available', isSecure: false }]) {
    const { page } = await openHunt(browser);
    await press(page, 'North');
    await page.locator('[data-room=FRONT-PORCH]').waitFor();
    expect(await page.locator('#microphone:visible, #narrator:visible').count()).toBe(0);
  }
});

browserTest('one press dictates one command, on the device', async () => {
  const { page, sessions, hear, told, echoes } = await openHunt({ pack: 'available' });
  await page.locator('#command').fill('half a thou');
  expect(await sessions()).toEqual([]);
  await page.locator('#microphone').dblclick();
  await told('Listening on this device');
  expect(await sessions()).toEqual([{ isOpen: true, processLocally: true }]);
  await hear('go nor', false);
  await told('go nor');
  expect(await accessibilityFaults(page)).toEqual([]);
  await hear('Go North.');
  await hear('Go North.');
  await page.locator('[data-room=FRONT-PORCH]').waitFor();
  expect(await echoes()).toEqual(['Go North.']);
  expect(await sessions()).toEqual([{ isOpen: false, processLocally: true }]);
  expect(await page.locator('#command').inputValue()).toBe('half a thou');
});

for (const pack of ['none', 'unavailable']) {
  browserTest(`it asks before sound may leave the device (speech pack: ${pack})`, async () => {
    const { page, sessions, listen, hear, told } = await openHunt({ pack });
    await press(page, 'Say a command');
    await page.getByText('may send what you say').waitFor();
    expect(await page.locator('#voice-download').isVisible()).toBe(false);
    expect(await accessibilityFaults(page)).toEqual([]);
    await press(page, 'Not now');
    await press(page, 'Say a command');
    await page.getByText('may send what you say').waitFor();
    expect(await sessions()).toEqual([]);

    await press(page, 'Send my voice');
    await told('Listening online');
    await hear('north');
    await page.locator('[data-room=FRONT-PORCH]').waitFor();
    await listen();
    expect((await sessions()).map(({ isOpen }) => isOpen)).toEqual([false, true]);
  });
}

browserTest('a speech pack is offered, and listening waits for another press', async () => {
  const { page, sessions, listen, told } = await openHunt({ pack: 'downloadable' });
  for (const [succeeds, note] of [
    [false, 'The download failed'],
    [true, 'Ready'],
  ]) {
    await page.evaluate((value) => Object.assign(window, { installs: value }) && 0, succeeds);
    await press(page, 'Say a command');
    await press(page, 'Download English');
    await told(note);
  }
  expect(await sessions()).toEqual([]);
  await listen();
  expect(await sessions()).toEqual([{ isOpen: true, processLocally: true }]);
});

browserTest('each failure is explained, and none falls back to a service', async () => {
  const { page, sessions, listen, hear, told, echoes } = await openHunt({ pack: 'available' });
  for (const [error, note] of Object.entries({
    'not-allowed': 'The microphone is blocked',
    'audio-capture': 'No microphone',
    'no-speech': 'Nothing was heard',
    network: 'could not reach',
    'language-not-supported': 'You can still type',
  })) {
    await listen();
    await hear('go home', false);
    await page.evaluate((error) => sessions.at(-1).onerror({ error }), error);
    await told(note);
  }
  expect(await sessions()).toEqual(Array(5).fill({ isOpen: false, processLocally: true }));
  expect(await echoes()).toEqual([]);
});

browserTest('a press, typing or leaving the page closes the microphone', async () => {
  const { page, sessions, listen, hear, told, echoes } = await openHunt({ pack: 'available' });
  await listen();
  await page.keyboard.type('x');
  await hear('go north');
  await page.locator('#command').fill('');
  await listen();
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await listen();
  await hear('open the', false);
  await press(page, 'Say a command');
  await told('Is that what you said?');
  expect(await page.locator('#command').inputValue()).toBe('open the');
  expect((await sessions()).map(({ isOpen }) => isOpen)).toEqual([false, false, false]);
  expect(await echoes()).toEqual([]);
});

browserTest('replies are read aloud once asked for, and only by a local voice', async () => {
  const { page, listen } = await openHunt({ pack: 'available', voices: [REMOTE, FRENCH] });
  const spoken = () => page.evaluate(() => spoken);
  expect(await page.locator('#narrator').isVisible()).toBe(false);
  await page.evaluate((voice) => {
    voices.push(voice);
    speechSynthesis.dispatchEvent(new Event('voiceschanged'));
  }, LOCAL);
  await press(page, 'North');
  await page.locator('[data-room=FRONT-PORCH]').waitFor();
  expect(await spoken()).toEqual([]);

  await press(page, 'Read aloud');
  expect((await spoken())[0]).toEqual({ text: 'Front Porch', voice: 'Daniel' });
  await page.locator('#command').fill('inventory');
  await page.keyboard.press('Enter');
  const reply = page.locator('.reply:has(.echo:text-is("inventory")) p:not(.echo)');
  await reply.first().waitFor();
  await expect
    .poll(spoken)
    .toEqual((await reply.allTextContents()).map((text) => ({ text, voice: 'Daniel' })));
  await listen();
  expect(await spoken()).toEqual([]);

  await page.reload();
  expect(await page.locator('#narrator').getAttribute('aria-pressed')).toBe('true');
});
