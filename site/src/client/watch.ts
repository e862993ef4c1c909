import type { ReactiveControllerHost } from "lit";

/** Anything that tells of its changes. `subscribe` returns the function that unsubscribes. */
export interface Watchable {
  subscribe(listener: () => void): () => void;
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
