// When to stop playing. A search values a pass and a move inside settled territory alike, so the choice
// between them is made here, by asking a second search what the opponent could do after a pass.
import type { Progress } from "../api/types.js";
import { type Board, EMPTY, ORTHOGONAL, other, PASS } from "../board/index.js";
import { SIGNS } from "../playout/playout.js";
import { isSacrifice, isSelfAtari, wayOut } from "../playout/self-atari.js";
import type { Candidate, Search } from "../search/search.js";
import { afterPassing } from "../search/situation.js";
import type { Budget } from "./budget.js";
import { startSearch, type Tools, type JobWork } from "./job.js";
import { Survey } from "./survey.js";

/** Differences in score up to this are a search's noise, or the last neutral point. */
const NOTHING = 1.5;
/** With this lead at the count, it does not keep a player who has passed waiting for the sake of more. */
const SAFE_LEAD = 5;
/** A move inside territory is played only if a pass would cost this many points, or this much of the chance. */
const URGENT_POINTS = 3.5;
const URGENT_CHANCE = 0.25;
/** The share of the budget after which the second search gives the rest back to the first. */
const SECOND_SEARCH_UNTIL = 0.85;

const HOPELESS_WIN_RATE = 0.04;

/** The moves that still do something. If there are none, it is time to pass. */
export function* worthPlaying(tools: Tools, search: Search, budget: Budget): JobWork<Candidate[], Progress> {
  const { board, komiNow, strict } = search.situation;
  const side = board.toPlay;
  const [best, ...rest] = search.candidates();
  const moves = [best, ...rest].filter(({ cell }) => cell !== PASS);
  const { territory, isFinished } = new Survey(board, search.ownership());
  if (board.passes === 0 && best.cell !== PASS && !territory[best.cell]) {
    // A defence or a ko threat inside territory stays in the running if the search takes it seriously.
    return moves.filter(({ cell, visits }) => !territory[cell] || (!isFinished && visits > best.visits / 4));
  }

  const waiting = startSearch(tools, { ...afterPassing(search.situation), strict: false });
  yield* budget.spend(waiting, SECOND_SEARCH_UNTIL);
  const survey = new Survey(board, waiting.ownership());
  const leadIfCounted = SIGNS[side] * (survey.area - komiNow);
  const capturing = strict ? capturingMoves(board, survey) : [];
  const cleanUp = moves.filter(({ cell }) => capturing.includes(cell));
  const givesGameAway = leadIfCounted <= 0 && best.winRate > 0.3;
  const isContent = leadIfCounted > SAFE_LEAD || (leadIfCounted >= best.score - NOTHING && !givesGameAway);
  if (board.passes > 0 && survey.isFinished && isContent) return cleanUp;

  const isOpen = ({ cell }: Candidate): boolean => !survey.territory[cell] && !isWaste(board, cell);
  const [reply] = waiting.candidates();
  const passCosts =
    best.score + reply.score > URGENT_POINTS || best.winRate + reply.winRate - 1 > URGENT_CHANCE;
  // Two searches may differ that much by chance, so there must also be something to defend against, or to gain.
  const isThreatened =
    reply.cell !== PASS && !survey.territory[reply.cell] && !isWaste(waiting.situation.board, reply.cell);
  const hasPurpose =
    survey.territory[best.cell] === side ? isThreatened : board.ko !== 0 || !territory[best.cell];
  const isUrgent = passCosts && hasPurpose;
  return moves.filter((move) => isOpen(move) || (isUrgent && move === best) || cleanUp.includes(move));
}

function isWaste(board: Board, cell: number): boolean {
  return isSelfAtari(board, cell, board.toPlay) && !isSacrifice(board, cell, board.toPlay);
}

/** The liberties of the opponent's dead stones, or the move that has to come first where one is self-atari. */
function capturingMoves(board: Board, { dead }: Survey): number[] {
  const isPrey = (stone: number): boolean => dead[stone] === 1 && board.stones[stone] === other(board.toPlay);
  return [...board.cells]
    .filter((cell) => board.stones[cell] === EMPTY && ORTHOGONAL.some((step) => isPrey(cell + step)))
    .map((cell) => (isWaste(board, cell) ? wayOut(board, cell, board.toPlay) : cell));
}

/**
 * Whether the game is lost by more than its undecided part could make up. A low winning chance is not enough:
 * White has none at the start of a handicap game, and a close game deserves its count.
 */
export function isHopeless(search: Search, { winRate, score }: Candidate, handicapGiven: number): boolean {
  const { cells, emptyCount } = search.situation.board;
  const ownership = search.ownership();
  const undecided = cells.reduce((sum, cell) => sum + 1 - Math.abs(ownership[cell]), 0);
  // Whoever takes a handicap can be expected to give some points back.
  const hope = 4 + 0.02 * cells.length + 0.35 * undecided + 3 * handicapGiven;
  const isUnderWay = emptyCount < 0.65 * cells.length;
  return isUnderWay && winRate < HOPELESS_WIN_RATE && -score > hope;
}
