import { COLORS, opponent, type Color } from "./color.js";
import { sortPoints, type Point } from "./point.js";
import type { Position } from "./position.js";
import { regions } from "./region.js";
import type { Rules } from "./rule-sets.js";
import { eyesInSeki } from "./seki.js";

export interface Score {
  readonly black: number;
  /** With komi and any compensation for the handicap. */
  readonly white: number;
  /** Black's lead: negative when White wins. */
  readonly margin: number;
  /** The empty points that each side gets, those under dead stones included. */
  readonly territory: Record<Color, Point[]>;
}

/** The empty points that reach stones of only one color. */
export function enclosedTerritory(position: Position): Record<Color, Point[]> {
  const territory: Record<Color, Point[]> = { black: [], white: [] };
  for (const { points, border } of regions(position, (point) => !position.at(point))) {
    const [owner, rival] = new Set([...border].map((point) => position.at(point)));
    if (owner && !rival) territory[owner].push(...points);
  }
  return { black: sortPoints(territory.black), white: sortPoints(territory.white) };
}

/** What scoring reads of a game. */
interface Scored {
  position: Position;
  captures: Readonly<Record<Color, number>>;
  komi: number;
  handicap: number;
  rules: Rules;
}

/** The points that White gets for Black's handicap stones, beside komi. */
export function handicapCompensation({ handicap, rules }: Pick<Scored, "handicap" | "rules">): number {
  if (handicap < 2 || rules.handicapCompensation === "none") return 0;
  return rules.handicapCompensation === "per-stone" ? handicap : handicap - 1;
}

export function scoreGame(game: Scored, dead: Iterable<Point>): Score {
  const living = game.position.edit({ empty: dead });
  const territory = enclosedTerritory(living);
  const byArea = game.rules.scoring === "area";
  if (!byArea) {
    const seki = eyesInSeki(living, territory);
    for (const color of COLORS) territory[color] = territory[color].filter((point) => !seki.has(point));
  }
  const prisoners = (color: Color): number =>
    game.captures[color] +
    game.position.stones(opponent(color)).length -
    living.stones(opponent(color)).length;
  const points = (color: Color): number =>
    territory[color].length + (byArea ? living.stones(color).length : prisoners(color));
  const black = points("black");
  const white = points("white") + game.komi + handicapCompensation(game);
  return { black, white, margin: black - white, territory };
}
