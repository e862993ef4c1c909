import { type Color, type Game, isPoint, opponent } from "@hinoki-go/rules";
import type { GtpProgram } from "./gtp-program.js";
import { type Referee, showGame } from "./referee.js";

export interface Outcome {
  /** Undefined for a draw. */
  winner: Color | undefined;
  by: "count" | "resignation" | "illegal move" | "referee";
  game: Game;
  /** How many moves each side was asked for, and the CPU time that it used for them. */
  effort: Record<Color, { moves: number; cpuSeconds: number }>;
}

/** The referee must see the same clear leader after this many moves in a row. */
const CLEAR_FOR_MOVES = 6;

/** With `clearMargin`, the referee ends a game that is decided by at least that many points. */
export async function playGame(
  opening: Game,
  players: Record<Color, GtpProgram>,
  referee: Referee,
  clearMargin?: number,
): Promise<Outcome> {
  let game = opening;
  const effort = { black: { moves: 0, cpuSeconds: 0 }, white: { moves: 0, cpuSeconds: 0 } };
  const moveLimit = 4 * game.position.width * game.position.height;
  const leaders: (Color | undefined)[] = [];
  for (const player of Object.values(players)) await showGame(player, game);

  while (!hasTwoPasses(game) && game.moveNumber < moveLimit) {
    const color = game.toPlay;
    const cpuBefore = players[color].cpuSeconds();
    const point = (await players[color].ask(`genmove ${color}`)).toLowerCase();
    effort[color].cpuSeconds += players[color].cpuSeconds() - cpuBefore;
    effort[color].moves++;
    if (point === "resign") return { winner: opponent(color), by: "resignation", game, effort };
    if (point !== "pass" && (!isPoint(point, game.position) || game.refusal(point))) {
      return { winner: opponent(color), by: "illegal move", game, effort };
    }
    game = game.play(point);
    await players[opponent(color)].ask(`play ${color} ${point}`);

    // Until someone leads clearly, a look at every few moves is enough.
    if (clearMargin === undefined || (!leaders.at(-1) && game.moveNumber % 4 !== 0)) continue;
    const leader = await referee.clearLeader(game, clearMargin);
    leaders.push(leader);
    const recent = leaders.slice(-CLEAR_FOR_MOVES).filter((seen) => seen && seen === leader);
    if (recent.length === CLEAR_FOR_MOVES) return { winner: leader, by: "referee", game, effort };
  }
  const { margin } = game.score(await referee.deadStones(game));
  return { winner: margin === 0 ? undefined : margin > 0 ? "black" : "white", by: "count", game, effort };
}

function hasTwoPasses({ lastMove, previous }: Game): boolean {
  return lastMove?.point === "pass" && previous?.lastMove?.point === "pass";
}
