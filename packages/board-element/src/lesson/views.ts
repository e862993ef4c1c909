import type { Color, Game, Point } from "@hinoki-go/rules";
import { html, nothing, type TemplateResult } from "lit";
import type { LessonText } from "../language/en/lesson.js";
import type { Mark } from "../paint/scene.js";
import type { LessonAttempt } from "./lesson-attempt.js";

/** Sets the terms between asterisks in bold. */
export function withTerms(words: string): unknown[] {
  return words.split("*").map((part, index) => (index % 2 ? html`<strong>${part}</strong>` : part));
}

function marksOf({ task, moment, hint }: LessonAttempt): Mark[] {
  const { game, found = [], marks = [] } = moment;
  const typed = (points: Point[], type: Mark["type"]): Mark[] => points.map((point) => ({ point, type }));
  const standing = task.marked?.filter(
    (stone) => game.position.at(stone) === task.start.game.position.at(stone),
  );
  const hinted = hint?.input && hint.input !== task.button ? [hint.input] : [];
  return [
    ...typed(standing ?? [], "triangle"),
    ...typed(
      found.filter((point) => !marks.some((mark) => mark.point === point)),
      "circle",
    ),
    ...marks,
    ...typed(hinted, "good"),
  ];
}

export function boardView(attempt: LessonAttempt): TemplateResult {
  const { game, dead } = attempt.moment;
  const territory = dead && game.score(dead).territory;
  const owners = territory && [
    ...territory.black.map((point) => [point, 1] as const),
    ...territory.white.map((point) => [point, -1] as const),
  ];
  return html`<go-board
    part="board"
    .game=${game}
    .marks=${marksOf(attempt)}
    .dead=${dead}
    .ownership=${owners && Object.fromEntries(owners)}
    .coordinates=${attempt.hasNamedPoint || undefined}
    ?interactive=${attempt.takesInput}
    ?marking=${attempt.task.picks}
    @go-move=${(event: CustomEvent<{ point: Point }>) => {
      event.stopPropagation();
      attempt.act(event.detail.point);
    }}
  ></go-board>`;
}

export function stepsView(
  attempt: LessonAttempt,
  text: LessonText,
  open: (index: number) => void,
): TemplateResult {
  return html`<div class="steps" part="steps" role="group" aria-label=${text.steps}>
    ${attempt.lesson.tasks.map(
      (_, index) =>
        html`<button
          class=${attempt.solved.has(index) ? "solved" : ""}
          aria-label=${text.step(index + 1, attempt.solved.has(index))}
          aria-current=${index === attempt.index ? "step" : nothing}
          @click=${() => open(index)}
        ></button>`,
    )}
  </div>`;
}

export function scoreView(game: Game, dead: Point[], text: LessonText, language: string): TemplateResult {
  const score = game.score(dead);
  const row = (color: Color): TemplateResult => {
    const komi = color === "white" ? game.komi : 0;
    const territory = score.territory[color].length;
    const figures = [score[color] - territory - komi, territory, ...(game.komi ? [komi] : []), score[color]];
    return html`<tr>
      <th scope="row">${text[color]}</th>
      ${figures.map((figure) => html`<td>${figure.toLocaleString(language)}</td>`)}
    </tr>`;
  };
  const columns = [text.stones, text.territory, ...(game.komi ? [text.komi] : []), text.total];
  return html`<table part="score">
    <tr>
      <td></td>
      ${columns.map((name) => html`<th scope="col">${name}</th>`)}
    </tr>
    ${row("black")}${row("white")}
  </table>`;
}
