import { afterEach, beforeEach, vi } from "vitest";
import { person, type Loose } from "./fake-platform.js";

export const [SECOND, MINUTE, DAY] = [1000, 60_000, 86_400_000];
export const START = Date.UTC(2026, 0, 5);

/** Gives each test of a file a clock that stands at `START`, and keeps expected failures out of the log. */
export function useFakeTime() {
  beforeEach(() => {
    vi.useFakeTimers({ now: START });
    vi.spyOn(console, "error").mockImplementation(() => undefined);
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.restoreAllMocks();
  });
}

/** A site that says yes to everything, until a test replaces an answer or takes it down. */
export class FakeSite {
  readonly requests: Loose[] = [];
  outages: { from: number; to: number }[] = [];
  down = false;
  readonly answers: Record<string, (request: Loose) => unknown> = {
    start: ({ terms, black, white }) => ({
      ok: true,
      terms,
      players: { black: person(black), white: person(white) },
    }),
    outages: ({ since }) => ({ outages: this.outages.filter(({ to }) => to > since) }),
    chatters: () => ({ closed: [] }),
    propose: () => ({ dead: [] }),
    "running-games": () => ({ games: [] }),
    "find-player": ({ name }) => ({ player: name === "Nobody" ? undefined : person(name.toLowerCase()) }),
  };

  readonly ask = async (request: Loose) => {
    if (this.down) throw new Error("The site is down.");
    this.requests.push(structuredClone(request));
    return this.answers[request.type]?.(request) ?? { ok: true };
  };

  asked(type: string) {
    return this.requests.filter((request) => request.type === type);
  }
}
