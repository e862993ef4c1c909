// What the readers of GIB, NGF and UGF share. All three list a game line by line, and become SGF's nodes.
import { handicapPoints } from "../handicap.js";
import { MAX_NODES, SgfError } from "../sgf/error.js";
import { ReadNode, type SgfNode } from "../sgf/node.js";
import { toSgfPoint } from "../sgf/points.js";

/** The nodes that one file or archive has given so far. */
export interface NodeCount {
  nodes: number;
}

export interface TextLine {
  readonly text: string;
  /** Counted from 1. */
  readonly number: number;
}

export type Letter = "B" | "W";

/** Far more than 32 MB of real games have. A file of bare line breaks would otherwise take 2 GB. */
const MOST_LINES = 4_000_000;
/** No real line comes near this. Cutting there bounds the work of every pattern that reads one. */
const LONGEST_LINE = 2000;
/** As much as a real game costs to read, which limits a file of empty games. */
const NODES_PER_GAME = 200;

/** The lines without the space around them, or the marks that a mail has quoted them with. */
export function linesOf(text: string): TextLine[] {
  const lines = text.split(/\r*\n|\r/, MOST_LINES + 1);
  if (lines.length > MOST_LINES) throw new SgfError("too-large", 1);
  return lines.map((line, index) => ({
    text: line
      .slice(0, LONGEST_LINE)
      .replace(/^[>\s]+|\u200b/g, "")
      .trimEnd(),
    number: index + 1,
  }));
}

/** The runs of lines that each begin with a match of `start`. */
export function splitAt(start: RegExp, lines: TextLine[]): TextLine[][] {
  const runs: TextLine[][] = [];
  for (const line of lines) {
    if (start.test(line.text)) runs.push([]);
    runs.at(-1)?.push(line);
  }
  return runs;
}

export function unreadable({ text, number }: TextLine): SgfError {
  return new SgfError("unexpected-character", number, text);
}

/** `x` counts from the left and `y` from the top, both from 0. Replaying finds a point that is not on the board. */
export function sgfPoint(x: number, y: number): string {
  return Math.min(x, y) >= 0 && Math.max(x, y) < 26 ? String.fromCharCode(97 + x, 97 + y) : `${x},${y}`;
}

/** "2024-05-06", from "2024- 5- 6-19-30", "2024/05/06", "20240506" or "2024年5月6日". */
export function sgfDate(text = ""): string | undefined {
  const [, ...parts] =
    /(\d{4})(\d\d)(\d\d)/.exec(text) ?? /(\d{4})\D{1,2}(\d\d?)\D{1,2}(\d\d?)/.exec(text) ?? [];
  return parts.map((part) => part.padStart(2, "0")).join("-") || undefined;
}

/** A record that is written down node by node. */
export class Transcript {
  readonly root: SgfNode;
  last: SgfNode;

  /** Empty details are left out. */
  constructor(
    details: Record<string, string | number | undefined>,
    start: TextLine,
    private readonly tally: NodeCount,
  ) {
    const entries = Object.entries({ GM: 1, FF: 4, CA: "UTF-8", ...details })
      .map(([name, value]): [string, string[]] => [name, [`${value ?? ""}`.trim()]])
      .filter(([, [value]]) => value && value !== "NaN");
    this.root = this.last = new ReadNode(Object.fromEntries(entries), [], start.number);
    this.count(NODES_PER_GAME);
  }

  /** Tygem and WBaduk do not list the stones, and place them as GTP does. */
  placeHandicap(count: number, size: number, line: TextLine): void {
    if (!(count > 1)) return;
    const board = { width: size, height: size };
    try {
      this.root.properties.AB = handicapPoints(board, count).map((point) => toSgfPoint(point, board));
    } catch {
      throw unreadable(line);
    }
    this.root.properties.HA = [`${count}`];
  }

  /** Plays a move after the last, or follows it if it is there already. A pass is "". */
  play(color: Letter, point: string, line: TextLine): void {
    const { children } = this.last;
    const known = children.find(({ properties }) => properties[color]?.[0] === point);
    this.last = known ?? new ReadNode({ [color]: [point] }, [], line.number);
    if (!known) children.push(this.last);
    this.count(1);
  }

  private count(nodes: number): void {
    if ((this.tally.nodes += nodes) > MAX_NODES) throw new SgfError("too-large", 1);
  }
}
