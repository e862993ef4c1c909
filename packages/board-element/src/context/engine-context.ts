import type { Engine } from "@hinoki-go/engine";
import { ContextConsumer, createContext } from "@lit/context";
import type { ReactiveController, ReactiveElement } from "lit";

/** Gives the engine when an element first needs it. The provider keeps it, and disposes of it. */
export type EngineSource = () => Promise<Engine>;

/** The engine of every element below the provider. Without one, each element starts its own. */
export const engineContext = createContext<EngineSource | undefined>(Symbol.for("hinoki-go.engine"));

/** Gets an element the provided engine, or one of its own that ends when the element leaves the page. */
export class EngineAccess implements ReactiveController {
  private readonly provided: { value?: EngineSource | undefined };
  private own: Promise<Engine> | undefined;

  constructor(private readonly host: ReactiveElement) {
    this.provided = new ContextConsumer(host, { context: engineContext, subscribe: true });
    host.addController(this);
  }

  /** Ask anew for each job: an element that was removed and added again has another engine. */
  get(): Promise<Engine> {
    if (this.provided.value) return this.provided.value();
    if (!this.host.isConnected) return Promise.reject(new DOMException("Not on a page", "AbortError"));
    if (!this.own) {
      const starting = import("@hinoki-go/engine").then(({ createEngine }) => createEngine());
      starting.catch(() => {
        if (this.own === starting) this.own = undefined;
      });
      this.own = starting;
    }
    return this.own;
  }

  hostDisconnected(): void {
    this.own?.then(
      (engine) => engine.dispose(),
      () => undefined,
    );
    this.own = undefined;
  }
}
