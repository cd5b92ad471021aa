import { LRUCache } from 'lru-cache';
import type { Templates } from '../../../http/templates.ts';
import { randomToken } from '../../../platform/chance.ts';
import { Shown } from './parts.ts';

const REMEMBERED_BYTES = 24 * 2 ** 20;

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
