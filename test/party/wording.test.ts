import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { expect, onTestFinished, test } from 'vitest';
import { startPortal } from '../support/portal.ts';
import { openRoom } from '../support/rooms.ts';

const LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';

/** The next letters that are drawn for a room code. Every other draw stays random. */
function loadDice(codes) {
  const draws = [...codes.join('')].map((letter) => LETTERS.indexOf(letter));
  const { randomInt } = crypto;
  const use = (replacement) => {
    crypto.randomInt = replacement;
    syncBuiltinESMExports();
  };
  use((...range) =>
    range[0] === LETTERS.length && draws.length > 0 ? draws.shift() : randomInt(...range),
  );
  onTestFinished(() => use(randomInt));
}

test('a code that reads as a slur or a rude word is drawn again', async () => {
  const visitor = (await startPortal()).visitor();
  await visitor.post('/me', { name: 'Ada' });
  const rude =
    'NGGR NGRS FGGT FCKS FCKR PHCK FKNG CNTS KNTZ SHTS BTCH TWTS DCKS PNSS RTRD WNKR SLTS KKKK BKKK XXXX WTFF';
  loadDice([...rude.split(' '), 'BNKZ']);
  expect((await visitor.post('/lights-out/rooms')).location).toBe('/rooms/BNKZ');
});

test('a chat line of nothing but invisible characters is refused', async () => {
  const { path, people } = await openRoom();
  const say = async (message) => (await people[0].post(`${path}/chat`, { message })).status;
  for (const text of ['\ufffc', '\u{1d159}\u200b', '\u3164 \ufff9\u0301']) {
    expect(await say(text)).toBe(422);
  }
  expect(await say('👍')).toBe(303);
});
