// Checks a reason with nothing of the engine's: by the rules package, and where that cannot read, by GNU Go.
import { execFileSync } from "node:child_process";
import { allPoints, type Game, neighbors, type Point } from "@hinoki-go/rules";
import type { CoachedMistake } from "../types.js";

const legal = (game: Game, points: Point[]): Point[] => points.filter((point) => !game.refusal(point));
const libertiesAt = ({ position }: Game, stone: Point): Point[] => position.chain(stone)?.liberties ?? [];
const takes = (game: Game, stone: Point): boolean =>
  legal(game, libertiesAt(game, stone)).some((point) => game.play(point).captured.includes(stone));

/** With the attacker to play: whether ataris alone capture the stone. */
function isChasedDown(game: Game, stone: Point): boolean {
  const liberties = libertiesAt(game, stone);
  if (liberties.length !== 2) return takes(game, stone);
  return legal(game, liberties).some((point) => cannotRun(game.play(point), stone));
}

function cannotRun(game: Game, stone: Point): boolean {
  const { stones, liberties } = game.position.chain(stone)!;
  const beside = stones.flatMap((each) => neighbors(each, game.position));
  const ways = new Set([...liberties, ...beside.flatMap((each) => libertiesAt(game, each).slice(0, 2))]);
  return (
    liberties.length === 1 && legal(game, [...ways]).every((point) => isChasedDown(game.play(point), stone))
  );
}

/** Whether GNU Go finds a sure way to do it, as in `defend D4`. */
function succeeds(gnugo: string, { position }: Game, question: string): boolean {
  const stones = (["black", "white"] as const).flatMap((color) =>
    position.stones(color).map((point) => `play ${color} ${point}`),
  );
  const input = [`boardsize ${position.width}`, ...stones, question, ""].join("\n");
  const answer = execFileSync(gnugo, ["--mode", "gtp"], { input }).toString().trim().split("\n\n").at(-1)!;
  if (!/^= \d/.test(answer)) throw new Error(`GNU Go answers ${question} with ${answer}`);
  return !answer.startsWith("= 0");
}

/** What is untrue of the reason, if anything. `before` is the game with the mistake's side to play. */
export function refutationOf(
  before: Game,
  { played, better, reason }: Pick<CoachedMistake, "played" | "better" | "reason">,
  gnugo: string | undefined,
): string | undefined {
  const { code, stones, line } = reason!;
  const [stone] = stones;
  const isMissed = code.startsWith("missed");
  const afterPlayed = before.play(played);
  const start = isMissed || code === "already-caught" ? before : afterPlayed;
  const isOpponents = isMissed || code === "ladder-fails" || code === "already-caught";
  if (isMissed && line[0] !== better) return "its line does not begin with the better move";
  if (!stones.every((each) => start.position.at(each) === (isOpponents ? afterPlayed : before).toPlay))
    return "it names the wrong stones";
  let end = start;
  for (const point of line) {
    if (end.refusal(point)) return `${point} is illegal`;
    end = end.play(point);
  }
  const first = start.play(line[0] ?? better);
  const finds = (game: Game, question: string, expected: boolean): boolean =>
    !gnugo || succeeds(gnugo, game, `${question} ${stone}`) === expected;
  const isTaken = (): boolean => stones.every((each) => first.captured.includes(each));
  const wasInAtari =
    stones.every((each) => each === played || libertiesAt(before, each).length === 1) &&
    stones.some((each) => each !== played);
  const isDoubleAtari = (): boolean =>
    new Set(stones.map((each) => libertiesAt(first, each).join())).size > 1 &&
    stones.every((each) => libertiesAt(first, each).length === 1) &&
    legal(first, [...allPoints(first.position), "pass"]).every((point) =>
      stones.some((each) => takes(first.play(point), each)),
    );
  const isTrapped = (): boolean => finds(first, "defend", false);
  const holds = {
    atari: () => isTaken() && wasInAtari,
    "self-atari": () => isTaken() && stones.includes(played) && !wasInAtari,
    "missed-capture": () => isTaken() && !!afterPlayed.position.at(stone),
    "double-atari": isDoubleAtari,
    "missed-double-atari": isDoubleAtari,
    ladder: () => cannotRun(first, stone) && libertiesAt(end, stone).length <= 1,
    "ladder-fails": () => libertiesAt(start, stone).length === 1 && !isChasedDown(first, stone),
    caught: isTrapped,
    "already-caught": isTrapped,
    "missed-catch": isTrapped,
    dies: () => finds(first, "owl_defend", false),
    "missed-kill": () => finds(first, "owl_defend", false) && finds(afterPlayed, "owl_defend", true),
  }[code];
  return holds() ? undefined : `it is no ${code}`;
}
