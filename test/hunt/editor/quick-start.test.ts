import { expect, test } from 'vitest';
import { readQuiz } from '../../../server/games/hunt/editor/quick-start/quiz.ts';
import { startPortal } from '../../support/portal.ts';

const FORM = {
  title: 'Egypt',
  treasure: 'scarab',
  question1: 'Which river?',
  answer1: 'Nile; River Nile',
  question2: 'Half of 1,500?',
  answer2: '750',
  question3: 'Who is <b>[Ra]</b>?',
  answer3: 'the sun god / 太陽神',
};
const pasting = (pasted) => ({ title: 'Egypt', treasure: 'scarab', pasted });

test.each([
  ['gem', 'gem', 'gems'],
  ['A gold coin', 'gold coin', 'gold coins'],
  ['rubies', 'ruby', 'rubies'],
  ['compass', 'compass', 'compasses'],
  ['tooth', 'tooth', 'teeth'],
  ['piece of eight', 'piece of eight', 'pieces of eight'],
  ['宝石', '宝石', '宝石'],
])('the treasure %s is one %s among %s', (typed, treasure, treasures) => {
  expect(readQuiz({ ...FORM, treasure: typed })).toMatchObject({ treasure, treasures });
});

test('a plural that is given is used as it is', () => {
  const words = { treasure: 'Schatz', treasures: 'Schätze' };
  expect(readQuiz({ ...FORM, ...words })).toMatchObject(words);
});

test.each([
  'Which river?\tNile\tIteru\r\nHalf of 1.5?\t3 / 4\r\nIs "Ra" a god?\tyes\r\n',
  'Question\tAnswer\n"Which\nriver?"\tNile; Iteru\n\t\nHalf of 1.5?\t3 / 4\n"Is ""Ra"" a god?"\tyes',
  '1\tWhich river?\tNile / Iteru\n2\tHalf of 1.5?\t3 / 4\n3\tIs "Ra" a god?\tyes',
  '1.\tWhich river? Nile; Iteru\n2.\tHalf of 1.5? 3 / 4\n3.\tIs "Ra" a god? - yes',
  '• Which river?\nNile; Iteru\n\n• Half of 1.5?\n3 / 4\n\n• Is "Ra" a god?\nyes',
  'Q: Which river?\nA: Nile;Iteru;\nQ2. Half of 1.5? Answer: 3 / 4\nQ3) Is "Ra" a god?\nAnswer: yes',
])('pasting %j gives the same three questions', (pasted) => {
  expect(readQuiz(pasting(pasted)).questions).toEqual([
    { text: 'Which river?', answers: ['Nile', 'Iteru'] },
    { text: 'Half of 1.5?', answers: ['3 / 4'] },
    { text: 'Is "Ra" a god?', answers: ['yes'] },
  ]);
});

test.each(['7 - 3 = 4\n2 - 7 = -5\ncat - chat', '7 - 3\n4\n2 - 7\n-5\ncat\nchat'])(
  'pasting %j needs no question marks',
  (pasted) => {
    const pairs = readQuiz(pasting(pasted)).questions.map(({ text, answers }) => [
      text,
      ...answers,
    ]);
    expect(pairs).toEqual([
      ['7 - 3', '4'],
      ['2 - 7', '-5'],
      ['cat', 'chat'],
    ]);
  },
);

test('a newcomer gets an answer sheet that only she can read, and one post publishes it', async () => {
  const portal = await startPortal();
  const teacher = portal.visitor();
  const { $, location } = await teacher.submit('/hunt/houses/new', { ...FORM, look: ' Farm' });
  const texts = (selector) =>
    $(selector)
      .toArray()
      .map((element) => $(element).text());
  expect(texts('.answer-sheet strong')).toEqual([FORM.question1, FORM.question2, FORM.question3]);
  expect(texts('.answer')).toEqual(['Nile', 'River Nile', '750', 'the sun god', '太陽神']);
  expect($('.page-head').text()).toContain('12 minutes');
  expect((await portal.visitor().get(location)).status).toBe(404);
  const editor = await teacher.get($('.answer-sheet a').attr('href').split('#')[0]);
  expect(editor.$('[name="lock-riddles-0-question"]').last().val()).toBe(FORM.question1);
  expect((await teacher.post(location.replace('answers', 'publish'))).location).toMatch(/^\/h\//);
});

test('the longest quick start is accepted', async () => {
  const answers = Array.from({ length: 10 }, (_, index) => `${index}${'川'.repeat(59)}`).join(';');
  const pasted = `${'何'.repeat(300)}\t${answers}\n`.repeat(10);
  const { $ } = await (await startPortal()).visitor().submit('/hunt/houses/new', pasting(pasted));
  expect($('.answer')).toHaveLength(100);
});

test('a refused form keeps all that was typed, and marks the field', async () => {
  const portal = await startPortal();
  const teacher = portal.visitor();
  for (const [change, field, reason] of [
    [{ title: ' ' }, 'title', 'The title is missing'],
    [{ treasure: 'x'.repeat(31) }, 'treasure', '30 characters at most'],
    [{ answer2: ' ; ' }, 'answer2', 'The answer to question 2 is missing'],
    [{ answer7: '"><i>' }, 'question7', 'The wording of question 7 is missing'],
    [{ question2: '', answer2: '' }, 'question2', 'at least 3 questions, and this has 2'],
    [{ pasted: 'Why? Because\n'.repeat(8) }, 'pasted', '10 questions at most, and this has 11'],
    [{ pasted: '\nWhy?\nHow? Thus' }, 'pasted', 'answer to pasted question 1 (“Why?”) is missing'],
    [{ pasted: '"Why?\tBecause' }, 'pasted', 'never closes'],
  ]) {
    const typed = { ...FORM, ...change };
    const { status, $ } = await teacher.post('/hunt/houses/new', { ...typed, look: 'spooky' });
    expect([status, $('[aria-invalid]').attr('name')]).toEqual([422, field]);
    expect($('[role=alert]').text()).toContain(reason);
    for (const [name, value] of Object.entries(typed)) expect($(`#${name}`).val()).toBe(value);
    expect($('[name=look][checked]').val()).toBe('spooky');
    expect($('details:not([open]) [aria-invalid]')).toHaveLength(0);
  }
  expect(portal.query('SELECT * FROM hunt_drafts')).toEqual([]);
});
