import { z } from 'zod';

type Tree = Record<string, unknown>;

/** By key: `[value]` sets it, `[]` removes it, and a nested patch changes a part of it. */
export interface Patch {
  [key: string]: unknown[] | Patch;
}

export const patchSchema = z.custom<Patch>(isPatch);

function isPatch(value: unknown): boolean {
  if (!isTree(value)) return false;
  return Object.values(value).every((part) =>
    Array.isArray(part) ? part.length <= 1 : isPatch(part),
  );
}

/** For plain JSON, at a fraction of what `structuredClone` costs. */
export function copyOf<Value>(value: Value): Value {
  if (Array.isArray(value)) return value.map(copyOf) as Value;
  if (!isTree(value)) return value;
  const copy: Tree = { ...value };
  for (const key in copy) {
    const part = copy[key];
    if (typeof part === 'object') copy[key] = copyOf(part);
  }
  return copy as Value;
}

/** What turns `from` into `to`. An array that differs is replaced whole. */
export function patchBetween(from: Tree, to: Tree): Patch {
  const patch: Patch = {};
  for (const key in from) {
    const old = from[key];
    const wanted = to[key];
    if (old === wanted) continue;
    if (isTree(old) && isTree(wanted)) {
      const inner = patchBetween(old, wanted);
      if (!isEmpty(inner)) patch[key] = inner;
    } else if (!isSame(old, wanted)) patch[key] = wanted === undefined ? [] : [wanted];
  }
  for (const key in to) {
    if (!(key in from) && to[key] !== undefined) patch[key] = [to[key]];
  }
  return patch;
}

/** Leaves `tree` as it was, and shares its unchanged parts. */
export function patched(tree: Tree, patch: Patch): Tree {
  const result = { ...tree };
  for (const [key, change] of Object.entries(patch)) {
    if (!Array.isArray(change)) result[key] = patched(tree[key] as Tree, change);
    else if (change.length > 0) result[key] = change[0];
    else delete result[key];
  }
  return result;
}

export function isEmpty(patch: Patch): boolean {
  return Object.keys(patch).length === 0;
}

function isSame(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, at) => isSame(item, b[at]));
  }
  return isTree(a) && isTree(b) ? isEmpty(patchBetween(a, b)) : a === b;
}

function isTree(value: unknown): value is Tree {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
