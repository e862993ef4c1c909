import { LEVEL_RANKS, type Progress } from "@hinoki-go/engine";
import { opponent, type Color } from "@hinoki-go/rules";
import { LocalSource } from "./local-source.js";
import { objectionTo } from "./objection.js";
import { playableRank } from "./opponent.js";
import { pause } from "../../element/pause.js";
import { ponderWhileWatched } from "./pondering.js";
import type { ComputerState } from "./source.js";

/** An answer that comes sooner feels like a slap, and hides which stone was played. */
const SHORTEST_ANSWER_MS = 1100;
/** An engine that has reported nothing for this long is still being downloaded. */
const SLOW_START_MS = 3000;

/** A local match in which the engine takes one side. */
export class ComputerSource extends LocalSource {
  override open(): this {
    this.state = { ...this.state, levelRank: LEVEL_RANKS[this.computer.level] };
    return super.open();
  }

  private get computer(): ComputerState {
    return this.state.computer as ComputerState;
  }

  protected override actor(): Color {
    return opponent(this.computer.color);
  }

  protected override async work(signal: AbortSignal): Promise<void> {
    const { phase, marking, game, resumedAt } = this.state.match;
    const { color, level } = this.computer;
    // After a Resume the count may be strict, and then only captured stones are dead.
    const captureDead = resumedAt !== undefined;
    if (phase === "playing" && game.toPlay === color) return this.move(captureDead, signal);
    if (phase === "playing") {
      // A page that merely shows the empty board should not make the device work.
      if (level !== "strong" || game.moveNumber === 0) return;
      const ponder = async (stint: AbortSignal): Promise<unknown> =>
        (await this.host.engine()).ponder(game, { captureDead, signal: stint });
      await ponderWhileWatched(ponder, signal);
    } else if (!marking?.confirmed[this.actor()]) await super.work(signal);
    else if (!objectionTo(this.state)) this.run({ type: "confirm", color, dead: marking.dead });
  }

  private async move(captureDead: boolean, signal: AbortSignal): Promise<void> {
    const { game } = this.state.match;
    const { color, level, rank } = this.computer;
    const report = (progress: number): void => {
      if (!signal.aborted) this.show({ computer: { ...this.computer, progress } });
    };
    report(0);
    const manners = pause(SHORTEST_ANSWER_MS, signal);
    let hasBegun = false;
    void pause(SLOW_START_MS, signal).then(() => {
      if (!hasBegun && !signal.aborted) this.show({ engineLimit: "loading" });
    });
    const onProgress = ({ fraction }: Progress): void => {
      hasBegun = true;
      if (this.state.engineLimit === "loading") this.show({ engineLimit: undefined });
      report(fraction);
    };
    const engine = await this.host.engine();
    const { point, reason, usedNetwork } = await engine.move(game, {
      ...(rank ? { rank: playableRank(rank) } : { level }),
      signal,
      captureDead,
      onProgress,
    });
    report(1);
    await manners;
    if (signal.aborted) return;
    this.show({ engineLimit: usedNetwork === false ? "weakened" : undefined });
    if (reason) {
      const remark = { move: game.moveNumber + 1, lead: reason.lead, chance: reason.winRate };
      this.show({ computer: { ...this.computer, remark } });
    }
    this.run(point === "resign" ? { type: "resign", color } : { type: "play", color, point });
  }
}
