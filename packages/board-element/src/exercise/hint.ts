import type { Work } from "@hinoki-go/engine/solver";
import { allPoints, neighbors, parsePoint, type Game, type Point } from "@hinoki-go/rules";
import { ideaOf, type PuzzleIdea } from "../puzzle/idea.js";
import type { PuzzleJudge } from "../puzzle/judge.js";
import { MistakeJudge } from "./own-judge.js";

/** What the rules can say of a better move in a game. The last three only say where it is. */
type MoveIdea = "capture" | "rescue" | "threat" | "connection" | "nearby" | "elsewhere" | "play on";

/** "reading" is a puzzle with no idea that has a name. */
export type HintIdea = PuzzleIdea | MoveIdea | "reading";

/** How many points an area has: in a puzzle, and in the position of a game. */
const AREA = { puzzle: 4, game: 6 };
/** Up to this many lines from the move of the game, a better one is nearby. */
const NEARBY = 3;

function distance({ position }: Game, one: Point, other: Point): number {
  const [a, b] = [parsePoint(one, position), parsePoint(other, position)];
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function ideaOfMove(game: Game, point: Point, played: Point): MoveIdea {
  const after = game.play(point);
  const chainsBeside = (
    { position }: Game,
    own: boolean,
  ): { stones: readonly Point[]; liberties: readonly Point[] }[] =>
    neighbors(point, position)
      .filter((next) => (position.at(next) === game.toPlay) === own)
      .flatMap((next) => position.chain(next) ?? []);
  const friends = chainsBeside(game, true);
  const isFree = after.position.chain(point)!.liberties.length > 1;
  if (after.captured.length > 0) return "capture";
  if (isFree && friends.some(({ liberties }) => liberties.length === 1)) return "rescue";
  if (chainsBeside(after, false).some(({ liberties }) => liberties.length === 1)) return "threat";
  if (friends.some(({ stones }) => !stones.includes(friends[0]!.stones[0]!))) return "connection";
  if (played === "pass") return "play on";
  return distance(game, point, played) <= NEARBY ? "nearby" : "elsewhere";
}

export function* hintIdea(judge: PuzzleJudge): Work<HintIdea> {
  if (!(judge instanceof MistakeJudge)) return (yield* ideaOf(judge)) ?? "reading";
  const [best] = yield* judge.line(judge.start);
  return ideaOfMove(judge.start, best!, judge.played);
}

/** A few playable points that lie together, with a right move among them. They gather round another, so as not to point at it. */
export function* hintArea(judge: PuzzleJudge, game: Game): Work<Point[]> {
  const [right] = yield* judge.line(game);
  if (!right || right === "pass") return [];
  const played = judge instanceof MistakeJudge && judge.played;
  const board = allPoints(game.position);
  const others = (judge.region ?? board).filter(
    (point) => point !== right && point !== played && !game.refusal(point),
  );
  const nearestTo = (centre: Point): Point[] =>
    [...others].sort((a, b) => distance(game, a, centre) - distance(game, b, centre));
  const near = nearestTo(right).slice(0, 3);
  // Any number will do that differs from puzzle to puzzle.
  const centre = near[game.position.stones("black").length % near.length] ?? right;
  const spread = (point: Point): number => distance(game, point, centre) + distance(game, point, right) / 2;
  // In a small region, half of it is enough.
  const size = played ? AREA.game : Math.min(AREA.puzzle, Math.max(2, Math.ceil(others.length / 2)));
  const area = [right, ...others.sort((a, b) => spread(a) - spread(b))].slice(0, size);
  return board.filter((point) => area.includes(point));
}
