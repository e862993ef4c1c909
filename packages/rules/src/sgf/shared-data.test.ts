import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findSharedData } from "../../../../tests/support/requirements.js";
import { readRecords } from "../files/index.js";
import { Game } from "../index.js";
import { commentOf, gameFromSgf, infoOf, mainLine, readSgf, writeSgf } from "./index.node.js";

const data = findSharedData();

function filesOf(folder: string) {
  if (!data) return [["nothing"]];
  const expected = JSON.parse(readFileSync(join(data, folder, "expected.json"), "utf8"));
  const names = readdirSync(join(data, folder)).filter((name) => name.endsWith(".sgf"));
  return names.map((name) => [name, readFileSync(join(data, folder, name)), expected[name]]);
}

function reportedFiles() {
  if (!data) return [["nothing"]];
  const expected = JSON.parse(readFileSync(join(data, "cases/expected.json"), "utf8"));
  const names = Object.keys(expected).filter((name) => expected[name].kind === "record-read");
  return names.map((name) => [name, readFileSync(join(data, "cases", name)), expected[name]]);
}

const under = (game, rules) =>
  game.moves.reduce(
    (next, { color, point }) => next.play(point, color),
    Game.start({ setup: game.start, komi: game.komi, handicap: game.handicap, rules }),
  );

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(key, value)]));

const withoutCharset = (roots) =>
  roots.map(({ properties: { CA, ...rest }, children }) => ({ rest, children }));

function survivesWriting(roots) {
  expect(withoutCharset(readSgf(Buffer.from(writeSgf(roots))))).toEqual(withoutCharset(roots));
  return true;
}

/** How to find each field of an expected.json. */
const FIELDS = {
  width: ({ game }) => game.position.width,
  height: ({ game }) => game.position.height,
  size: ({ game }) => game.position.width,
  games: ({ roots }) => roots.length,
  moves: ({ game }) => game.moveNumber,
  passes: ({ game }) => game.moves.filter(({ point }) => point === "pass").length,
  black: ({ game }) => game.position.stones("black"),
  white: ({ game }) => game.position.stones("white"),
  komi: ({ game }) => game.komi,
  handicap: ({ game }) => game.handicap,
  roundTrip: ({ roots }) => survivesWriting(roots),
  text: ({ roots: [root] }, wanted) => {
    const { black: PB, white: PW } = infoOf(root);
    const texts = { PB, PW, rootComment: commentOf(root), firstMoveComment: commentOf(root.children[0]) };
    return mapValues(wanted, (key) => texts[key]);
  },
  result: ({ game, dead }, wanted) =>
    mapValues(wanted, (rules) => {
      const { margin } = under(game, rules).score(dead);
      return margin > 0 ? `B+${margin}` : `W+${-margin}`;
    }),
  points: ({ game, dead }, wanted) =>
    mapValues(wanted, (rules) => {
      const { black, white } = under(game, rules).score(dead);
      return { black, white };
    }),
  probe: ({ game }, { color, vertex, legalUnder }) => {
    const side = color === "B" ? "black" : "white";
    const isLegal = (name) => !under(game, { ko: name.replace(/Ko|Superko/, "") }).refusal(vertex, side);
    return {
      color,
      vertex,
      captures: game.force(vertex, side).captured,
      legalUnder: mapValues(legalUnder, isLegal),
    };
  },
};

describe.skipIf(!data)("real records", () => {
  test.each([...filesOf("sgf"), ...filesOf("cases"), ...reportedFiles()])(
    "%s",
    async (name, bytes, fields) => {
      const { shows, confirmedBy, disagree, kind, why, seki, dead, blameless, ...expected } = fields;
      const roots = await readRecords(bytes);
      if (name.endsWith(".sgf")) expect(readSgf(bytes)).toEqual(roots);
      const found = { roots, game: gameFromSgf(roots[0]), dead };
      expect(mapValues(expected, (key, wanted) => FIELDS[key](found, wanted))).toEqual(expected);
      expect(mainLine(roots[0]).flatMap((step) => step.warnings)).toEqual([]);
      expect(writeSgf(roots)).not.toContain("\ufffd");
      survivesWriting(roots);
    },
  );
});
