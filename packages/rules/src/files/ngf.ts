// WBaduk's NGF: a detail on each of the first lines, in a fixed order, then a line for each move.
import { assume } from "../sgf/assumptions.js";
import type { SgfNode } from "../sgf/node.js";
import {
  linesOf,
  sgfDate,
  sgfPoint,
  Transcript,
  unreadable,
  type Letter,
  type NodeCount,
} from "./transcript.js";

/** Where each detail stands, counted from the size. In older files each of these lines begins with "GI". */
const LAYOUT = {
  title: -1,
  white: 1,
  black: 2,
  place: 3,
  handicap: 4,
  komi: 6,
  date: 7,
  result: 9,
  moves: 10,
};
const OLD_LAYOUT = { title: -6, white: -5, black: -4, place: -3, handicap: 1, komi: 3, date: -1, moves: 4 };

/** Two letters of move number, the color, then column and row with B for the first. "AA" is a pass. */
const MOVE = /^PM..([BW])([A-Z])([A-Z])/;

/** The result is a sentence in English, Korean, Chinese or Japanese. */
function resultOf(text: string): string | undefined {
  const [named, black] = /(black|[흑黑黒])|white|[백白]/i.exec(text) ?? [];
  if (!named) return /draw|무승부|和棋|持碁/i.test(text) ? "0" : undefined;
  const winner = !black === /lose|lost|[패负負]/i.test(text) ? "B" : "W";
  if (/resign|불계|기권|中[盘盤押]/i.test(text)) return `${winner}+R`;
  if (/time|시간|[时時]/i.test(text)) return `${winner}+T`;
  const points = Number(/\d+(\.\d+)?/.exec(text)?.[0] ?? 0) + (/half|반집|집반|半/i.test(text) ? 0.5 : 0);
  return `${winner}+${points || ""}`;
}

/** "Ann  4K*" has a star for a settled rank, and "DP" is a professional's dan. */
function playerOf(letter: Letter, text = ""): object {
  const [, name = text, rank] = /^(.*\S)\s+(\d+(?:[KDP]|DP)|\S{1,2}[段级級단급])\*?$/i.exec(text) ?? [];
  return { [`P${letter}`]: name, [`${letter}R`]: rank?.toLowerCase().replace("dp", "p") };
}

export function readNgf(text: string, tally: NodeCount): SgfNode[] {
  const lines = linesOf(text);
  // A title can be a number too, but then the size follows it.
  const sizeAt = lines.findIndex(
    ({ text }, at) =>
      /^GI\d\d?$/.test(text) || (/^\d\d?$/.test(text) && !/^\d\d?$/.test(lines[at + 1]?.text ?? "")),
  );
  const start = lines[sizeAt];
  if (!start) throw unreadable(lines.find(({ text }) => MOVE.test(text)) ?? lines[0]!);
  const isOld = start.text.startsWith("GI");
  const layout: Partial<typeof LAYOUT> = isOld ? OLD_LAYOUT : LAYOUT;
  const detail = (name: keyof typeof LAYOUT): string | undefined =>
    lines[sizeAt + layout[name]!]?.text.slice(isOld ? 2 : 0);
  const size = Number(start.text.replace("GI", ""));
  const handicap = Number(detail("handicap"));
  const komi = parseFloat(detail("komi") ?? "");
  const lastRemark = lines.findLast(({ text }) => text.startsWith("IDB["))?.text.replace(/^IDB\[\d*\]/, "");
  const game = new Transcript(
    {
      SZ: size,
      RU: "Korean",
      // An even game's komi leaves out its half point.
      KM: handicap === 0 && Number.isInteger(komi) ? komi + 0.5 : komi,
      ...playerOf("B", detail("black")),
      ...playerOf("W", detail("white")),
      RE: resultOf((isOld ? lastRemark : detail("result")) ?? ""),
      DT: sgfDate(detail("date")),
      EV: detail("title"),
      PC: detail("place"),
    },
    start,
    tally,
  );
  game.placeHandicap(handicap, size, lines[sizeAt + layout.handicap!] ?? start);
  const moves = lines.slice(sizeAt + 4).filter(({ text }) => /^PM[A-Z\d]{0,7}$/.test(text));
  for (const line of moves) {
    const [, color, x, y] = MOVE.exec(line.text) ?? [];
    if (!color) throw unreadable(line);
    const point = x === "A" && y === "A" ? "" : sgfPoint(x!.charCodeAt(0) - 66, y!.charCodeAt(0) - 66);
    game.play(color as Letter, point, line);
  }
  if (moves.length < Number(detail("moves"))) assume(game.root, "unfinished");
  return [game.root];
}
