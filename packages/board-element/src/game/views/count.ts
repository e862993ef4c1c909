import type { Color, Game, Point, Score } from "@hinoki-go/rules";
import type { Match } from "@hinoki-go/rules/match";
import { html, type TemplateResult } from "lit";
import { COLORS, type GameScene } from "./scene.js";

const scores = new WeakMap<Point[], Score>();

/** The score of a marking. It is asked for on every tick of the countdown, so it is kept. */
export function scoreOf(game: Game, dead: Point[]): Score {
  if (!scores.has(dead)) scores.set(dead, game.score(dead));
  return scores.get(dead) as Score;
}

/** The stones that are now marked dead or were counted so. Missing if there is no marking to show. */
export function deadStonesOf({ marking, result }: Match): Point[] | undefined {
  return marking?.fallback ? marking.dead : result?.count?.dead;
}

/** A margin for Black as a sentence, such as "White leads by 2.5 points." */
export function tellMargin(
  { text }: GameScene,
  margin: number,
  tell: (name: string, by: number) => string,
): string {
  return margin === 0 ? text.even : tell(text.colors[margin > 0 ? "black" : "white"], Math.abs(margin));
}

/** How each side's points add up. */
export function scoreTable({ match: { game }, text }: GameScene, dead: Point[]): TemplateResult {
  const score = scoreOf(game, dead);
  const { stones, territory, komi, total, title } = text.score;
  const row = (color: Color): TemplateResult => {
    const added = color === "white" ? game.komi : 0;
    const enclosed = score.territory[color].length;
    const figures = [score[color] - enclosed - added, enclosed, added || "", score[color]];
    return html`<tr>
      <th scope="row">
        <i class="chip ${color}"></i><span class="visually-hidden">${text.colors[color]}</span>
      </th>
      ${figures.map((figure) => html`<td>${figure.toLocaleString(text.locale)}</td>`)}
    </tr>`;
  };
  return html`<table class="score" aria-label=${title}>
    <tr>
      <td></td>
      ${[stones, territory, komi, total].map((heading) => html`<th scope="col">${heading}</th>`)}
    </tr>
    ${COLORS.map(row)}
  </table>`;
}
