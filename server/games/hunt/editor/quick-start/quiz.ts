/** Reads what an author typed or pasted into quick start. */
import { parse } from 'csv-parse/sync';
import pluralize from 'pluralize';
import { printableText } from '../../../../platform/printable-text.ts';
import { Refusal } from '../../../../platform/refusal.ts';
import { splitAnswers } from '../../rules/world/answer-words.ts';
import { MAX_TITLE_LENGTH } from '../limits.ts';

export const QUIZ_LIMITS = {
  fewestQuestions: 3,
  mostQuestions: 10,
  title: MAX_TITLE_LENGTH,
  treasure: 30,
  question: 300,
  answer: 60,
  mostAnswers: 10,
};

export interface Question {
  text: string;
  answers: string[];
}

export interface Quiz {
  title: string;
  treasure: string;
  treasures: string;
  questions: Question[];
}

/** By field: `title`, `treasure`, `treasures`, `question1`, `answer1` and so on, and `pasted`. */
export type Typed = Record<string, string>;

export class FieldRefusal extends Refusal {
  readonly field: string;

  constructor(field: string, message: string) {
    super('invalid', message);
    this.field = field;
  }
}

export const ROWS = Array.from({ length: QUIZ_LIMITS.mostQuestions }, (_, index) => index + 1);

const NUMBERING = /^(?:[•*]|-(?=\s)|(?:q|question) ?\d*[.:)]|\d{1,2}[.)](?=\s))\s*/i;
const ANSWER_LABEL = /^(?:a|ans|answers?) ?\d*:\s*/i;
const QUESTION_THEN_ANSWER = /^(.*[?？؟]["”’)]?)(.*)$/;
const SUM_THEN_ANSWER = /^(.*) [-–—=] (.*)$/;
const HEADING = /^questions?$/i;

export function readQuiz(typed: Typed): Quiz {
  const title = lineIn('title', typed.title, 'The title', QUIZ_LIMITS.title);
  const words = treasureIn(typed);
  const { fewestQuestions: fewest, mostQuestions: most } = QUIZ_LIMITS;
  const inRows = ROWS.flatMap((row) => rowIn(typed, row));
  const pasted = pairsIn(typed.pasted ?? '');
  const count = inRows.length + pasted.length;
  if (count > most) {
    const message = `A hunt can have ${most} questions at most, and this has ${count}.`;
    throw new FieldRefusal('pasted', message);
  }
  const questions = [...inRows, ...pasted.map(pastedQuestion)];
  if (count < fewest) {
    const empty = ROWS.find((row) => !typed[`question${row}`]?.trim());
    const message = `A hunt needs at least ${fewest} questions, and this has ${count}.`;
    throw new FieldRefusal(`question${empty}`, message);
  }
  return { title, ...words, questions };
}

function lineIn(field: string, typed: string | undefined, what: string, maxLength: number): string {
  if (!typed?.trim()) throw new FieldRefusal(field, `${what} is missing.`);
  try {
    return printableText(typed, what, maxLength);
  } catch (error) {
    throw error instanceof Refusal ? new FieldRefusal(field, error.message) : error;
  }
}

/** "A gold coin" and "gold coins" both give "gold coin" and "gold coins". */
function treasureIn(typed: Typed): Pick<Quiz, 'treasure' | 'treasures'> {
  const wordIn = (field: string, what: string): string =>
    lineIn(field, typed[field], what, QUIZ_LIMITS.treasure).replace(/^(?:an?|the) /i, '');
  const word = wordIn('treasure', 'The word for the treasure');
  if (typed.treasures?.trim()) {
    return { treasure: word, treasures: wordIn('treasures', 'The word for several') };
  }
  const inflected = (inflect: (noun: string) => string): string =>
    word.replace(/(?<!\S)[a-z-]{2,}(?= of |$)/i, (noun) => inflect(noun));
  return { treasure: inflected(pluralize.singular), treasures: inflected(pluralize.plural) };
}

function rowIn(typed: Typed, row: number): Question[] {
  const fields = [`question${row}`, `answer${row}`] as const;
  const [text = '', answers = ''] = fields.map((field) => typed[field]?.trim());
  return text || answers ? [questionFrom([text, answers], fields, `question ${row}`)] : [];
}

type Pair = [question: string, answers: string];

function questionFrom(
  [text, answers]: Pair,
  [textField, answerField]: readonly [string, string],
  name: string,
): Question {
  const { question, answer, mostAnswers } = QUIZ_LIMITS;
  const tidy = lineIn(textField, text, `The wording of ${name}`, question);
  const [first, ...others] = splitAnswers(answers);
  if (others.length >= mostAnswers) {
    throw new FieldRefusal(answerField, `Give ${name} ${mostAnswers} answers at most.`);
  }
  const accepted = [first, ...others].map((each) =>
    lineIn(answerField, each, `The answer to ${name}`, answer),
  );
  return { text: tidy, answers: [...new Set(accepted)] };
}

function pastedQuestion(pair: Pair, index: number): Question {
  const name = `pasted question ${index + 1} (“${[...pair[0]].slice(0, 40).join('')}”)`;
  return questionFrom(pair, ['pasted', 'pasted'], name);
}

function pairsIn(pasted: string): Pair[] {
  const lines = pasted
    .split(/\r\n?|\n/)
    .map((line) => line.trim().replace(NUMBERING, ''))
    .filter(Boolean);
  // A word processor's list has a tab too, but only after its number.
  if (lines.some((line) => line.includes('\t'))) return pairsInTable(pasted);
  const halves = lines.map((line) => QUESTION_THEN_ANSWER.exec(line) ?? SUM_THEN_ANSWER.exec(line));
  if (!halves.every((match) => match?.[2])) return pairsInProse(lines);
  return halves.map((match) => [match?.[1] ?? '', withoutLabel(match?.[2] ?? '')]);
}

function withoutLabel(answer: string): string {
  return answer
    .trim()
    .replace(ANSWER_LABEL, '')
    .replace(/^[-–—=:] /, '');
}

/** A column of questions, and then any number of columns of answers. */
function pairsInTable(pasted: string): Pair[] {
  return cellsIn(pasted)
    .map((cells) => cells.map((cell) => cell.trim()))
    .map((cells) =>
      cells.length > 2 && /^\d*[.)]?$/.test(cells[0] ?? '') ? cells.slice(1) : cells,
    )
    .filter((cells, index) => cells.some(Boolean) && !(index === 0 && HEADING.test(cells[0] ?? '')))
    .map(([question = '', ...answers]) => [question.replace(NUMBERING, ''), answers.join('\t')]);
}

function cellsIn(pasted: string): string[][] {
  try {
    return parse(pasted.trimStart(), {
      delimiter: '\t',
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_quotes: true,
      relax_column_count: true,
    });
  } catch {
    throw new FieldRefusal('pasted', 'A pasted cell opens a quotation mark and never closes it.');
  }
}

/** An answer follows its question mark, or has the next line to itself. */
function pairsInProse(lines: readonly string[]): Pair[] {
  const pairs: Pair[] = [];
  for (const line of lines) {
    const [hasMark, question = line, rest = ''] = QUESTION_THEN_ANSWER.exec(line) ?? [];
    const last = pairs.at(-1);
    // "Which river? Name the longest." is all question if a labelled answer comes next.
    if (last && ANSWER_LABEL.test(line)) pairs.splice(-1, 1, [last.join(' '), withoutLabel(line)]);
    else if (last?.[1] === '' && !hasMark) last[1] = withoutLabel(line);
    else pairs.push([question, withoutLabel(rest)]);
  }
  return pairs;
}
