import { html, type TemplateResult } from "lit";
import type { Question } from "../../controllers/player-input.js";
import type { Action } from "../../sources/source.js";
import { button } from "../button.js";
import { COLORS, type ParticipantScene } from "../scene.js";

type Wording = [question: string, ...answers: [label: string, action: Action][]];

function wordingOf({ seat, input, text }: ParticipantScene, question: Question): Wording {
  switch (question) {
    case "resign":
      if (seat) return [text.askResign, [text.resign, { type: "resign" }]];
      return [
        text.askWhoResigns,
        ...COLORS.map((color): [string, Action] => [
          text.resigns(text.colors[color]),
          { type: "resign", color },
        ]),
      ];
    case "leave":
      return [text.askLeave, [text.leave, { type: "leave" }]];
    case "pass":
      return [text.askPass, [text.passAnyway, { type: "play", point: "pass" }]];
    case "strict":
      return [text.askStrict, [text.strictCount, { type: "count-strictly" }]];
    case "move": {
      const point = input.pending?.point ?? "pass";
      return [
        point === "pass" ? text.askToPass : text.askMove(point),
        [text.sendMove, { type: "play", point }],
      ];
    }
  }
}

/** A question in place of the buttons. It covers nothing, as its answer is often read off the board. */
export function questionView(scene: ParticipantScene, question: Question): TemplateResult {
  const { input, text } = scene;
  const [asks, ...answers] = wordingOf(scene, question);
  const isHarmless = question === "move";
  const closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key === "Escape") input.ask(undefined);
  };
  return html`<div class="alert question" role="alertdialog" aria-labelledby="asks" @keydown=${closeOnEscape}>
    <p id="asks">${asks}</p>
    <div class="answers">
      ${answers.map(([label, action]) =>
        button(label, () => input.send(action), { look: "primary", takesFocus: isHarmless }),
      )}
      ${button(text.cancel, () => input.ask(undefined), { takesFocus: !isHarmless })}
    </div>
  </div>`;
}
