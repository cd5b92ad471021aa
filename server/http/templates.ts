import { Eta } from 'eta';

/** Eta's own cache of paths serialises a key at every include, and a hunt's answer has sixteen. */
export function templateEngine(): Eta {
  const eta = new Eta();
  const escapeText = eta.config.escapeFunction;
  // Drawings are mostly numbers, which need no search for markup.
  eta.configure({
    escapeFunction: (value) => (typeof value === 'number' ? `${value}` : escapeText(value)),
  });
  const resolve = eta.resolvePath.bind(eta);
  const files = new Map<string, string>();
  eta.resolvePath = (name, options) => {
    // Any other name depends on the file that includes it.
    if (!name.startsWith('/') && options?.filepath) return resolve(name, options);
    const file = files.get(name) ?? resolve(name, options);
    files.set(name, file);
    return file;
  };
  return eta;
}
