/** What the language itself looks for on any object. */
const PROBES = new Set(['toJSON', 'then']);

/** Each stand-in, by the value that it stands for, so that a template can compare by identity. */
const standIns = new WeakMap();

/** A view model in which reading a missing field throws, at any depth. */
export function strictModel(model, path = 'it') {
  if (!isData(model)) return model;
  if (!standIns.has(model)) {
    const standIn = strictProxy(model, path);
    standIns.set(model, standIn).set(standIn, standIn);
  }
  return standIns.get(model);
}

function isData(value) {
  if (typeof value !== 'object' || value === null) return false;
  return Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
}

/** Its target is a blank, because the proxy of a frozen object may not change what it returns. */
function strictProxy(model, path) {
  const isList = Array.isArray(model);
  return new Proxy(isList ? [] : {}, {
    get(_, name) {
      if (typeof name === 'symbol' || PROBES.has(name)) return model[name];
      if (isList) return strictModel(model[name], `${path}[]`);
      if (name in model) return strictModel(model[name], `${path}.${name}`);
      throw new Error(`A template reads ${path}.${name}, which its view model lacks`);
    },
    set: () => false,
    has: (_, name) => name in model,
    ownKeys: () => Reflect.ownKeys(model),
    getOwnPropertyDescriptor(blank, name) {
      if (Object.hasOwn(blank, name)) return Object.getOwnPropertyDescriptor(blank, name);
      return Object.hasOwn(model, name) ? { enumerable: true, configurable: true } : undefined;
    },
  });
}
