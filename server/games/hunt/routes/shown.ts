/** What a page shows, and so the least that must be rendered and sent to bring it up to date. */

import { LRUCache } from 'lru-cache';
import type { Templates } from '../../../http/templates.ts';
import { randomToken } from '../../../platform/random.ts';
import { type Part, type Parts, renderSiblings } from './parts.ts';

const REMEMBERED_BYTES = 24 * 2 ** 20;
/** Roughly what it takes to hold a string, beyond its characters. */
const OVERHEAD_BYTES = 60;

/** What htmx is to do to the elements that `target` selects. It finds all targets first. */
export interface Swap {
  target: string;
  style: 'outerMorph' | 'beforebegin' | 'beforeend' | 'delete';
  html: string;
}

/** What one page shows. A new one knows of nothing, and so gives every part whole. */
class Shown {
  readonly #templates: Templates;
  /** The JSON of each part's model, by its id. */
  readonly #parts = new Map<string, string>();
  /** The same for the rows of each list. */
  readonly #lists = new Map<string, string[]>();

  constructor(templates: Templates) {
    this.#templates = templates;
  }

  /** An estimate of the memory that this holds. */
  get bytes(): number {
    let bytes = 0;
    for (const models of [this.#parts.values(), ...this.#lists.values()]) {
      for (const json of models) bytes += json.length + OVERHEAD_BYTES;
    }
    return bytes;
  }

  /** The swaps that make the page show `parts`, which it is taken to do from now on. */
  update(parts: Parts): Swap[] {
    const swaps: Swap[] = [];
    this.#update(parts, swaps);
    return swaps;
  }

  /** There are no `swaps` inside an element that is being sent whole. */
  #update(parts: Parts, swaps: Swap[] | undefined): void {
    for (const [id, content] of Object.entries(parts)) {
      if ('view' in content) this.#updatePart(id, content, swaps);
      else this.#updateList(id, content, swaps);
    }
  }

  #updatePart(id: string, part: Part, swaps: Swap[] | undefined): void {
    const json = JSON.stringify(part.model);
    const isStale = json !== this.#parts.get(id) || part.isAltered;
    if (isStale) {
      this.#parts.set(id, json);
      swaps?.push(this.#swap(`#${id}`, 'outerMorph', [part]));
    }
    this.#update(part.parts, isStale ? undefined : swaps);
  }

  /** Rows are paired by position, except that the list may grow or shrink at one place. */
  #updateList(id: string, rows: readonly Part[], swaps: Swap[] | undefined): void {
    const before = this.#lists.get(id) ?? [];
    const after = rows.map(({ model }) => JSON.stringify(model));
    this.#lists.set(id, after);
    const growth = after.length - before.length;
    const place = Math.min(before.length, after.length) - sharedEnding(before, after);
    const added = rows.slice(place, place + Math.max(growth, 0));
    const rowAt = (index: number): string => `#${id}>:nth-child(${index + 1})`;

    for (const [index, row] of rows.entries()) {
      const isPaired = index < place;
      const isStale = isPaired && after[index] !== before[index];
      const isAdded = !isPaired && index < place + growth;
      if (isStale) swaps?.push(this.#swap(rowAt(index), 'outerMorph', [row]));
      this.#update(row.parts, isStale || isAdded ? undefined : swaps);
    }
    if (growth < 0) {
      const target = `#${id}>:nth-child(n+${place + 1}):nth-child(-n+${place - growth})`;
      swaps?.push(this.#swap(target, 'delete', []));
    } else if (growth > 0) {
      swaps?.push(
        place < before.length
          ? this.#swap(rowAt(place), 'beforebegin', added)
          : this.#swap(`#${id}`, 'beforeend', added),
      );
    }
  }

  #swap(target: string, style: Swap['style'], siblings: readonly Part[]): Swap {
    return { target, style, html: renderSiblings(this.#templates, siblings) };
  }
}

/** How many items two lists end with alike. */
function sharedEnding(one: readonly string[], other: readonly string[]): number {
  let count = 0;
  while (count < one.length && one.at(-1 - count) === other.at(-1 - count)) count++;
  return count;
}

/**
 * Remembers what each answer leaves its page showing, under a token that the page hands back. A
 * token is good once and in this process only. So a page that missed an answer, or has outlived a
 * restart, names nothing that is known, and is sent everything.
 */
export class OpenPages {
  readonly #templates: Templates;
  readonly #pages = new LRUCache<string, Shown>({
    maxSize: REMEMBERED_BYTES,
    sizeCalculation: ({ bytes }) => bytes,
  });

  constructor(templates: Templates) {
    this.#templates = templates;
  }

  take(runId: string, token: string): Shown {
    const key = `${runId} ${token}`;
    const shown = this.#pages.get(key);
    this.#pages.delete(key);
    return shown ?? new Shown(this.#templates);
  }

  /** Returns its new token. */
  keep(runId: string, shown: Shown): string {
    const token = randomToken();
    this.#pages.set(`${runId} ${token}`, shown);
    return token;
  }
}
