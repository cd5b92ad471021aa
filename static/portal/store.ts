export type Fields = Readonly<Record<string, unknown>>;

export interface Store {
  read(): Fields;
  write(fields: Fields): void;
  /** Calls back after each change in this tab or another. Returns a way to stop. */
  watch(watcher: () => void): () => void;
}

/** A JSON object in localStorage. Its fields are unchecked, and anything corrupt reads as empty. */
export function openStore(key: string): Store {
  const watchers = new Set<() => void>();
  let fields = parse(() => localStorage.getItem(key));

  addEventListener('storage', (event) => {
    // A null key means that the whole store was cleared.
    if (event.key !== key && event.key !== null) return;
    fields = parse(() => event.newValue);
    for (const watcher of watchers) watcher();
  });

  return {
    read: () => fields,
    write(next: Fields): void {
      const newValue = JSON.stringify(next);
      // Browsers tell only other tabs, but each script on this page has its own copy of the store.
      dispatchEvent(new StorageEvent('storage', { key, newValue }));
      localStorage.setItem(key, newValue);
    },
    watch(watcher: () => void): () => void {
      watchers.add(watcher);
      return () => watchers.delete(watcher);
    },
  };
}

function parse(text: () => string | null): Fields {
  try {
    return { ...JSON.parse(text() ?? '{}') };
  } catch {
    return {};
  }
}
