/** A page as a tree of parts, each of which can be rendered and sent alone. */

import type { Template, Templates } from '../../../http/templates.ts';

/** One element. Its template is given nothing but its model and its own parts. */
export interface Part {
  view: Template<never>;
  /** Plain data, since it is compared as JSON. */
  model: object;
  parts: Parts;
  /** The page's script alters it, so what was last sent proves nothing. Not for a list's row. */
  isAltered?: boolean;
}

/** By an element's id: that element, or else all of its children. */
export type Parts = Readonly<Record<string, Part | readonly Part[]>>;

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
    rendered[id] = renderSiblings(templates, 'view' in content ? [content] : content);
  }
  return rendered;
}

export function renderSiblings(templates: Templates, siblings: readonly Part[]): string {
  let html = '';
  for (const { view, model, parts } of siblings) {
    const whole = { parts: renderParts(templates, parts), ...model };
    html += templates.render(view as Template<object>, whole).trim();
  }
  return html;
}
