import { opponent, type Color } from "../color.js";
import type { Game } from "../game.js";
import { sortPoints, type Point } from "../point.js";
import { INFO_PROPERTIES, type GameInfo } from "./info.js";
import type { SgfNode } from "./node.js";
import { toSgfPoint } from "./points.js";
import { nameRules } from "./rule-names.js";

export interface RecordOptions extends GameInfo {
  /** For a game that was counted: its dead stones, even if there are none. The last node then shows the territory. */
  dead?: readonly Point[];
}

function letter(color: Color): string {
  return color === "black" ? "B" : "W";
}

function rootProperties(game: Game, info: GameInfo): SgfNode["properties"] {
  const { width, height } = game.start;
  const properties: SgfNode["properties"] = {
    GM: ["1"],
    FF: ["4"],
    CA: ["UTF-8"],
    AP: ["Hinoki:1"],
    SZ: [width === height ? `${width}` : `${width}:${height}`],
    KM: [`${game.komi}`],
    RU: [nameRules(game.rules, game.handicap)],
  };
  if (game.handicap > 1) properties.HA = [`${game.handicap}`];
  for (const [key, name] of Object.entries(INFO_PROPERTIES) as [keyof GameInfo, string][]) {
    const value = info[key];
    if (value) properties[name] = [value];
  }
  return properties;
}

/** A record of the game from its `start`, which reads back to the same position, rules and score. */
export function gameToRecord(game: Game, { dead, ...info }: RecordOptions = {}): SgfNode {
  const { start, position, moves } = game;
  const list = (node: SgfNode, name: string, points: Point[]): void => {
    if (points.length) node.properties[name] = points.map((point) => toSgfPoint(point, start));
  };
  const root: SgfNode = { properties: rootProperties(game, info), children: [] };
  list(root, "AB", start.stones("black"));
  list(root, "AW", start.stones("white"));
  const first = moves[0]?.color ?? game.toPlay;
  if (first === "white" || root.properties.AB || root.properties.AW) root.properties.PL = [letter(first)];

  let last = root;
  for (const { color, point } of moves) {
    const node = { properties: { [letter(color)]: [toSgfPoint(point, start)] }, children: [] };
    last.children.push(node);
    last = node;
  }
  if (dead) {
    const { territory } = game.score(dead);
    for (const color of ["black", "white"] as const) {
      const taken = dead.filter((point) => position.at(point) === opponent(color));
      const empty = territory[color].filter((point) => !position.at(point));
      list(last, `T${letter(color)}`, sortPoints(new Set([...empty, ...taken])));
    }
  }
  return root;
}
