import type { ReactiveControllerHost } from "lit";

/** Anything that tells of its changes. `subscribe` returns the function that unsubscribes. */
export interface Watchable {
  subscribe(listener: () => void): () => void;
}

/** A value that tells of its changes, and lasts as long as the tab. */
export function watchable<Value>(value: Value): Watchable & { get(): Value; set(value: Value): void } {
  const listeners = new Set<() => void>();
  return {
    get: () => value,
    set(changed) {
      value = changed;
      for (const listener of [...listeners]) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

/** Renders an element again whenever one of the sources changes, for as long as it is on the page. */
export function watch(host: ReactiveControllerHost, ...sources: Watchable[]): void {
  let unsubscribes: (() => void)[] = [];
  host.addController({
    hostConnected() {
      unsubscribes = sources.map((source) => source.subscribe(() => host.requestUpdate()));
    },
    hostDisconnected() {
      for (const unsubscribe of unsubscribes) unsubscribe();
    },
  });
}
