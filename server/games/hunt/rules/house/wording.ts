/** Says what is wrong with a field in an author's terms: by names, and never by ids. */
import type { z } from 'zod';
import { shown } from '../escapes.ts';
import type { Problem } from './content.ts';

type Path = Problem['path'];

/** What a thing is called before it has a name, by the field that holds it. */
const KINDS: Record<string, string> = {
  rooms: 'room',
  doors: 'door',
  containers: 'hiding place',
  items: 'item',
  scenery: 'piece of scenery',
  everywhere: 'piece of scenery',
  eggs: 'secret',
};

const LABELS: Record<string, string> = {
  startRoom: 'starting room',
  start: 'starting place',
  list: 'list of things to find',
  otherwise: 'words for when it is empty',
  lockedMessage: 'words for when it is locked',
  prompt: 'words on its lock',
  opens: 'words for when it opens',
  wrong: 'words for a wrong answer',
  wants: 'words for what its lock wants',
  nudge: 'first hint',
  answers: 'answer',
  riddles: 'question',
  between: 'room on one side',
  digits: 'code',
};

/** What a field is called when it is the whole room or thing. */
const WHOLE = 'entry';

const TYPES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a pair',
};

/** The tables whose entries are sentences of the house's own. */
const WORDINGS = ['lines', 'replies', 'details'];

export function valueAt(document: unknown, path: Path): unknown {
  return path.reduce<unknown>(
    (part, key) => (isObject(part) && Object.hasOwn(part, key) ? part[key] : undefined),
    document,
  );
}

export function isObject(value: unknown): value is Record<string | number, unknown> {
  return typeof value === 'object' && value !== null;
}

export function isEmpty(value: unknown): boolean {
  return value === '' || (Array.isArray(value) && value.length === 0);
}

/** "the Tomb", and "The Nile" as it is. */
export function the({ name }: { name: string }): string {
  return /^(?:the|an?) /i.test(name) ? name : `the ${name}`;
}

export function sentence(text: string): string {
  const plain = shown(text);
  return plain.charAt(0).toUpperCase() + plain.slice(1) + (/[.?]”?$/.test(plain) ? '' : '.');
}

/** The nearest room or thing above a field, and what the field is called. */
function placeOf(document: unknown, path: Path): { owner: string; field: string } {
  const at = path.findLastIndex(
    (key, index) =>
      Object.hasOwn(KINDS, key) && index < path.length - 1 && (index === 0 || key === 'scenery'),
  );
  const keys = path.slice(at < 0 ? 0 : at + 2).map(String);
  const key = keys.findLast((key) => !/^\d+$/.test(key)) ?? WHOLE;
  const spaced = key.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  const label = Object.hasOwn(LABELS, key) ? (LABELS[key] ?? key) : spaced;
  const field = keys.slice(0, -1).some((each) => WORDINGS.includes(each))
    ? `words for “${spaced}”`
    : label;
  if (at < 0) return { owner: 'the house', field };
  const name = valueAt(document, [...path.slice(0, at + 2), 'name']);
  const kind = KINDS[path[at] ?? ''];
  const isNamed = typeof name === 'string' && name.trim() !== '' && name.length <= 80;
  return { owner: isNamed ? the({ name }) : `one ${kind}`, field };
}

/** A check may give just the complaint, in lower case, and leave it to this to say where. */
export function located(document: unknown, { path, message }: Problem): Problem {
  if (path[0] === 'features' || !/^[a-z“[]/.test(message)) return { path, message: shown(message) };
  const { owner, field } = placeOf(document, path);
  const where = field === WHOLE ? `${owner}:` : `in the ${field} of ${owner},`;
  return { path, message: sentence(`${where} ${message}`) };
}

export function problemsFrom(document: unknown, issue: z.core.$ZodIssue): Problem[] {
  const path = issue.path.map(String);
  const { owner, field } = placeOf(document, path);
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => ({
      path: [...path, key],
      message: sentence(`${owner} has a field called “${key}”, which means nothing here`),
    }));
  }
  const value = valueAt(document, path);
  if (value === undefined || isEmpty(value)) {
    return [{ path, message: sentence(`${owner} has no ${field}`) }];
  }
  const need = needOf(issue);
  if (!need) return [located(document, { path, message: issue.message })];
  return [{ path, message: sentence(`the ${field} of ${owner} must ${need}`) }];
}

function needOf(issue: z.core.$ZodIssue): string | undefined {
  switch (issue.code) {
    case 'invalid_type':
      return `be ${TYPES[issue.expected] ?? 'a group of fields'}`;
    case 'too_small':
      if (issue.origin === 'array') return `have at least ${issue.minimum} entries`;
      return `be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}`;
    case 'too_big':
      return `${issue.origin === 'array' ? 'have' : 'be'} at most ${issue.maximum}`;
    case 'invalid_value':
      return `be ${issue.values.map((value) => (typeof value === 'string' ? `“${value}”` : String(value))).join(' or ')}`;
    case 'invalid_union':
    case 'invalid_key':
      return 'be one that the arcade knows';
    case 'invalid_format':
      if (issue.path.at(-1) === 'digits') return 'be made of digits';
      return 'be one that the arcade knows';
    default:
      return undefined;
  }
}
