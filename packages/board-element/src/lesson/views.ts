import type { Color, Game, Point } from "@hinoki-go/rules";
import { html, nothing, type TemplateResult } from "lit";
import type { LessonText } from "../language/en/lesson.js";
import type { Mark } from "../paint/scene.js";
import type { Course } from "./course.js";

/** Sets the terms between asterisks in bold. */
export function withTerms(words: string): unknown[] {
  return words.split("*").map((part, index) => (index % 2 ? html`<strong>${part}</strong>` : part));
}

function marksOf({ task, moment, hint }: Course): Mark[] {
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

export function boardView(course: Course): TemplateResult {
  const { game, dead } = course.moment;
  const territory = dead && game.score(dead).territory;
  const owners = territory && [
    ...territory.black.map((point) => [point, 1] as const),
    ...territory.white.map((point) => [point, -1] as const),
  ];
  return html`<go-board
    part="board"
    .game=${game}
    .marks=${marksOf(course)}
    .dead=${dead}
    .ownership=${owners && Object.fromEntries(owners)}
    .coordinates=${course.hasNamedPoint || undefined}
    ?interactive=${course.takesInput}
    ?marking=${course.task.picks}
    @go-move=${(event: CustomEvent<{ point: Point }>) => {
      event.stopPropagation();
      course.act(event.detail.point);
    }}
  ></go-board>`;
}

export function stepsView(course: Course, text: LessonText, open: (index: number) => void): TemplateResult {
  return html`<div class="steps" part="steps" role="group" aria-label=${text.steps}>
    ${course.lesson.tasks.map(
      (_, index) =>
        html`<button
          class=${course.solved.has(index) ? "solved" : ""}
          aria-label=${text.step(index + 1, course.solved.has(index))}
          aria-current=${index === course.index ? "step" : nothing}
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
