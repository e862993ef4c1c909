// Tygem's GIB: details as `\[NAME=value\]` from `\HS` to `\HE`, then moves from `\GS` to `\GE`.
import { assume } from "../sgf/assumptions.js";
import type { SgfNode } from "../sgf/node.js";
import {
  linesOf,
  sgfDate,
  sgfPoint,
  splitAt,
  Transcript,
  unreadable,
  type TextLine,
  type NodeCount,
} from "./transcript.js";

/** By GRLT. A count's margin follows. */
const RESULTS: Record<string, string> = { 0: "B+", 1: "W+", 3: "B+R", 4: "W+R", 7: "B+T", 8: "W+T" };

/** The details by name. Those that end in INFO, INFOMAIN or INFOSUB are lists of further ones, and so is GAMETAG. */
function detailsOf(lines: TextLine[]): Map<string, string> {
  const details = new Map<string, string>();
  for (const { text } of lines) {
    const [, name = "", value = ""] = /^\\\[(\w+)=(.*?)(\\\])?$/.exec(text) ?? [];
    if (value) details.set(name, value);
    const list = name === "GAMETAG" ? /\b([A-Z])([-\d][^,]*)/g : /INFO/.test(name) && /\b([A-Z]+):([^,]+)/g;
    for (const [, key, part] of list ? value.matchAll(list) : []) details.set(key!, part!);
  }
  return details;
}

/** Levels count from 18 kyu, and go on through the amateurs' dan to the professionals'. */
function rankOf(level = ""): string | undefined {
  if (!/^\d+$/.test(level)) return undefined;
  return +level < 18 ? `${18 - +level}k` : +level < 27 ? `${+level - 17}d` : `${+level - 26}p`;
}

function readGame(lines: TextLine[], tally: NodeCount): SgfNode {
  const details = detailsOf(lines);
  const detail = (...names: string[]): string | undefined =>
    names.map((name) => details.get(name)).find(Boolean);
  const tenths = (...names: string[]): number => Number(detail(...names)) / 10;
  const player = (color: "BLACK" | "WHITE"): object => {
    const letter = color[0];
    const full = detail(`GAME${color}NAME`, `${letter}ID`, `${letter}NICK`) ?? "";
    const [, name = full, rank = rankOf(detail(`${letter}LV`))] = /^(.*)\((\d[^()]*)\)\s*$/.exec(full) ?? [];
    return { [`P${letter}`]: name, [`${letter}R`]: rank };
  };
  const size = Number(detail("LINE") ?? 19);
  const result = RESULTS[parseInt(detail("GRLT", "W") ?? "")];
  const game = new Transcript(
    {
      SZ: size,
      RU: "Korean",
      KM: tenths("GONGJE", "GAMEGONGJE", "G"),
      ...player("BLACK"),
      ...player("WHITE"),
      RE: result?.endsWith("+") ? result + (tenths("ZIPSU", "GAMEZIPSU", "Z") || "") : result,
      DT: sgfDate(detail("GDATE", "C", "GAMEDATE")),
      EV: detail("GAMENAME", "GNAME"),
      PC: detail("GAMEPLACE", "GPLC"),
      TM: parseInt(detail("GTIME") ?? ""),
      GC: detail("GAMECOMMENT", "GCMT"),
    },
    lines[0]!,
    tally,
  );
  for (const line of lines) {
    const [command, ...words] = line.text.split(/\s+/);
    // A commentator's diagrams may follow, with moves of their own.
    if (command === "\\GE") return game.root;
    if (command === "INI") game.placeHandicap(Number(words[2]), size, line);
    if (command === "SKI") game.play(game.last.properties.B || game.last.properties.AB ? "W" : "B", "", line);
    if (command !== "STO") continue;
    const [, color, x, y] = /^\S+ \S+ ([12]) (\d+) (\d+)/.exec(words.join(" ")) ?? [];
    if (!color) throw unreadable(line);
    game.play(color === "1" ? "B" : "W", sgfPoint(Number(x), Number(y)), line);
  }
  assume(game.root, "unfinished");
  return game.root;
}

export function readGib(text: string, tally: NodeCount): SgfNode[] {
  const lines = linesOf(text);
  const games = splitAt(/^\\HS$/, lines);
  return (games.length ? games : [lines]).map((game) => readGame(game, tally));
}
