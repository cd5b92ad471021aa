/** Copies a run and compares two. A command does both several times, so neither visits what is shared. */

import { Pointer } from 'rfc6902';
import rfdc from 'rfdc';
import type { Run } from './run.ts';

const deepCopy = rfdc({ proto: true });

/** Most of a run is in these, which most commands leave alone. Their entries are read-only, so copies share them. */
const SHARED: ReadonlySet<string> = new Set<keyof Run>([
  'places',
  'hiddenIn',
  'foundIn',
  'secrets',
  'finds',
  'undo',
  'transcript',
]);

type Fields = Record<string, unknown>;
export type Patch = Run['undo'][number];

/** Of a run or a part of one. Nothing that the rules do to either can affect the other. */
export function copyOf<Part extends Fields>(
  run: Part,
  unshared: readonly (string | undefined)[] = [],
): Part {
  const copy: Fields = { ...run };
  for (const key in copy) {
    const value = copy[key];
    if (typeof value !== 'object') continue;
    if (!SHARED.has(key) || unshared.includes(key)) copy[key] = deepCopy(value);
    else if (Array.isArray(value)) copy[key] = [...value];
  }
  return copy as Part;
}

/**
 * What turns `from` into `to`, whatever order their keys are in. A list that differs is replaced
 * whole. The library's `createPatch` would walk through shared parts, and builds a path to every field.
 */
export function patchBetween(from: Fields, to: Fields): Patch {
  const patch: Patch[number][] = [];
  function compare(before: Fields, after: Fields, parents: string[]): void {
    const pathTo = (key: string): string => new Pointer(['', ...parents, key]).toString();
    for (const key in before) {
      if (before[key] === after[key] || fieldOf(after, key) !== undefined) continue;
      if (before[key] !== undefined) patch.push({ op: 'remove', path: pathTo(key) });
    }
    for (const key in after) {
      const value = after[key];
      if (value === before[key] || value === undefined) continue;
      const old = fieldOf(before, key);
      if (isRecord(old) && isRecord(value)) compare(old, value, [...parents, key]);
      else if (old === undefined) patch.push({ op: 'add', path: pathTo(key), value });
      else if (!isSameList(old, value)) patch.push({ op: 'replace', path: pathTo(key), value });
    }
  }
  compare(from, to, []);
  return patch.sort((a, b) => (a.path < b.path ? -1 : 1));
}

function fieldOf(fields: Fields, key: string): unknown {
  return Object.hasOwn(fields, key) ? fields[key] : undefined;
}

function isRecord(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isSameList(one: unknown, other: unknown): boolean {
  if (!Array.isArray(one) || !Array.isArray(other) || one.length !== other.length) return false;
  return one.every(
    (item, at) => item === other[at] || JSON.stringify(item) === JSON.stringify(other[at]),
  );
}
