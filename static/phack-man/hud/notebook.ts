import { openStore } from '../../portal/comfort/store.ts';
import type { Notebook } from './lessons.ts';

/** Keeps, for each lesson, the run that last finished it. So a reload goes on, and a new run starts over. */
export function openNotebook(run: string): Notebook {
  const store = openStore('curfew:phack-lessons');
  return {
    has: (lesson) => store.read()[lesson] === run,
    add: (lesson) => store.write({ ...store.read(), [lesson]: run }),
  };
}
