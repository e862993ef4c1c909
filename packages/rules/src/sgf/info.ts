import { gameValue, type SgfNode } from "./node.js";

/** What a record says about its game, as text. */
export interface GameInfo {
  black?: string;
  white?: string;
  blackRank?: string;
  whiteRank?: string;
  /** As SGF has it: "B+3.5", "W+R" (resigned), "B+T" (time), "W+F" (forfeit), "0" (draw) or "Void". */
  result?: string;
  /** As SGF has it: "2024-05-31". */
  date?: string;
  name?: string;
  event?: string;
  round?: string;
  place?: string;
  /** Each side's main time, in seconds. */
  time?: string;
  overtime?: string;
}

export const INFO_PROPERTIES: Record<keyof GameInfo, string> = {
  black: "PB",
  blackRank: "BR",
  white: "PW",
  whiteRank: "WR",
  result: "RE",
  date: "DT",
  name: "GN",
  event: "EV",
  round: "RO",
  place: "PC",
  time: "TM",
  overtime: "OT",
};

/** Cyberoro and the Nihon Ki-in have names of their own. Elsewhere TE marks a good move. */
const DIALECT: Partial<Record<keyof GameInfo, string>> = { event: "TE", date: "RD" };

/** The players, result and so on. What the record does not say is left out. */
export function infoOf(root: SgfNode): GameInfo {
  const info: GameInfo = {};
  for (const [key, name] of Object.entries(INFO_PROPERTIES) as [keyof GameInfo, string][]) {
    const dialect = root.properties[DIALECT[key] ?? name]?.find((value) => value.trim().length > 1);
    const value = gameValue(root, name) ?? dialect?.trim();
    if (value) info[key] = value;
  }
  return info;
}
