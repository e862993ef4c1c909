import { allPoints, type Game, passAlive, type Point } from "@hinoki-go/rules";
import type { Coaching } from "../coach/types.js";
import { partsOf } from "../review/parts.js";
import type { ReviewInput } from "../review/review.js";
import type { Review, ReviewOptions } from "../review/types.js";
import { Client } from "../runner/client.js";
import type { Solution, SolveOptions } from "../solver/solution.js";
import { EngineError } from "./error.js";
import { readGame, SIDES, toAvoided, toGameData, toIncluded } from "./game-data.js";
import {
  ANALYZE_OPTIONS,
  checkOptions,
  ENGINE_OPTIONS,
  JOB_OPTIONS,
  MOVE_OPTIONS,
  PONDER_OPTIONS,
  REVIEW_OPTIONS,
} from "./options.js";
import { poseProblem, SOLVE_OPTIONS } from "./problem.js";
import type {
  Analysis,
  AnalysisProgress,
  AnalyzeOptions,
  EngineOptions,
  Estimate,
  JobOptions,
  MoveOptions,
  MoveResult,
  PonderOptions,
  Progress,
} from "./types.js";

/** Every method takes a `Game` or the text of an SGF record. Calls may overlap, and then share the time. */
export interface Engine {
  /** Chooses a move for the side to play. */
  move(game: Game | string, options?: MoveOptions): Promise<MoveResult>;
  /**
   * Thinks during the opponent's turn, so that the next `move` starts ahead. It gives way to every other call,
   * and ends, without an error, on an abort, the next `move` or `ponder`, `dispose`, or after a minute.
   */
  ponder(game: Game | string, options?: PonderOptions): Promise<void>;
  /** Judges who is ahead, and who will own each point. */
  estimate(game: Game | string, options?: JobOptions): Promise<Estimate>;
  /** Reads the best moves, and reports them to `onProgress` as they sharpen. Nearby positions share their thinking. */
  analyze(game: Game | string, options?: AnalyzeOptions): Promise<Analysis>;
  /** The stones to take off before counting a finished game. */
  deadStones(game: Game | string, options?: JobOptions): Promise<Point[]>;
  /** Solves a life-and-death problem exactly, in 10 s by default. Of a record it takes the first position. */
  solve(game: Game | string, options?: SolveOptions): Promise<Solution>;
  /** Draws the chance of winning move by move, and finds the three moves that cost the most. */
  review(game: Game | string, options?: ReviewOptions): Promise<Review>;
  /** A review for a learner: mistakes that differ, with their punishment, proven reasons, and all good moves. */
  coach(game: Game | string, options?: ReviewOptions): Promise<Coaching>;
  /** Ends the worker. Calls that are still running, and later ones, are rejected. */
  dispose(): void;
}

function reviewInput(game: Game | string, options: ReviewOptions): ReviewInput {
  checkOptions(options, REVIEW_OPTIONS);
  const { color, playouts, timeMs } = options;
  return { parts: partsOf(game), blamed: color && SIDES[color], playouts, timeMs };
}

/** Starts an engine, in a worker where there is one. The network is downloaded when it is first needed. */
export async function createEngine(engineOptions: EngineOptions = {}): Promise<Engine> {
  checkOptions(engineOptions, ENGINE_OPTIONS);
  const client = new Client({ ...engineOptions });
  await client.open();
  return {
    async move(record, options = {}) {
      checkOptions(options, MOVE_OPTIONS);
      const game = readGame(record);
      if (options.level && options.rank) throw new EngineError("option", 'Give "level" or "rank", not both.');
      const level = options.rank ?? options.level ?? "strong";
      const { captureDead = false, resign = true, playouts, timeMs, onAnalysis } = options;
      const avoided = toAvoided(options.avoid, game);
      const input = {
        game: toGameData(game),
        level,
        captureDead,
        resign,
        playouts,
        timeMs,
        avoided,
        reports: !!onAnalysis,
      };
      const onProgress = (news: Progress): void => {
        const { fraction, playouts, ...analysis } = news as AnalysisProgress;
        options.onProgress?.({ fraction, playouts });
        onAnalysis?.(analysis);
      };
      return client.run("move", input, { ...options, onProgress, takesHelp: level === "strong" });
    },

    async ponder(game, options = {}) {
      checkOptions(options, PONDER_OPTIONS);
      const { captureDead = false, playouts, timeMs, signal } = options;
      try {
        await client.run(
          "ponder",
          { game: toGameData(readGame(game)), captureDead, playouts, timeMs },
          options,
        );
      } catch (error) {
        const wasEnded = error instanceof EngineError ? error.code === "disposed" : signal?.aborted;
        if (!wasEnded) throw error;
      }
    },

    async estimate(game, options = {}) {
      checkOptions(options, JOB_OPTIONS);
      const { playouts, timeMs } = options;
      return client.run("estimate", { game: toGameData(readGame(game)), playouts, timeMs }, options);
    },

    async analyze(record, options = {}) {
      checkOptions(options, ANALYZE_OPTIONS);
      const game = readGame(record);
      const { playouts, timeMs, include = [], avoid } = options;
      const input = {
        game: toGameData(game),
        playouts,
        timeMs,
        include: toIncluded(include, game),
        avoided: toAvoided(avoid, game),
      };
      return client.run("analyze", input, { ...options, takesHelp: true });
    },

    async deadStones(record, options = {}) {
      checkOptions(options, JOB_OPTIONS);
      const game = readGame(record);
      // A fixed seed, so that two players' devices propose the same.
      const { playouts, timeMs, seed = 0 } = options;
      const input = { game: toGameData(game), playouts, timeMs };
      const dead = new Set(await client.run("deadStones", input, { ...options, seed }));
      for (const point of passAlive(game.position)) dead.delete(point);
      return allPoints(game.position).filter((point) => dead.has(point));
    },

    async solve(game, options = {}) {
      checkOptions(options, SOLVE_OPTIONS);
      return client.run("solve", poseProblem(game, options), { ...options, needsNetwork: false });
    },

    async review(game, options = {}) {
      return client.run("review", reviewInput(game, options), { ...options, takesHelp: true });
    },

    async coach(game, options = {}) {
      return client.run("coach", reviewInput(game, options), { ...options, takesHelp: true });
    },

    dispose: () => client.dispose(),
  };
}
