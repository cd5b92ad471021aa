import { expect, test } from 'vitest';
import { perform } from '../../../server/games/hunt/rules/index.ts';
import { MAX_WORK } from '../../../server/games/hunt/rules/perform.ts';
import { SCENES } from './scenes.ts';
import { winningCommands } from './solver.ts';
import { content, newHunt } from './support.ts';

const AGAIN = 'g.'.repeat(20);

test('characters are counted after they have been normalised', () => {
  const hunt = newHunt();
  expect(hunt.type(`sing ${'\uFDFA'.repeat(195)}`).text).toContain('200 characters');
  expect(hunt.type(`sing ${'é'.repeat(195)}`).outcome).toBe('done');
});

test('the words that “again” repeats count towards the line', () => {
  const hunt = newHunt();
  expect(hunt.type(`sing ${'barit '.repeat(32)}`).outcome).toBe('done');
  expect(hunt.type(AGAIN)).toMatchObject({
    outcome: 'refused',
    text: expect.stringContaining('100 words'),
  });
  expect(hunt.type('smell the mailbox', AGAIN).outcome).toBe('done');
});

test.each([
  `give ${'bar and '.repeat(23)}bar`,
  `i um give ${'bar '.repeat(45)}slowly`,
  `putt ${'barr in '.repeat(24)}`,
  'x all. '.repeat(20),
  'examine all candy. '.repeat(10),
  'can i sing barit carit darit. '.repeat(6),
])('“%s” stops within its allowance of work', (line) => {
  const { run } = SCENES.laden();
  const work = perform(content, run, line);
  expect(work).toBeGreaterThan(0);
  // The step that uses up the allowance is finished.
  expect(work).toBeLessThan(MAX_WORK * 1.3);
});

test('a line that runs out of allowance says so, and keeps what it did', () => {
  const hunt = SCENES.laden();
  expect(hunt.type(`really eat twix. ${'drop all. take all. '.repeat(9)}`).text).toContain(
    'too much at once',
  );
  expect(hunt.has('twix_fun')).toBe(false);
});

test('a whole hunt can be played in chains as long as a line allows', () => {
  const hunt = newHunt();
  const commands = winningCommands(1);
  while (commands.length > 0) {
    let count = 20;
    while (commands.slice(0, count).join('.').length > 200) count--;
    const chain = commands.splice(0, count).join('.');
    expect(perform(content, structuredClone(hunt.run), chain), chain).toBeLessThan(MAX_WORK);
    hunt.type(...chain.split('.'));
  }
});
