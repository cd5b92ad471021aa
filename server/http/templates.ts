import { Eta, type TemplateFunction } from 'eta';
import { paths } from '../platform/paths.ts';

declare const MODEL: unique symbol;

/** A file below views/, and the view model that it must be given. */
export interface Template<Model> {
  path: string;
  [MODEL]?: (model: Model) => void;
}

export type NoModel = Record<string, never>;

/**
 * Declare it beside the code that renders it. A field that may be absent is typed
 * `Value | undefined` rather than optional, because in tests reading a missing field throws.
 */
export function template<Model extends object = NoModel>(path: string): Template<Model> {
  return { path };
}

/** Wraps what a template or partial finds on `it`. Tests use it to catch a missing field. */
export type ModelGuard = (model: object) => object;

type ResolvePath = OmitThisParameter<Eta['resolvePath']>;

const eta = new Eta({
  views: paths.views,
  cache: true,
  // Eta copies `it` for each partial, so a guard has to be put on again inside every template.
  functionHeader: 'if (it.guard) it = it.guard(it);',
});
eta.resolvePath = remembering(eta.resolvePath.bind(eta));

interface Compiled {
  template: TemplateFunction;
  filepath: string;
}

/** Given a name, Eta works out its file afresh each time, which costs more than a small template. */
const compiled = new Map<string, Compiled>();

export class Templates {
  readonly #helpers: object;
  readonly #guard: ModelGuard | undefined;

  /** Every template finds `helpers` on `it`, beside its model. */
  constructor(helpers: object, guard?: ModelGuard) {
    this.#helpers = helpers;
    this.#guard = guard;
  }

  render<Model extends object>(view: Template<Model>, model: NoInfer<Model>): string {
    const { template, filepath } = compiled.get(view.path) ?? compile(view.path);
    const it = { guard: this.#guard, ...this.#helpers, ...model };
    return eta.render(template, it, { filepath });
  }
}

function compile(path: string): Compiled {
  const filepath = eta.resolvePath(path);
  const entry = { template: eta.compile(eta.readFile(filepath)), filepath };
  compiled.set(path, entry);
  return entry;
}

/** Eta asks at every `include`. A name that begins with a slash is one file, whoever includes it. */
function remembering(resolve: ResolvePath): ResolvePath {
  const files = new Map<string, string>();
  return (name, options) => {
    if (!name.startsWith('/')) return resolve(name, options);
    const file = files.get(name) ?? resolve(name, options);
    files.set(name, file);
    return file;
  };
}
