import type { Template, Templates } from '../http/templates.ts';

/** HTML that is rendered only when it is needed. Fragments with one key have the same HTML. */
export interface Fragment {
  key: string;
  render(): string;
}

/** The rows of a list that grows at its end, by the id of each row's element. */
export type Rows<Row = Fragment> = ReadonlyMap<string, Row>;

/** The parts of a screen that change, each by the id of the element that it fills. */
export type Regions<Content = Fragment> = Readonly<Record<string, Content | Rows<Content>>>;

/** A part of a page. It is rendered whole once, and after that only its regions are. */
export interface Panel {
  render(): string;
  regions: Regions;
}

/** All that a member's page shows. A page is sent a whole screen only when the id is new to it. */
export interface Screen extends Panel {
  id: string;
  className: string;
  /** A caller that has rendered the regions already may hand them in. */
  render(regions?: Regions<string>): string;
}

export const NOTHING: Fragment = { key: '', render: () => '' };

/** What each region holds, for a template that is drawing the elements around them. */
export function htmlOf(regions: Regions<Fragment | string>): Record<string, string> {
  const html = (one: Fragment | string): string => (typeof one === 'string' ? one : one.render());
  return Object.fromEntries(
    Object.entries(regions).map(([id, content]) => [
      id,
      typeof content === 'string' || 'key' in content
        ? html(content)
        : [...content.values()].map(html).join(''),
    ]),
  );
}

/**
 * `context` stays out of the key. It is what everyone in a room shares, or else a region within
 * this one, whose element must then have `hx-morph-skip-children`.
 */
export function fragment<Model extends object, Context extends object>(
  templates: Templates,
  view: Template<Model & Context>,
  model: Model,
  context: Context,
): Fragment {
  return {
    key: view.path + JSON.stringify(model),
    render: () => templates.render(view, { ...model, ...context }).trim(),
  };
}

/**
 * Renders the regions of one room's screens. A fragment is rendered once, however many pages show
 * it, and is not rendered again for as long as it stays on any of them.
 */
export class RegionRenderer {
  #rendered = new Map<string, string>();
  #renderedBefore = new Map<string, string>();
  /** Most viewers share most lists, which then need not even be gone through twice. */
  #lists = new Map<Rows, Rows<string>>();

  /** Call before each pass over the room's pages. What the last pass did not use is forgotten. */
  beginPass(): void {
    this.#renderedBefore = this.#rendered;
    this.#rendered = new Map();
    this.#lists = new Map();
  }

  /** For a page that has just connected: a fragment may hold an old copy of a region within it. */
  forget(regions: Regions): void {
    for (const content of Object.values(regions)) {
      if ('key' in content) {
        this.#rendered.delete(content.key);
        this.#renderedBefore.delete(content.key);
      }
    }
  }

  render(regions: Regions): Regions<string> {
    const rendered: Record<string, string | Rows<string>> = {};
    for (const [id, content] of Object.entries(regions)) {
      rendered[id] = 'key' in content ? this.#html(content) : this.#rows(content);
    }
    return rendered;
  }

  #rows(list: Rows): Rows<string> {
    const rows =
      this.#lists.get(list) ?? new Map([...list].map(([id, row]) => [id, this.#html(row)]));
    this.#lists.set(list, rows);
    return rows;
  }

  #html(content: Fragment): string {
    const { key } = content;
    const html = this.#rendered.get(key) ?? this.#renderedBefore.get(key) ?? content.render();
    this.#rendered.set(key, html);
    return html;
  }
}

/** What htmx must swap in to turn `shown` into `wanted`. A region missing from `shown` goes whole. */
export function changesBetween(shown: Regions<string>, wanted: Regions<string>): string {
  let changes = '';
  for (const [id, content] of Object.entries(wanted)) {
    const before = shown[id];
    if (content === before) continue;
    if (typeof content === 'string') changes += partial(id, 'innerMorph', content);
    else if (typeof before === 'object') changes += changedRows(id, before, content);
    else changes += partial(id, 'innerMorph', [...content.values()].join(''));
  }
  return changes;
}

/** Most pages go from one and the same list to another, so the last difference is kept. */
const lastChanges = new WeakMap<Rows<string>, { wanted: Rows<string>; changes: string }>();

function changedRows(listId: string, shown: Rows<string>, wanted: Rows<string>): string {
  const last = lastChanges.get(shown);
  if (last?.wanted === wanted) return last.changes;
  let changes = '';
  for (const id of shown.keys()) if (!wanted.has(id)) changes += partial(id, 'delete');
  for (const [id, html] of wanted) {
    if (!shown.has(id)) changes += partial(listId, 'beforeend', html);
    else if (shown.get(id) !== html) changes += partial(id, 'outerMorph', html);
  }
  lastChanges.set(shown, { wanted, changes });
  return changes;
}

function partial(id: string, swap: string, html = ''): string {
  return `<hx-partial hx-target="#${id}" hx-swap="${swap}">${html}</hx-partial>`;
}
