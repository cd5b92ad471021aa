import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refuseIfTooLarge } from '../../../server/games/hunt/editor/limits.ts';
import { buildHouse } from '../../../server/games/hunt/editor/quick-start/build.ts';
import { loadLooks } from '../../../server/games/hunt/editor/quick-start/looks.ts';
import { readQuiz } from '../../../server/games/hunt/editor/quick-start/quiz.ts';
import { builtInHouses } from '../../../server/games/hunt/houses/built-in.ts';
import { compileHouse, solve } from '../../../server/games/hunt/rules/index.ts';
import { Refusal } from '../../../server/platform/refusal.ts';
import { sweepSize } from '../../support/sweep.ts';
import { deadButtons, missingRoomPictures } from '../houses/standards.ts';
import { huntInHouse } from '../rules/support.ts';

const set = builtInHouses();
const { looks, common } = loadLooks(set);
const eachLook = test.each(looks.map((look) => [look.id, look]));
const SETUP = { difficulty: 'normal', seed: 1 };

function quizOf(pairs, treasure = 'scarab') {
  const rows = pairs.flatMap(([question, answer], index) => [
    [`question${index + 1}`, question],
    [`answer${index + 1}`, answer],
  ]);
  return readQuiz({ title: 'Hunt', treasure, ...Object.fromEntries(rows) });
}

const plainQuiz = (length) =>
  quizOf(Array.from({ length }, (_, index) => [`Which is number ${index}?`, `zq${index}x`]));
const build = (quiz, look, seed = 1) => buildHouse(quiz, { set, look, common }, seed);

/** Skips a case that the form would refuse. */
function legal(read) {
  try {
    return read();
  } catch (error) {
    fc.pre(!(error instanceof Refusal));
    throw error;
  }
}

const awkward = fc.oneof(
  fc.constantFrom(
    ...[
      '[x|really quit]',
      '{clue:key}',
      '{piece:a:0}',
      '{treasure}',
      '{count}',
      '# x',
      'a\\',
      '$&',
    ],
    ...['<b>x</b>', 'St. Paul', 'salt and pepper', 'this then that', '“Ra”', 'it’s', '3.14', '-5'],
    ...['north', 'key', 'all', 'it', 'quit', 'go home', 'undo', 'list', 'red', 'note', 'the', 'A'],
    ...['Нил', 'ナイル川', 'نهر النيل', 'नील', 'Éclair', '⭐', '?', '__proto__', 'constructor'],
  ),
  fc.string({ minLength: 1, maxLength: 20 }),
  fc.string({ unit: 'grapheme', minLength: 1, maxLength: 8 }),
);

test('any legal quick start makes a sound house, which shows each question as typed and is won', () => {
  const pairs = fc.array(fc.tuple(awkward, awkward), { minLength: 3, maxLength: 10 });
  const anyLook = fc.nat(looks.length - 1);
  const property = fc.property(pairs, awkward, anyLook, fc.nat(), (pairs, word, look, seed) => {
    const quiz = legal(() => quizOf(pairs, word));
    const house = build(quiz, looks[look], seed);
    refuseIfTooLarge(house, JSON.stringify(house));
    const content = compileHouse(house);
    const { won, commands } = solve(content, SETUP);
    expect(won, commands.slice(-4).join(' / ')).toBe(true);
    const hunt = huntInHouse(content, SETUP);
    const read = commands.map((command) => hunt.type(command).text).join('\n');
    for (const { text } of quiz.questions) expect(read).toContain(text);
    expect(hunt.view().ending.won).toBe(true);
  });
  fc.assert(property, { seed: 14, numRuns: sweepSize(400, 25), endOnFailure: true });
});

eachLook('%s takes reading and exploring, and leaves time to think', (_, look) => {
  for (const count of [3, 10]) {
    const content = compileHouse(build(plainQuiz(count), look));
    const hunt = huntInHouse(content, SETUP);
    const { commands } = solve(content, SETUP);
    const read = commands.map((command) => hunt.type(command).text).join('\n');
    expect(content.house.list).toHaveLength(count);
    expect(commands).toContain('list');
    expect(read).toContain('has lost its question');
    expect(read).toContain(`opens the ${look.gate}`);
    expect(hunt.run.elapsedMs).toBeLessThan(hunt.run.allowedMs / 4);
  }
});

eachLook('%s has no dead button, missing picture or word from another hunt', (_, look) => {
  for (let seed = 0; seed < (look.house ? 1 : sweepSize(30, 3)); seed++) {
    const house = build(plainQuiz(10), look, seed);
    const content = compileHouse(house);
    for (const id of content.rooms.keys()) {
      expect([...deadButtons(content, id), ...missingRoomPictures(content, id)]).toEqual([]);
    }
    const prose = JSON.stringify(house, (key, value) =>
      ['picture', 'pictures', 'palette', 'words'].includes(key) ? undefined : value,
    );
    const strays =
      /.{30}(\b(candy(?! cane)|hallowe|curfew|costume|easter egg|chocolate|five presents)|\{(owner|house|count|treasures?)\})/gi;
    expect(prose.match(strays)).toBeNull();
  }
});

test('a wrong answer costs time and tells nothing, and any accepted answer opens the padlock', () => {
  const quiz = quizOf(Array(3).fill(['Which river?', 'Nile; Iteru']));
  const content = compileHouse(build(quiz, looks[0]));
  const hunt = huntInHouse(content, SETUP);
  const { commands } = solve(content, SETUP);
  const answering = commands.findIndex((command) => /nile/i.test(command));
  for (const command of commands.slice(0, answering)) hunt.type(command);
  const replies = ['thames', 'say amazon', 'i dont know'].map((guess) => hunt.type(guess).text);
  expect(replies[0]).toContain('cost you 5 seconds');
  expect(replies.join()).not.toMatch(/nile|iteru/i);
  expect(hunt.type('ITERU').text).toContain('scarab (on your list)');
});
