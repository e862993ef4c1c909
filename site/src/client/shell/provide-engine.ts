import { engineContext } from "@hinoki-go/board-element";
import type { Engine } from "@hinoki-go/engine";
import { ContextProvider } from "@lit/context";

let starting: Promise<Engine> | undefined;

/** The site's one engine, which starts when it is first needed and keeps its network from page to page. */
function siteEngine(): Promise<Engine> {
  starting ??= import("@hinoki-go/engine")
    .then(({ createEngine }) => createEngine())
    .catch((error: unknown) => {
      starting = undefined;
      throw error;
    });
  return starting;
}

export function provideEngine(): void {
  new ContextProvider(document.body, { context: engineContext, initialValue: siteEngine });
}
