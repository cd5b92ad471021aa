/** Brings a run or a save that an earlier release stored up to the current version. */
import { type Patch, Pointer } from 'rfc6902';
import { z } from 'zod';

/** Version 1's own patches. By key, `[value]` sets it, `[]` removes it, and a patch changes part. */
interface NestedPatch {
  [key: string]: unknown[] | NestedPatch;
}

const nestedPatchSchema: z.ZodType<NestedPatch> = z.lazy(() =>
  z.record(z.string(), z.union([z.array(z.unknown()).max(1), nestedPatchSchema])),
);

const version1Schema = z.looseObject({
  version: z.literal(1),
  undo: z.array(nestedPatchSchema),
  living: z.looseObject({}),
});

/** The fields of `living` that have new names. */
const RENAMED = new Map([['trickOrTreater', 'trader']]);

const renamed = (key: string): string => RENAMED.get(key) ?? key;

/** Takes parsed JSON. Anything that is not an earlier version comes back as it is. */
export function upgradeRun(stored: unknown): unknown {
  const isVersion1 = stored instanceof Object && 'version' in stored && stored.version === 1;
  if (!isVersion1) return stored;
  const run = version1Schema.parse(stored);
  const living = Object.fromEntries(
    Object.entries(run.living).map(([key, value]) => [renamed(key), value]),
  );
  return {
    ...run,
    version: 2,
    living,
    undo: run.undo.map((patch) => toJsonPatch(patch, new Pointer())),
  };
}

function toJsonPatch(patch: NestedPatch, parent: Pointer): Patch {
  return Object.entries(patch).flatMap(([key, change]): Patch => {
    const pointer = parent.add(renamed(key));
    if (!Array.isArray(change)) return toJsonPatch(change, pointer);
    const path = pointer.toString();
    // In JSON Patch, adding to a key that exists replaces its value.
    return [change.length > 0 ? { op: 'add', path, value: change[0] } : { op: 'remove', path }];
  });
}
