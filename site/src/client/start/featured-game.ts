import { Position, type Color } from "@hinoki-go/rules";
import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Happening } from "../../api/games.js";
import { startText } from "../../language/en/start.js";
import { translate } from "../language.js";
import { nameAndRank } from "../standing/player-name.js";

function positionOf(picture: string, size: number): Position {
  const rows = picture.match(new RegExp(`.{${size}}`, "g")) ?? [];
  return Position.fromDiagram(rows.map((row) => [...row].join(" ")).join("\n"));
}

/** A running game as it stands, which leads to its page. */
export function featuredGame(game: NonNullable<Happening["game"]>): TemplateResult {
  const text = translate(startText);
  const { id, picture, lastMove, terms } = game;
  const side = (color: Color): TemplateResult =>
    html`<span class="side"><i class="stone ${color}"></i>${nameAndRank(game[color])}</span>`;
  return html`<a class="featured" href="/game/${id}">
    <div class="picture">
      <go-board
        inert
        quiet
        coordinates="false"
        .position=${guard([picture], () => positionOf(picture, terms.size))}
        .marks=${guard([lastMove], () => (lastMove ? [{ point: lastMove, type: "circle" }] : []))}
      ></go-board>
    </div>
    <span class="sides">${side("black")} ${side("white")}</span>
    <span class="watch">${text.watch(game.moves)}</span>
  </a>`;
}
