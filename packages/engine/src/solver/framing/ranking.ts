import { parsePoint, passAlive, type Chain, type Color, type Point, type Position } from "@hinoki-go/rules";
import { openBoard } from "./open-board.js";
import { blacksShare, chainsAt } from "./target.js";

/** What a chain counts for if it has a liberty on the open board. */
const OPEN = 0.3;
/** A group counts for less, the more liberties it has beyond these. */
const CRAMPED = 11;
/** How many times more a side counts, if all the empty board is nearer to the other. */
const INNER = 6;
/** A group this near to the action is part of it. */
const NEAR = 2;
/** A chain that counts for less than this share of the likeliest is not what the problem is about. */
const PLAUSIBLE = 0.25;

/** What a record gives away about its problem, short of marking a group. */
export interface Clues {
  /** The side whose life is in question. */
  readonly defender?: Color | undefined;
  /** Where the action is. */
  readonly near?: Point | undefined;
}

/** The chain, and those that are linked to it by common liberties. */
function groupOf(first: Chain, fellows: readonly Chain[]): Chain[] {
  const group = new Set([first]);
  for (const { liberties } of group) {
    for (const fellow of fellows)
      if (fellow.liberties.some((point) => liberties.includes(point))) group.add(fellow);
  }
  return [...group];
}

function nearness(position: Position, stones: readonly Point[], near: Point): number {
  const from = parsePoint(near, position);
  const gaps = stones
    .map((stone) => parsePoint(stone, position))
    .map(({ x, y }) => Math.abs(x - from.x) + Math.abs(y - from.y));
  return 1 / (1 + Math.max(0, Math.min(...gaps) - NEAR) ** 2);
}

/**
 * A stone of each chain, of either color, that an unmarked problem may be about. The likeliest come first: the large
 * chains of large groups that are shut in.
 */
export function rankTargets(position: Position, { defender, near }: Clues = {}): Point[] {
  if (!position.stones("black").length || !position.stones("white").length) return [];
  const alive = new Set(passAlive(position));
  const lead = blacksShare(position);
  const colors = defender ? [defender] : (["black", "white"] as const);
  const ranked = colors
    .flatMap((color) => {
      const open = openBoard(position, color === "black" ? "white" : "black");
      const isOpen = ({ liberties }: Chain): boolean => liberties.some((point) => open.has(point));
      const chains = chainsAt(position, position.stones(color));
      const inner = 1 + (INNER - 1) * Math.max(0, color === "black" ? -lead : lead) ** 2;
      return chains.map((chain) => {
        const { stones } = chain;
        const fellows = groupOf(
          chain,
          chains.filter((other) => isOpen(other) === isOpen(chain)),
        );
        const group = fellows.flatMap((fellow) => fellow.stones);
        const air = new Set(fellows.flatMap(({ liberties }) => liberties)).size;
        const danger = (isOpen(chain) || alive.has(stones[0]!) ? OPEN : 1) * Math.min(1, CRAMPED / air) ** 2;
        const place = near ? nearness(position, group, near) : 1;
        return { target: stones[0]!, weight: (group.length + stones.length) * danger * inner * place };
      });
    })
    .sort((a, b) => b.weight - a.weight);
  return ranked.filter(({ weight }) => weight >= PLAUSIBLE * ranked[0]!.weight).map(({ target }) => target);
}
