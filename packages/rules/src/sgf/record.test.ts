import fc from "fast-check";
import { expect, test } from "vitest";
import { Game, groupAt, RULE_SETS } from "../index.js";
import { playAll } from "../testing/diagram.js";
import { SEEDED, smallGames } from "../testing/random-games.js";
import { deadStonesOf, gameFromSgf, gameToRecord, infoOf, mainLine, readSgf, writeSgf } from "./index.js";

test("a game is written as other programs expect it", () => {
  const game = playAll(Game.start({ size: 9 }), "C3 pass");
  expect(writeSgf(gameToRecord(game, { black: "Ann [3k]", result: "B+R" }))).toBe(
    "(;GM[1]FF[4]CA[UTF-8]AP[Hinoki:1]SZ[9]KM[7.5]RU[Chinese]PB[Ann [3k\\]]RE[B+R]\n;B[cg];W[])\n",
  );
});

test("a handicap game is saved under rules that give White nothing for it", () => {
  const game = playAll(Game.start({ size: 13, handicap: 4 }), "G7");
  const record = gameToRecord(game);
  expect(record.properties).toMatchObject({ RU: ["Tromp-Taylor"], HA: ["4"], PL: ["W"] });
  expect(gameFromSgf(writeSgf(record)).score()).toEqual(game.score());
});

test("and it is read back with the rules that it was played by, which no other program's record is", () => {
  const saved = "(;GM[1]FF[4]CA[UTF-8]AP[Hinoki:1]SZ[9]KM[0.5]RU[Tromp-Taylor]HA[2]AB[cg][gc]PL[W];W[ee])";
  expect(gameFromSgf(saved).rules).toEqual(Game.start().rules);
  expect(gameFromSgf(saved.replace("Hinoki", "Other")).rules).toEqual(RULE_SETS["tromp-taylor"]);
  for (const [name, rules] of Object.entries(RULE_SETS)) {
    expect(gameFromSgf(writeSgf(gameToRecord(Game.start({ handicap: 2, rules: name })))).rules).toEqual(
      rules,
    );
  }
});

test("any game reads back with the same moves, players, dead stones and score", () => {
  fc.assert(
    fc.property(smallGames, fc.stringMatching(/^[[\]\\;()a名]+$/), (game, white) => {
      const [stone] = game.position.stones("white");
      const dead = stone ? groupAt(game.position, stone) : [];
      const [root] = readSgf(writeSgf(gameToRecord(game, { white, dead })));
      const steps = mainLine(root);
      const last = steps.at(-1);
      expect(steps.flatMap((step) => step.warnings)).toEqual([]);
      expect(infoOf(root)).toEqual({ white });
      expect(last.game.moves).toEqual(game.moves);
      expect(last.game.rules.ko).toBe(game.rules.ko);
      expect(deadStonesOf(last)).toEqual(dead);
      expect(last.game.score(dead)).toEqual(game.score(dead));
    }),
    SEEDED,
  );
});
