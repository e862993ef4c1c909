import { allPoints, Game } from "@hinoki-go/rules";
import fc from "fast-check";
import { expect, test } from "vitest";
import { GameHistory } from "./game-history.js";

async function loadedHistory() {
  const history = new GameHistory({ addEventListener() {}, requestUpdate() {} }, () => expect.unreachable());
  await new Promise((loaded) => history.withRecord(loaded));
  return history;
}

const legalMove = (game: Game, pick: number) => {
  const legal = ["pass", ...allPoints(game.position).filter((point) => !game.refusal(point))];
  return legal[pick % legal.length];
};

const ACTS = ["move", "move", "undo", "back", "forward", "jump", "try", "try", "return"] as const;

test("any mix of moves, undos, steps and trials shows what a plain list of games would", async () => {
  const acts = fc.array(fc.tuple(fc.constantFrom(...ACTS), fc.nat(500)), { maxLength: 60, size: "max" });
  const property = fc.asyncProperty(fc.constantFrom(0, 2), acts, async (handicap, all) => {
    const history = await loadedHistory();
    const games = [Game.start({ size: 9, handicap })];
    let at: number | undefined;
    let tried: Game[] = [];
    const goTo = (number: number) => {
      [at, tried] = [number < games.length - 1 ? Math.max(0, number) : undefined, []];
      if (games.length === 1) at = undefined;
    };
    history.follow(games[0]);
    for (const [act, pick] of all) {
      const number = at ?? games.length - 1;
      if (act === "move") games.push(games.at(-1).play(legalMove(games.at(-1), pick)));
      else if (act === "undo" && games.length > 1) goTo(games.pop().moveNumber);
      else if (act === "back" && (tried.length !== 1 || number > 0)) {
        history.go((cursor) => cursor.step(-1));
        if (tried.length > 1) tried.pop();
        else goTo(number - 1);
      } else if (act === "forward" && !tried.length) {
        history.go((cursor) => cursor.step(1));
        goTo(number + 1);
      } else if (act === "jump") {
        history.jumpTo(pick % games.length);
        goTo(pick % games.length);
      } else if (act === "try" && !tried.length) {
        history.tryOut();
        [at, tried] = [number, [games[number]]];
      } else if (act === "try") {
        tried.push(tried.at(-1).play(legalMove(tried.at(-1), pick)));
        history.tryOut(tried.at(-1).lastMove);
      } else if (act === "return") {
        history.backToGame();
        goTo(Infinity);
      }
      history.follow(games.at(-1));
      const facts = (game: Game) => [
        `${game.position}`,
        game.moves,
        game.toPlay,
        game.captures,
        game.rules.suicide,
        game.score().margin,
      ];
      expect(facts(history.shown)).toEqual(facts(tried.at(-1) ?? games.at(at ?? -1)));
      expect([history.isPresent, history.isTrying, history.canTakeBack]).toEqual([
        at === undefined,
        tried.length > 0,
        tried.length > 1,
      ]);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test("a step counts from what was on the board, although a move arrives before its code", async () => {
  const history = new GameHistory({ addEventListener() {}, requestUpdate() {} }, () => expect.unreachable());
  const game = Game.start({ size: 9 }).play("E5").play("C3");
  history.follow(game);
  history.go((cursor) => cursor.step(-1));
  history.follow(game.play("G7"));
  await expect.poll(() => history.isPresent, { timeout: 60_000 }).toBe(false);
  expect(history.shown.moveNumber).toBe(1);
});
