// Written against the first release, from its README. Add to it; change nothing that it expects.
import assert from "node:assert/strict";
import * as rules from "@hinoki-go/rules";
import * as matches from "@hinoki-go/rules/match";
import * as sgf from "@hinoki-go/rules/sgf";

const { Game, Position } = rules;
const is = assert.deepEqual;
const pick = (object, ...keys) => keys.map((key) => object[key]);

// Games
const game = Game.start({ size: 9 }).play("A2").play("A1").play("B1");
is(
  [game.captured, game.refusal("A1"), game.refusal("A2"), game.score().margin],
  [["A1"], "suicide", "occupied", 73.5],
);
is(pick(game, "toPlay", "moveNumber", "komi", "handicap"), ["white", 3, 7.5, 0]);
is(
  [game.lastMove, game.captures],
  [
    { color: "black", point: "B1" },
    { black: 1, white: 0 },
  ],
);
is(game.rules, { scoring: "area", ko: "positional", suicide: false, handicapCompensation: "none" });
is(game.previous.position.stones("white"), ["A1"]);
assert.throws(() => game.play("A1"), {
  name: "IllegalMoveError",
  reason: "suicide",
  move: { color: "white", point: "A1" },
});
assert.throws(() => game.play("K1"), RangeError);
const ko = Game.start({ setup: Position.fromDiagram("X O . O\n. X O .") }).play("C2");
is([ko.barredPoints(), ko.refusal("B2"), ko.force("B2").captured], [["B2"], "ko", ["C2"]]);
const marginUnder = (name) => Game.start({ size: 9, handicap: 3, rules: name }).score().margin;
is(
  ["chinese", "aga", "tromp-taylor", "japanese", "korean", "new-zealand", "ing"].map(marginUnder),
  [77.5, 78.5, 80.5, 77.5, 77.5, 80.5, 77.5],
);

// Positions and points
const position = Position.fromDiagram(`
  . X . X O
  X X X X O
  O O O O .`);
is([position.chain("E3").liberties, rules.passAlive(position).length], [["E1"], 6]);
is(position.toString(), ". X . X O\nX X X X O\nO O O O .");
is(rules.enclosedTerritory(position), { black: ["A3", "C3"], white: ["E1"] });
is(rules.groupAt(position, "E3"), ["A1", "B1", "C1", "D1", "E2", "E3"]);
const size = { width: 19, height: 19 };
is(
  [rules.parsePoint("J4", size), rules.formatPoint(8, 15, size), rules.isPoint("I4", size)],
  [{ x: 8, y: 15 }, "J4", false],
);
is([rules.handicapPoints(19, 3), rules.maxHandicap(9), rules.MAX_SIZE], [["D4", "D16", "Q16"], 5, 25]);

// SGF
const text = sgf.writeSgf(sgf.gameToRecord(game, { black: "Ann", white: "Bo" }));
is(text, "(;GM[1]FF[4]CA[UTF-8]AP[Hinoki:1]SZ[9]KM[7.5]RU[Chinese]PB[Ann]PW[Bo]\n;B[ah];W[ai];B[bi])\n");
assert.ok(sgf.gameFromSgf(text).position.equals(game.position));
is(sgf.infoOf(sgf.readSgfText(text)[0]), { black: "Ann", white: "Bo" });
is(sgf.gameToRecord(Game.start({ handicap: 2 })).properties.RU, ["Tromp-Taylor"]);

const [root] = sgf.readSgf("(;SZ[9];B[ee](;W[ce]C[Calm.]TR[ee]LB[aa:A]TW[ee])(;W[ee]))");
const fork = sgf.nextStep(sgf.firstStep(root));
const calm = sgf.nextStep(fork);
is(
  [sgf.commentOf(calm.node), calm.move, calm.depth, calm.parent === fork],
  ["Calm.", { color: "white", point: "C5" }, 2, true],
);
is(sgf.marksOf(calm.node, calm.game.position), [
  { point: "E5", type: "triangle" },
  { point: "A9", type: "label", text: "A" },
]);
is([sgf.deadStonesOf(calm), sgf.pointsOf(calm.node, "TR", calm.game.position)], [["E5"], ["E5"]]);
is(sgf.nextStep(fork, 1).warnings, [{ code: "occupied", line: 1, detail: "E5" }]);
is([sgf.mainLine(root).length, sgf.fromSgfPoint("pd", size), sgf.toSgfPoint("Q16", size)], [3, "Q16", "pd"]);
// Nodes are plain, and may be changed.
root.properties.KM = ["6.5"];
root.children[0].children.pop();
is(sgf.writeSgf(root), "(;SZ[9]KM[6.5]\n;B[ee];W[ce]C[Calm.]TR[ee]LB[aa:A]TW[ee])\n");
is(
  ["375", "6,5", ""].map((komi) => sgf.gameFromSgf(`(;KM[${komi}])`).komi),
  [7.5, 6.5, 0],
);
assert.throws(() => sgf.readSgf("(;\nC[oops"), {
  name: "SgfError",
  code: "unclosed-value",
  line: 2,
  detail: "C",
});
assert.throws(
  () => sgf.gameFromSgf("(;SZ[9];B[pd])"),
  (error) => error instanceof sgf.SgfError && error.code === "bad-point",
);

// Bytes are read at once, whether or not they name their charset.
for (const [hex, charset, comment] of [
  ["8c63b9e6b0a2c7cf", "CA[EUC-KR]", "똠방각하"],
  ["936269679420352080", "CA[ISO-8859-1]", "“big” 5 €"],
  ["8d9582cc8b6c8ce982c692e890ce82cc955c", "", "黒の詰碁と定石の表"],
  ["badac6e5d6d0c5cccaa4", "", "黑棋中盘胜"],
  ["4afc7267656e204dfc6c6c6572", "", "Jürgen Müller"],
]) {
  const bytes = Buffer.concat([
    Buffer.from(`(;${charset}C[`),
    Buffer.from(hex, "hex"),
    Buffer.from("];B[pd])"),
  ]);
  is(
    [sgf.commentOf(sgf.readSgf(bytes)[0]), sgf.decodeSgf(bytes)],
    [comment, `(;${charset}C[${comment}];B[pd])`],
  );
  is(sgf.gameFromSgf(Uint8Array.from(bytes).buffer).lastMove.point, "Q16");
}

// Matches
const { decide, evolve, foldMatch, startMatch, timeLeft } = matches;
const time = { type: "clock", minutes: 10, increment: 5 };
let match = foldMatch(startMatch({ size: 9, komi: 7.5, handicap: 0, time, kind: "friendly" }, 0));
const send = (command, at) => (match = decide(match, command, at).events.reduce(evolve, match));
send({ type: "play", color: "black", point: "E5" }, 2000);
is([timeLeft(match, "black", 2000), matches.waitingFor(match)], [603000, ["white"]]);
is(decide(match, { type: "play", color: "black", point: "C3" }, 3000).refusal, "not-your-turn");
is(matches.nextDeadline(match), { at: 602500, kind: "time" });
send({ type: "play", color: "white", point: "pass" }, 3000);
send({ type: "play", color: "black", point: "pass" }, 4000);
is(matches.nextDeadline(match), { at: 19000, kind: "proposals" });
for (const type of ["propose", "confirm"])
  for (const color of ["black", "white"]) send({ type, color, dead: [] }, 5000);
is(pick(match.result, "winner", "reason", "rated"), ["black", "count", false]);
is(sgf.infoOf(matches.matchToRecord(match)), {
  result: "B+73.5",
  date: "1970-01-01",
  time: "600",
  overtime: "5 fischer",
});

console.log("as promised");
