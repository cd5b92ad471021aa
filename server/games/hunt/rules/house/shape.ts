/** Reads a document that may be unfinished or overgrown, so that its other problems can be found. */
import { mapStrings } from '../escapes.ts';
import { cluesIn, piecesIn } from '../prose.ts';
import { stringsIn } from './authored.ts';
import type { Problem, Problems } from './content.ts';
import { type House, houseSchema } from './document.ts';
import { isEmpty, isObject, located, problemsFrom, valueAt } from './wording.ts';

/** Every player waits while one command is carried out, so nothing in a house is without a limit. */
const MOST = { depth: 12, characters: 5000, entries: 300, number: 1e9, seconds: 3600, blanks: 500 };

/** Tighter limits, by field: on the length of text, or else the size of a number. */
const MOST_IN = new Map(
  Object.entries({
    name: 80,
    answers: 100,
    digits: 80,
    things: 80,
    events: 200,
    words: 300,
    question: 1000,
    clue: 1000,
    clockSeconds: 86_400,
    secondsLeft: 86_400,
    walkSeconds: 60,
    sneakSeconds: 60,
    runSeconds: 60,
    scoreFactor: 100,
    noEatingFactor: 100,
  }),
);

const MAX_ANSWERS = 30;
const TABLES = ['rooms', 'doors', 'containers', 'items'];

/** Stands in for missing text. It is a word, so that it can be a name. */
const FILLER = 'unwritten';
const FILLERS: Record<string, unknown> = { number: 0, int: 0, array: [], record: {}, object: {} };
const MAX_REPAIRS = 6;
const EMPTY_CODES = ['too_small', 'invalid_format'];

export interface Shape {
  /** With fillers where there are problems. Absent if too little of it can be read. */
  house?: House;
  problems: Problem[];
}

export function shapeOf(document: unknown): Shape {
  const excesses = [...excessesIn(document, [])];
  if (excesses.length === 0) excesses.push(...blanksAreFew(document));
  if (excesses.length > 0) return { problems: excesses.map((each) => located(document, each)) };

  const copy = mapStrings(document, (text) => (text.trim() === '' ? '' : text));
  let { data, error } = houseSchema.safeParse(copy);
  const problems = error?.issues.flatMap((issue) => problemsFrom(copy, issue)) ?? [];
  for (let round = 0; error && round < MAX_REPAIRS; round++) {
    for (const issue of error.issues) {
      const path = issue.path.map(String);
      if (issue.code === 'unrecognized_keys') {
        for (const key of issue.keys) replace(copy, [...path, key], undefined);
      } else repair(copy, path, issue.code === 'invalid_type' ? issue.expected : '');
    }
    ({ data, error } = houseSchema.safeParse(copy));
  }
  return { house: data, problems };
}

/** What is wrong with a document's shape, apart from empty fields, and whether an editor could show it. */
export function mistakesIn(document: unknown): { unreadable: Problem[]; mendable: Problem[] } {
  const excesses = [...excessesIn(document, [])].map((each) => located(document, each));
  const issues = (houseSchema.safeParse(document).error?.issues ?? []).filter(
    ({ code, path }) =>
      !(EMPTY_CODES.includes(code) && isEmpty(valueAt(document, path.map(String)))),
  );
  const problems = (isCustom: boolean): Problem[] =>
    issues
      .filter(({ code }) => (code === 'custom') === isCustom)
      .flatMap((issue) => problemsFrom(document, issue));
  return { unreadable: problems(false), mendable: [...excesses, ...problems(true)] };
}

/** Whether a problem only repeats one of these, or is about the filler that stands in for one. */
export function followsFrom(known: readonly Problem[], { path, message }: Problem): boolean {
  const isWithin = (a: Problem['path'], b: Problem['path']): boolean =>
    b.every((key, at) => String(a[at]) === String(key));
  const isSame = (other: Problem): boolean =>
    isWithin(path, other.path) ||
    (other.path.slice(0, -1).join() === path.join() && /^\d+$/.test(String(other.path.at(-1))));
  return known.length > 0 && (message.includes(FILLER) || known.some(isSame));
}

/** Fills the field if it can. If not, the lock goes, or else the field, for its default to apply. */
function repair(document: unknown, path: string[], expected: string): void {
  const value = valueAt(document, path);
  const lock = path[0] === 'containers' && path[2] === 'lock' ? path.slice(0, 3) : undefined;
  if (path[0] === 'version') replace(document, path, 1);
  else if (path[0] === 'items' && path[2] === 'start')
    replace(document, path.slice(0, 3), 'nowhere');
  else if (value === '' || expected === 'string') replace(document, path, FILLER);
  else if (isEmpty(value) && path.at(-1) !== 'riddles') replace(document, path, [FILLER]);
  else if (lock) replace(document, lock, undefined);
  else if (path[0] === 'features' && path.length > 1)
    replace(document, path.slice(0, 2), undefined);
  else
    replace(document, path, value === undefined ? structuredClone(FILLERS[expected]) : undefined);
}

function replace(document: unknown, path: string[], value: unknown): void {
  const [parent, key = ''] = [valueAt(document, path.slice(0, -1)), path.at(-1)];
  if (!isObject(parent)) return;
  if (value === undefined) delete parent[key];
  else parent[key] = value;
}

function* excessesIn(value: unknown, path: string[]): Problems {
  const isInTable = path.length > 0 && TABLES.includes(path[0] ?? '');
  const fields = isInTable ? path.slice(2) : path;
  const field = fields.findLast((key) => MOST_IN.has(key) || /seconds/i.test(key)) ?? '';
  if (typeof value === 'string') {
    const most = Math.min(MOST_IN.get(field) ?? Infinity, MOST.characters);
    if (value.length > most) yield { path, message: `there can be at most ${most} characters` };
  } else if (typeof value === 'number') {
    const most = MOST_IN.get(field) ?? (field ? MOST.seconds : MOST.number);
    if (Math.abs(value) > most) yield { path, message: `the number can be at most ${most}` };
  } else if (isObject(value)) {
    const keys = Object.keys(value);
    const most = path.at(-1) === 'answers' ? MAX_ANSWERS : MOST.entries;
    if (path.length > MOST.depth) yield { path, message: 'fields are nested too deeply' };
    else if (keys.length > most) yield { path, message: `there can be at most ${most} entries` };
    else {
      for (const key of keys) {
        if (isUsable(key, isInTable && path.length === 1))
          yield* excessesIn(value[key], [...path, key]);
        else
          yield {
            path: [...path, key],
            message: `“${key.slice(0, 40)}” cannot be used as a label`,
          };
      }
    }
  }
}

/** A run keeps ids as the keys of plain objects, and the markup and `room:ID` have them in text. */
function isUsable(key: string, isId: boolean): boolean {
  if (key in Object.prototype || key.length > 200) return false;
  return !isId || /^[^:[\]{}|\\\n]+$/.test(key);
}

function* blanksAreFew(document: unknown): Problems {
  const blanks = [...stringsIn(document)].flatMap(([text]) => [
    ...piecesIn(text),
    ...cluesIn(text),
  ]);
  if (blanks.length > MOST.blanks) {
    yield { path: [], message: `A house can show at most ${MOST.blanks} clues and pieces.` };
  }
}
