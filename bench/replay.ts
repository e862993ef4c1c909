// Replays real 19×19 games with a legality check at every move, beside WGo.
import { createRequire } from "node:module";
import { Game, parsePoint } from "@hinoki-go/rules";
import { mainLine, readSgf } from "@hinoki-go/rules/sgf";
import { realGames } from "./real-games.js";
import { sideBySide } from "./side-by-side.js";

const wgo = createRequire(import.meta.url)("wgo");

// Even games without passes, and without the long cycles that Japanese rules allow and ours do not.
const games = realGames(400)
  .map((text) => mainLine(readSgf(text)[0]!))
  .filter((steps) => steps.every(({ warnings, move }) => !warnings.length && move?.point !== "pass"))
  .map((steps) => steps.at(-1)!.game)
  .filter(({ start }) => !start.stones("black").length)
  .map(({ moves, position }) => moves.map(({ point }) => ({ point, ...parsePoint(point, position) })));

function ours(): void {
  for (const moves of games) {
    let game = Game.start({ size: 19 });
    for (const { point } of moves) game = game.play(point);
  }
}

function theirs(): void {
  for (const moves of games) {
    const game = new wgo.Game(19, wgo.JAPANESE_RULES);
    for (const { x, y } of moves) if (!game.play(x, y)) throw new Error("WGo refused a legal move.");
  }
}

console.log(`${games.length} games, ${games.flat().length} moves`);
sideBySide(games.flat().length, "moves/s", {
  "Hinoki, positional superko": ours,
  "wgo 3, simple ko": theirs,
});
