import { DELETED_NAME } from "@hinoki-go/rules/match";
import { html, type TemplateResult } from "lit";
import type { Player } from "../../api/players.js";
import { playerNameText } from "../../language/en/standing.js";
import { translate } from "../language.js";

export const playerPath = (name: string): string => `/players/${encodeURIComponent(name)}`;

export function displayName(name: string): string {
  return name === DELETED_NAME ? translate(playerNameText).deleted : name;
}

/** `bdi` keeps a name written from right to left from drawing its rank in front of it. */
export function nameAndRank({ name, rank }: Pick<Player, "name" | "rank">): TemplateResult {
  return html`<span
    ><b><bdi>${displayName(name)}</bdi></b> <span class="muted">${rank}</span></span
  >`;
}
