import type { Level, MoveResult, Progress, Rank, Reason } from "../api/types.js";
import { BLACK, PASS } from "../board/index.js";
import { forSide } from "../search/node.js";
import type { Candidate, Search } from "../search/search.js";
import { type Avoided, type GameData, situationOf } from "../search/situation.js";
import { reporting } from "./analysis-report.js";
import { Budget, type Limits } from "./budget.js";
import { isHopeless, worthPlaying } from "./ending.js";
import { pointOf, resumeSearch, type Tools, type JobWork } from "./job.js";
import { limitsOf, playerOf, playoutsPerLeafOf } from "./levels.js";
import { drawIdeas } from "./temperament.js";

export interface MoveInput extends Limits {
  game: GameData;
  level: Level | Rank;
  captureDead: boolean;
  resign: boolean;
  avoided?: Avoided[];
  /** Whether its progress holds an analysis. */
  reports?: boolean;
}

/** The share of the budget after which the search is narrowed to the moves worth playing. */
const OPEN_SEARCH_UNTIL = 0.6;
/** A move in the last neutral points that is this much worse than a pass breaks a seki. */
const WORSE_THAN_PASSING = 4;

export function* move(lent: Tools, input: MoveInput): JobWork<MoveResult, Progress> {
  const situation = { ...situationOf(input.game), strict: input.captureDead, avoided: input.avoided };
  const budget = new Budget(limitsOf(input.level, situation.board, input));
  const tools = { ...lent, playoutsPerLeaf: () => playoutsPerLeafOf(input.level, situation.board, budget) };
  const search = resumeSearch(tools, situation);
  const work = choose(tools, search, budget, input);
  return yield* input.reports ? reporting(search, work) : work;
}

function* choose(
  tools: Tools,
  search: Search,
  budget: Budget,
  input: MoveInput,
): JobWork<MoveResult, Progress> {
  const { board } = search.situation;
  const answer = (
    point: MoveResult["point"],
    { winRate, score }: Candidate,
    code?: Reason["code"],
  ): MoveResult => ({
    point,
    ...(code && { reason: { code, winRate, lead: score } }),
    ...forSide({ winRate, score }, board.toPlay),
    playouts: budget.playouts,
    usedNetwork: tools.network !== undefined,
  });

  yield* budget.spend(search, OPEN_SEARCH_UNTIL);
  const [best] = search.candidates();
  const moves = yield* worthPlaying(tools, search, budget);
  const pass = (): MoveResult => answer("pass", best, best.score > 0 ? "ahead" : "behind");
  if (moves.length === 0) return pass();

  const { temperament } = playerOf(input.level);
  const cells = temperament
    ? drawIdeas(moves, board, temperament, tools.random)
    : moves.map(({ cell }) => cell);
  search.narrow(cells);
  yield* budget.spend(search);
  const [chosen] = search.candidates();
  // A lower level's own slip is no reason to give up.
  const outlook = temperament ? best : chosen;
  const handicapGiven = board.toPlay !== BLACK && input.game.white.length === 0 ? input.game.black.length : 0;
  if (input.resign && isHopeless(search, outlook, handicapGiven))
    return answer("resign", outlook, "hopeless");
  if (best.cell === PASS && !input.captureDead && chosen.score < best.score - WORSE_THAN_PASSING)
    return pass();
  return answer(pointOf(chosen.cell, board), outlook);
}
