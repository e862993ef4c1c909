/** A value in the browser's storage, shared by all tabs of the site. */
export interface Stored<T> {
  get(): T;
  set(value: T): void;
  /** Calls back after each change, from this tab or another. Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void;
}

interface Envelope<T> {
  version: number;
  value: T;
}

/**
 * Keeps a JSON value under `hinoki:NAME`, as `{version, value}`. What a newer release stored is neither read
 * nor overwritten. Then, and where storage is full or forbidden, the value lasts as long as the page.
 */
export function stored<T>(name: string, version: number, initial: T): Stored<T> {
  const key = `hinoki:${name}`;
  const listeners = new Set<() => void>();
  let unsaved: Envelope<T> | undefined;

  function read(): Partial<Envelope<T>> | null {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null") as Partial<Envelope<T>> | null;
    } catch {
      return null;
    }
  }

  function write(envelope: Envelope<T>): boolean {
    if ((read()?.version ?? 0) > version) return false;
    try {
      localStorage.setItem(key, JSON.stringify(envelope));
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
      const envelope = unsaved ?? read();
      return envelope?.version === version && envelope.value !== undefined ? envelope.value : initial;
    },
    set(value) {
      const envelope = { version, value };
      unsaved = write(envelope) ? undefined : envelope;
      notify();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
