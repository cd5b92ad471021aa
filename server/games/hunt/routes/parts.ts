/** A page as a tree of parts, so that an answer renders and sends only those that have changed. */

import type { Template, Templates } from '../../../http/templates.ts';

/** One element. Its template is given nothing but its model and its own parts. */
export interface Part {
  view: Template<never>;
  /** Plain data, since it is compared as JSON. */
  model: object;
  parts: Parts;
  /** The page's script alters it, so what was last sent says nothing of what it shows. */
  isAltered?: boolean;
}

/** By an element's id: that element, or else all of its children. */
export type Parts = Readonly<Record<string, Part | readonly Part[]>>;

/** What htmx is to do to the elements that `target` selects. */
export interface Swap {
  target: string;
  style: 'outerMorph' | 'beforeend' | 'delete';
  html: string;
}

/** The template finds the HTML of each of `parts` in `it.parts`. */
export function part<Model extends object>(
  view: Template<Model>,
  model: NoInfer<Model>,
  parts: Parts = {},
): Part {
  return { view, model, parts };
}

export function renderParts(templates: Templates, parts: Parts): Record<string, string> {
  const rendered: Record<string, string> = {};
  for (const [id, content] of Object.entries(parts)) {
    rendered[id] = render(templates, 'view' in content ? [content] : content);
  }
  return rendered;
}

function render(templates: Templates, siblings: readonly Part[]): string {
  let html = '';
  for (const { view, model, parts } of siblings) {
    const whole = { ...model, parts: renderParts(templates, parts) };
    html += templates.render(view as Template<object>, whole).trim();
  }
  return html;
}

/** Roughly what a `Map` and two strings take, beyond their characters. */
const ENTRY_BYTES = 100;

/** What one page shows. A new one knows of nothing, and so gives every part whole. */
export class Shown {
  readonly #templates: Templates;
  /** The JSON of each part's model, by its selector. */
  readonly #models = new Map<string, string>();
  /** How many children each list has, by its id. */
  readonly #lengths = new Map<string, number>();
  #bytes = 0;

  constructor(templates: Templates) {
    this.#templates = templates;
  }

  /** An estimate of the memory that this holds. */
  get bytes(): number {
    return this.#bytes;
  }

  /** The swaps that make the page show `parts`, which it is taken to do from now on. */
  update(parts: Parts): Swap[] {
    const swaps: Swap[] = [];
    this.#updateParts(parts, swaps);
    return swaps;
  }

  /** There are no `swaps` inside an element that is being sent whole. */
  #updateParts(parts: Parts, swaps: Swap[] | undefined): void {
    for (const [id, content] of Object.entries(parts)) {
      if ('view' in content) this.#updatePart(`#${id}`, content, swaps);
      else this.#updateList(id, content, swaps);
    }
  }

  #updatePart(target: string, part: Part, swaps: Swap[] | undefined): void {
    const before = this.#models.get(target);
    const json = JSON.stringify(part.model);
    if (json !== before) {
      this.#models.set(target, json);
      this.#bytes += json.length + (before === undefined ? ENTRY_BYTES : -before.length);
    }
    const isStale = json !== before || part.isAltered;
    if (isStale) swaps?.push({ target, style: 'outerMorph', html: this.#html([part]) });
    this.#updateParts(part.parts, isStale ? undefined : swaps);
  }

  #updateList(id: string, rows: readonly Part[], swaps: Swap[] | undefined): void {
    const length = this.#lengths.get(id) ?? 0;
    this.#lengths.set(id, rows.length);
    for (const [index, row] of rows.entries()) {
      this.#updatePart(`#${id}>:nth-child(${index + 1})`, row, index < length ? swaps : undefined);
    }
    if (rows.length > length) {
      swaps?.push({ target: `#${id}`, style: 'beforeend', html: this.#html(rows.slice(length)) });
    } else if (rows.length < length) {
      swaps?.push({ target: `#${id}>:nth-child(n+${rows.length + 1})`, style: 'delete', html: '' });
    }
  }

  #html(siblings: readonly Part[]): string {
    return render(this.#templates, siblings);
  }
}
