import type { Estimate } from "@hinoki-go/engine";
import { enclosedTerritory, type Color, type Game, type Point } from "@hinoki-go/rules";
import type { Match } from "@hinoki-go/rules/match";
import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { EngineAccess } from "../../context/engine-context.js";
import { comesAfter } from "./game-history.js";

export type TerritoryFinding =
  | { kind: "enclosed"; territory: Record<Color, Point[]> }
  /** `stale` while it is that of an earlier position. */
  | { kind: "estimate"; estimate: Estimate; stale?: boolean }
  | { kind: "waiting" | "failed" };

/** Show territory. While a rated game runs it never touches the engine, whoever is looking. */
export class Territory implements ReactiveController {
  isOn = false;
  finding: TerritoryFinding | undefined;
  private examined: Game | undefined;
  private enclosedOnly = false;
  private job: AbortController | undefined;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly engine: EngineAccess,
  ) {
    host.addController(this);
  }

  toggle(): void {
    this.isOn = !this.isOn;
    this.host.requestUpdate();
  }

  /** `game` is the position to examine; none while the board shows a marking. */
  follow(match: Match | undefined, game: Game | undefined): void {
    const wanted = this.isOn ? game : undefined;
    const enclosedOnly = match?.terms.kind === "rated" && match.phase !== "finished";
    if (wanted === this.examined && enclosedOnly === this.enclosedOnly) return;
    const isNext = comesAfter(wanted, this.examined);
    this.job?.abort();
    this.examined = wanted;
    this.enclosedOnly = enclosedOnly;
    if (!wanted) this.finding = undefined;
    else if (enclosedOnly) this.finding = { kind: "enclosed", territory: enclosedTerritory(wanted.position) };
    else {
      // One move changes little, and a board that went blank after each would flicker.
      const kept = isNext && this.finding?.kind === "estimate" && this.finding;
      this.finding = kept ? { ...kept, stale: true } : { kind: "waiting" };
      void this.estimate(wanted);
    }
  }

  hostDisconnected(): void {
    this.follow(undefined, undefined);
  }

  private async estimate(game: Game): Promise<void> {
    const { signal } = (this.job = new AbortController());
    const estimate = await this.engine
      .get()
      .then((engine) => engine.estimate(game, { signal }))
      .catch(() => undefined);
    if (signal.aborted) return;
    this.finding = estimate ? { kind: "estimate", estimate } : { kind: "failed" };
    this.host.requestUpdate();
  }
}
