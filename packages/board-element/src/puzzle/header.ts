import { html, nothing, type TemplateResult } from "lit";
import type { PuzzleText } from "../language/en/puzzle.js";
import type { PuzzleJudge } from "./judge.js";
import type { PuzzleSource } from "./source.js";

/** What says which puzzle is shown. */
export type PuzzleName = Partial<Pick<PuzzleSource, "id" | "date" | "author">>;

function levelView(level: number, text: PuzzleText): TemplateResult {
  const pips = [1, 2, 3, 4, 5].map((pip) => html`<i class=${pip <= level ? "on" : ""}></i>`);
  return html`<span class="level" role="img" aria-label=${text.level(level)} title=${text.level(level)}
    >${pips}</span
  >`;
}

/** The task, under the puzzle's name and level. */
export function headerView(
  source: PuzzleName,
  judge: PuzzleJudge | undefined,
  text: PuzzleText,
  language: string,
): TemplateResult {
  const { id, date, author } = source;
  const day =
    date && new Date(date).toLocaleDateString(language, { day: "numeric", month: "long", timeZone: "UTC" });
  const color = judge?.start.toPlay;
  const task = color && (judge.goal ? text.task[judge.goal] : text.toPlay)(color);
  return html`<header>
    ${
      id && judge
        ? html`<p class="caption muted" part="caption">
            <span>${day ? `${text.daily} · ${day}` : text.numbered(id)}</span>${levelView(parseInt(id), text)}
          </p>`
        : (author?.pager(text) ?? nothing)
    }
    ${task ? html`<h2 part="title"><go-stone color=${color} aria-hidden="true"></go-stone>${task}</h2>` : nothing}
  </header>`;
}
