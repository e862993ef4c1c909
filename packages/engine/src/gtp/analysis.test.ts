import { PassThrough } from "node:stream";
import { afterAll, expect, test, vi } from "vitest";
import { createEngine } from "../index.js";
import { converse } from "./answer.js";
import { Session } from "./session.js";

const engine = await createEngine({ workers: 1 });
afterAll(() => engine.dispose());

/** Black has a wall on the fourth of seven rows, and all above it. */
const BLACK_AHEAD = `boardsize 5 7\nkomi 0.5\nset_free_handicap A4 B4 C4 D4 E4 C6\n`;

function startController() {
  const input = new PassThrough({ encoding: "utf8" });
  const session = new Session(engine, { moveOptions: { playouts: 60, resign: false }, ponders: false });
  let output = "";
  const ended = converse(session, input, (text) => (output += text));
  return {
    session,
    /** Sends text, and gives all that comes until it matches. */
    async ask(text, until) {
      output = "";
      input.write(text);
      await vi.waitFor(() => expect(output).toMatch(until), { timeout: 60_000 });
      return output;
    },
    end: () => (input.end(), ended.then(() => output)),
  };
}

const lastInfo = (output) => output.split("\n").findLast((line) => line.startsWith("info "));

test("lz-analyze streams whole numbers for the side asked, until any command", async () => {
  const { ask, end } = startController();
  const output = await ask(`${BLACK_AHEAD}7 lz-analyze W 1\n`, /=7\n(info .*\n){3}/);
  const move = String.raw`info move \w+ visits \d+ winrate \d+ prior \d+ lcb \d+ order \d+ pv( \w+)+?`;
  expect(lastInfo(output)).toMatch(new RegExp(`^${move}( ${move})*$`));
  expect(Number(/winrate (\d+)/.exec(lastInfo(output))[1])).toBeLessThan(2000);
  expect(await ask("8 name\n", /=8 Hinoki\n\n/)).toMatch(/^(info .*\n)*\n=8 Hinoki\n\n$/);
  await end();
});

test("kata-analyze gives the lead, and the ownership from the top left, until an empty line", async () => {
  const { ask, end } = startController();
  const command = "kata-analyze w interval 1 maxmoves 2 ownership true rootInfo true pvVisits true";
  const line = lastInfo(await ask(`${BLACK_AHEAD}${command}\n`, /order 1 .*\n/));
  expect(line.match(/info move/g)).toHaveLength(2);
  expect(line).toMatch(/winrate 0\.\d+ scoreMean -\d.* rootInfo visits \d+ winrate 0\.\d+ .* ownership/);
  const ownership = line.split(" ownership ")[1].split(" ").map(Number);
  expect(ownership).toHaveLength(35);
  expect(Math.max(...ownership.slice(0, 20))).toBeLessThan(-0.5);
  await ask("\n", /(^|\n)\n$/);
  await end();
});

test("allow and avoid narrow the moves", async () => {
  const { ask, end } = startController();
  const line = lastInfo(await ask("boardsize 9\nlz-analyze 1 allow b A1,b2 1 avoid b A1 1\n", /info .*\n/));
  expect(line.match(/move \w+/g)).toEqual(["move B2"]);
  expect(await end()).toMatch(/\n\n$/);
});

test.each(["lz", "kata"])("%s-genmove_analyze is not cut short, and plays its move", async (dialect) => {
  const { ask, end, session } = startController();
  const output = await ask(`boardsize 9\n${dialect}-genmove_analyze b 1\nname\n`, /Hinoki/);
  const [, point] = /^= \n\n=\n(?:info .*\n)+play (\w+)\n\n= Hinoki\n\n$/.exec(output);
  expect(session.game.lastMove).toEqual({ color: "black", point });
  expect(lastInfo(output)).toMatch(`info move ${point} `);
  await end();
});

test("a bad request is refused, and an analysis that is stopped at once still has its answer", async () => {
  const { ask, end } = startController();
  expect(
    await ask("lz-analyze ownership true\nlz-analyze avoid b Z99 1\nlz-analyze\nname\n", /Hinoki/),
  ).toMatch(/^\? syntax error: .*"ownership"\n\n\? syntax error: .*"Z99"\n\n=\n\n= Hinoki\n\n$/);
  await end();
});
