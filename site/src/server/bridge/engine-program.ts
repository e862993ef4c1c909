import { createEngine, type Engine, type MoveOptions } from "@hinoki-go/engine";
import { Game, type Point } from "@hinoki-go/rules";
import { timing, type Match } from "@hinoki-go/rules/match";
import type { Program } from "./program.js";

/** What Strong takes on the site's own pages. */
const USUAL_MS: Record<number, number> = { 9: 3000, 13: 5000, 19: 8000 };
const MARGIN_MS = 1000;
const LEAST_MS = 50;

/** How long to think with `left` on the clock: a share of the main time, and half of a period. */
export function allowance({ terms, game }: Match, left: number): number {
  const usual = USUAL_MS[terms.size];
  const { clock } = timing(terms.time);
  if (!clock) return usual;
  const face = clock.face?.(left);
  const movesToCome = Math.max(15, (terms.size ** 2 - game.moveNumber) / 2);
  const share = face?.inOvertime
    ? face.left / 2
    : ((face?.left ?? left) - MARGIN_MS) / movesToCome + (face?.period ?? 0) / 2;
  return Math.max(LEAST_MS, Math.min(usual, share));
}

/** Our own engine, in a worker of the bridge's process. */
export class EngineProgram implements Program {
  private engine: Promise<Engine> | undefined;

  constructor(private readonly strength: Pick<MoveOptions, "level" | "rank">) {}

  async start(): Promise<string> {
    // The network loads now, while no clock is running.
    await (await this.started()).estimate(Game.start({ size: 9 }), { playouts: 1 });
    return `Hinoki (${this.strength.rank ?? this.strength.level})`;
  }

  async move(match: Match, left: () => number): Promise<string> {
    const engine = await this.started();
    const options = { timeMs: allowance(match, left()), captureDead: match.resumedAt !== undefined };
    return (await engine.move(match.game, { ...this.strength, ...options })).point;
  }

  async deadStones({ game }: Match): Promise<Point[]> {
    return (await this.started()).deadStones(game);
  }

  stop(): void {
    this.engine?.then((engine) => engine.dispose()).catch(() => undefined);
    this.engine = undefined;
  }

  private started(): Promise<Engine> {
    return (this.engine ??= createEngine());
  }
}
