import { z } from 'zod';

type Tree = Record<string, unknown>;

/** By key: `[value]` sets it, `[]` removes it, and a nested patch changes a part of it. */
export interface Patch {
  [key: string]: unknown[] | Patch;
}

export const patchSchema: z.ZodType<Patch> = z.lazy(() =>
  z.record(z.string(), z.union([z.array(z.unknown()).max(1), patchSchema])),
);

/** What turns `from` into `to`. An array that differs is replaced whole. */
export function patchBetween(from: Tree, to: Tree): Patch {
  const patch: Patch = {};
  for (const key of Object.keys({ ...from, ...to })) {
    const [old, wanted] = [from[key], to[key]];
    if (isSame(old, wanted)) continue;
    if (isTree(old) && isTree(wanted)) patch[key] = patchBetween(old, wanted);
    else patch[key] = wanted === undefined ? [] : [wanted];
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
