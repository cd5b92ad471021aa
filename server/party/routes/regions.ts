import type { RoomView } from '../room-view.ts';

export type Render = (template: string, data: object) => Promise<string>;

/** The HTML of each row of a list, by the id of its element. */
type Rows = ReadonlyMap<string, string>;

/** The parts of a screen that change, each by the id of the element that it fills. */
export type Regions = Readonly<Record<string, string | Rows>>;

/**
 * Renders the regions of one room's screens. The same data is rendered once, however many pages
 * show it, and is not rendered again for as long as it stays on any of them.
 */
export class RegionRenderer {
  readonly #render: Render;
  readonly #code: string;
  #rendered = new Map<string, string>();
  #renderedBefore = new Map<string, string>();
  /** Most viewers share most lists, which then need not even be gone through twice. */
  #lists = new Map<object, Rows>();

  constructor(render: Render, code: string) {
    this.#render = render;
    this.#code = code;
  }

  /** Call before each pass over the room's pages. What the last pass did not use is forgotten. */
  beginPass(): void {
    this.#renderedBefore = this.#rendered;
    this.#rendered = new Map();
    this.#lists = new Map();
  }

  async regionsOf(view: RoomView): Promise<Regions> {
    if (view.screen === 'match') return { 'room-overlay': await this.#html('match/overlay', view) };
    return {
      'room-bunks': await this.#rows('bunk', view.bunks),
      'room-watchers': await this.#rows('watcher', view.watchers),
      'room-settings': await this.#html('lobby/settings', { settings: view.settings }),
      'room-go': await this.#html('lobby/go', { go: view.go }),
      'room-chat': await this.#rows('line', view.chat),
    };
  }

  /** `kind` names the template, the data in it, and the start of the element's id. */
  async #rows(kind: string, list: readonly { id: number }[]): Promise<Rows> {
    const known = this.#lists.get(list);
    if (known) return known;
    const rows = new Map<string, string>();
    for (const row of list) {
      const html = await this.#html(`lobby/${kind}`, { [kind]: row, isUpdate: true });
      rows.set(`${kind}-${row.id}`, html);
    }
    this.#lists.set(list, rows);
    return rows;
  }

  async #html(template: string, data: object): Promise<string> {
    const key = template + JSON.stringify(data);
    const html =
      this.#rendered.get(key) ??
      this.#renderedBefore.get(key) ??
      (await this.#render(`party/${template}`, { ...data, code: this.#code })).trim();
    this.#rendered.set(key, html);
    return html;
  }
}

/** What htmx must swap in to turn `shown` into `wanted`. A region missing from `shown` goes whole. */
export function changesBetween(shown: Regions, wanted: Regions): string {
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

/** Every list grows at its end. */
function changedRows(listId: string, shown: Rows, wanted: Rows): string {
  let changes = '';
  for (const id of shown.keys()) if (!wanted.has(id)) changes += partial(id, 'delete');
  for (const [id, html] of wanted) {
    if (!shown.has(id)) changes += partial(listId, 'beforeend', html);
    else if (shown.get(id) !== html) changes += partial(id, 'outerMorph', html);
  }
  return changes;
}

function partial(id: string, swap: string, html = ''): string {
  return `<hx-partial hx-target="#${id}" hx-swap="${swap}">${html}</hx-partial>`;
}
