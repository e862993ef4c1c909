// Pandanet's UGF, also named UGI: sections as in an INI file, with details in [Header] and moves in [Data].
import { assume } from "../sgf/assumptions.js";
import { SgfError } from "../sgf/error.js";
import type { SgfNode } from "../sgf/node.js";
import {
  linesOf,
  sgfDate,
  sgfPoint,
  splitAt,
  Transcript,
  unreadable,
  type Letter,
  type TextLine,
  type NodeCount,
} from "./transcript.js";

/** `x` and `y` count from 0, in the file's own direction. Whatever is off the board is a pass. */
type Locate = (x: number, y: number) => string;

/** The point, the color with the player's number in a pair, and the move number, which is 0 for a handicap stone. */
const MOVE = /^([A-Z])([A-Z]), ?([BW])\d*, ?(\d+)/;

const RULES: Record<string, string> = { JPN: "Japanese", CHN: "Chinese", KOR: "Korean" };

/** "B,7.50", or with C for a resignation, T for time and F for a forfeit. */
function resultOf([winner = "", how = ""]: string[]): string | undefined {
  if (!/^[BW]$/.test(winner)) return winner === "D" ? "0" : undefined;
  return `${winner}+${Number(how) > 0 ? Number(how) : how === "C" ? "R" : /^[TF]$/.test(how) ? how : ""}`;
}

function addComment(node: SgfNode | undefined, { text }: TextLine): void {
  if (node) node.properties.C = [node.properties.C ? `${node.properties.C[0]}\n${text}` : text];
}

/** Gives the nodes by move number. */
function readMoves(game: Transcript, lines: TextLine[], locate: Locate): SgfNode[] {
  const nodes = [game.root];
  const stones = { B: new Set<string>(), W: new Set<string>() };
  for (const line of lines) {
    // Some files have advertisements and markers among their moves.
    if (!line.text || /^([.#]|..,MK)/.test(line.text)) continue;
    const [, x, y, color, number] = MOVE.exec(line.text.toUpperCase()) ?? [];
    if (!color) {
      if (/^[A-Z]{2},/.test(line.text)) throw unreadable(line);
      continue;
    }
    const point = locate(x!.charCodeAt(0) - 65, y!.charCodeAt(0) - 65);
    if (Number(number) === 0 && game.last === game.root) stones[color as Letter].add(point);
    else {
      game.play(color as Letter, point, line);
      nodes.push(game.last);
    }
  }
  for (const [color, points] of Object.entries(stones)) {
    if (points.size) game.root.properties[`A${color}`] = [...points];
  }
  return nodes;
}

/** A commentator's words on a move stand from ".Text,NUMBER" to ".EndText". Diagrams (".Fig") are left out. */
function readCommentary(lines: TextLine[], nodes: SgfNode[]): void {
  let node: SgfNode | undefined;
  for (const line of lines) {
    if (/^\.(Text|EndText)/.test(line.text)) node = nodes[parseInt(line.text.slice(6))];
    else if (!line.text.startsWith(".#")) addComment(node, line);
  }
}

/** A review lists the game once more, with variations, and comments on those nodes. */
function readReview(game: Transcript, tree: TextLine[], comments: TextLine[], locate: Locate): void {
  const nodes = new Map<string | undefined, SgfNode>();
  const forks: SgfNode[] = [];
  game.last = game.root;
  for (const line of tree) {
    const [kind, id, color, x, y] = line.text.split(",");
    if (kind === "VARIATION") forks.push(game.last);
    if (kind === "VARIATIONEND") game.last = forks.pop() ?? game.last;
    if (kind !== "NODE") continue;
    const point = locate(Number(x) - 1, Number(y) - 1);
    const isHandicap = game.last.properties.AB?.includes(point);
    if (!isHandicap && (color === "1" || color === "2")) game.play(color === "1" ? "B" : "W", point, line);
    nodes.set(id, game.last);
  }
  for (const [head, ...lines] of splitAt(/^\.Comment,/, comments)) {
    for (const line of lines) addComment(nodes.get(head!.text.split(",")[1]), line);
  }
}

function readGame(lines: TextLine[], tally: NodeCount): SgfNode {
  const sections = splitAt(/^\[\w+\]$/, lines);
  const section = (name: string): TextLine[] | undefined =>
    sections.find(([head]) => head!.text.toLowerCase() === `[${name}]`)?.slice(1);
  const header = section("header")!;
  const detail = (name: string): string[] => {
    const line = header.find(({ text }) => text.slice(0, name.length + 1).toLowerCase() === `${name}=`);
    return (
      line?.text
        .slice(name.length + 1)
        .split(",")
        .map((part) => part.trim()) ?? []
    );
  };
  const sentence = (name: string): string => detail(name).filter(Boolean).join(", ");
  if (/^[1-9]/.test(sentence("crypt"))) throw new SgfError("encrypted", 1);
  const player = (letter: Letter): object => {
    const lower = letter.toLowerCase();
    const [name, rank] = [`player${lower}`, `${lower}memb1`].map(detail).find(([name]) => name) ?? [];
    return { [`P${letter}`]: name, [`${letter}R`]: rank };
  };
  const size = Number(sentence("size") || 19);
  const [handicap, ...komi] = detail("hdcp");
  const game = new Transcript(
    {
      SZ: sentence("size") || size,
      RU: RULES[sentence("rule")] ?? (sentence("rule") || RULES.JPN),
      HA: Number(handicap) > 1 ? handicap : undefined,
      KM: parseFloat(komi.join(".")),
      ...player("B"),
      ...player("W"),
      RE: resultOf(detail("winner")),
      DT: sgfDate(sentence("date")),
      EV: sentence("title"),
      PC: sentence("place"),
      CP: sentence("copyright"),
      GC: sentence("comment"),
    },
    lines[0]!,
    tally,
  );
  const countsFromBottom = sentence("coordinatetype").toUpperCase() === "IGS";
  const locate: Locate = (x, y) =>
    Math.min(x, y) >= 0 && Math.max(x, y) < size ? sgfPoint(x, countsFromBottom ? size - 1 - y : y) : "";
  const moves = section("data");
  if (!moves) assume(game.root, "unfinished");
  readCommentary(section("figure") ?? [], readMoves(game, moves ?? [], locate));
  readReview(game, section("reviewnode") ?? [], section("reviewcomment") ?? [], locate);
  return game.root;
}

export function readUgf(text: string, tally: NodeCount): SgfNode[] {
  const games = splitAt(/^\[Header\]$/i, linesOf(text)).map((game) => readGame(game, tally));
  if (!games.length) throw new SgfError("no-record", 1);
  return games;
}
