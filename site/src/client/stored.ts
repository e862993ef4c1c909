/** A value in the browser's storage, shared by all tabs of the site. */
export interface StoredValue<T> {
  get(): T;
  set(value: T): void;
  /** Calls back after each change, from this tab or another. Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void;
}

interface Versioned<T> {
  version: number;
  value: T;
}

/**
 * Keeps a JSON value under `hinoki:NAME`, as `{version, value}`. What a newer release stored is neither read
 * nor overwritten. Then, and where storage is full or forbidden, the value lasts as long as the page.
 */
export function stored<T>(name: string, version: number, initial: T): StoredValue<T> {
  const key = `hinoki:${name}`;
  const listeners = new Set<() => void>();
  let unsaved: Versioned<T> | undefined;

  function read(): Partial<Versioned<T>> | null {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null") as Partial<Versioned<T>> | null;
    } catch {
      return null;
    }
  }

  function write(entry: Versioned<T>): boolean {
    if ((read()?.version ?? 0) > version) return false;
    try {
      localStorage.setItem(key, JSON.stringify(entry));
      return true;
    } catch {
      return false;
    }
  }

  function notify(): void {
    for (const listener of [...listeners]) listener();
  }

  globalThis.addEventListener?.("storage", (event) => {
    if (event.key === key || event.key === null) notify();
  });

  return {
    get() {
      const entry = unsaved ?? read();
      return entry?.version === version && entry.value !== undefined ? entry.value : initial;
    },
    set(value) {
      const entry = { version, value };
      unsaved = write(entry) ? undefined : entry;
      notify();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
