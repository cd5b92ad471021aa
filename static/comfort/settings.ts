/** What a player sets once for this browser, and every game obeys. */
import * as z from 'zod/mini';

const STORAGE_KEY = 'curfew:comfort';

// Each falls back alone, so a setting that is new or spoiled costs none of the others.
const comfortSchema = z.object({
  /** From 0 to 1. */
  volume: z.catch(z.number().check(z.gte(0), z.lte(1)), 0.7),
  muted: z.catch(z.boolean(), false),
});

export type Comfort = Readonly<z.infer<typeof comfortSchema>>;

const watchers = new Set<(settings: Comfort) => void>();
let current = stored();

export function comfort(): Comfort {
  return current;
}

export function setComfort(changes: Partial<Comfort>): void {
  adopt(comfortSchema.parse({ ...current, ...changes }));
  localStorage.setItem(STORAGE_KEY, JSON.stringify(current));
}

/** Calls back now, and after each change in this tab or another. Returns a way to stop. */
export function watchComfort(watcher: (settings: Comfort) => void): () => void {
  watchers.add(watcher);
  watcher(current);
  return () => watchers.delete(watcher);
}

function adopt(settings: Comfort): void {
  current = settings;
  for (const watcher of watchers) watcher(settings);
}

function stored(): Comfort {
  try {
    return comfortSchema.parse(JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}'));
  } catch {
    return comfortSchema.parse({});
  }
}

addEventListener('storage', ({ key }) => {
  // A null key means that the whole store was cleared.
  if (key === STORAGE_KEY || key === null) adopt(stored());
});
