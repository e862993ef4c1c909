import type { Estimate } from "@hinoki-go/engine";
import { enclosedTerritory, type Color, type Game, type Point } from "@hinoki-go/rules";
import type { Match } from "@hinoki-go/rules/match";
import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { EngineAccess } from "../../context/engine-context.js";

export type Survey =
  | { kind: "enclosed"; territory: Record<Color, Point[]> }
  /** `stale` while it is that of an earlier position. */
  | { kind: "estimate"; estimate: Estimate; stale?: boolean }
  | { kind: "waiting" | "failed" };

/** Show territory. While a rated game runs it never touches the engine, whoever is looking. */
export class Territory implements ReactiveController {
  isOn = false;
  survey: Survey | undefined;
  private surveyed: Game | undefined;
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

  /** `game` is the position to survey; none while the board shows a marking. */
  follow(match: Match | undefined, game: Game | undefined): void {
    const wanted = this.isOn ? game : undefined;
    const enclosedOnly = match?.terms.kind === "rated" && match.phase !== "finished";
    if (wanted === this.surveyed && enclosedOnly === this.enclosedOnly) return;
    const isNext = !!wanted && wanted.previous === this.surveyed;
    this.job?.abort();
    this.surveyed = wanted;
    this.enclosedOnly = enclosedOnly;
    if (!wanted) this.survey = undefined;
    else if (enclosedOnly) this.survey = { kind: "enclosed", territory: enclosedTerritory(wanted.position) };
    else {
      // One move changes little, and a board that went blank after each would flicker.
      const kept = isNext && this.survey?.kind === "estimate" && this.survey;
      this.survey = kept ? { ...kept, stale: true } : { kind: "waiting" };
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
    this.survey = estimate ? { kind: "estimate", estimate } : { kind: "failed" };
    this.host.requestUpdate();
  }
}
