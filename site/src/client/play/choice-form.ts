import { TIME_CONTROLS } from "@hinoki-go/party/protocol";
import { Game, maxHandicap } from "@hinoki-go/rules";
import type { TimeControl } from "@hinoki-go/rules/match";
import { css, html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { playText } from "../../language/en/play.js";
import { choices } from "../choices.js";
import { translate } from "../language.js";
import "../time-field.js";
import { COLORS, handicapsOn, MAX_KOMI, SIZES, usualKomi, type GameChoice } from "./choice.js";
import type { Mode } from "./current-games.js";
import { opponentField, opponentFieldStyles } from "./opponent-field.js";

const NO_CLOCK = { type: "none" } as const;
const TIMES = [NO_CLOCK, ...TIME_CONTROLS.filter(({ type }) => type === "clock"), "other"];

export const choiceFormStyles = css`
  ${opponentFieldStyles}
  .new-game {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 29rem);
    align-items: center;
    gap: clamp(24px, 5vw, 64px);

    go-board {
      width: min(100%, 100svh - 140px);
      margin-inline-start: auto;
    }
    .usual-times .choices {
      display: grid;
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
    .komi {
      grid-template-columns: auto 7rem;
      align-items: center;
      justify-content: start;
      gap: 1em;
    }
    .primary {
      min-height: 52px;
      font-size: 1.1rem;
    }
    .other-mode {
      align-content: center;
      justify-self: center;
      min-height: 44px;
      margin-top: -0.5rem;
    }
    .row p {
      flex: 1 1 12em;
      margin: 0;
    }
    @media (max-width: 760px) {
      grid-template-columns: minmax(0, 29rem);
      justify-content: center;

      .preview {
        display: none;
      }
      .primary {
        position: sticky;
        bottom: 8px;
        box-shadow: 0 0 0 8px var(--go-background);
      }
      input {
        scroll-margin-bottom: 5rem;
      }
    }
  }
`;

interface ChoiceForm {
  mode: Mode;
  choice: GameChoice;
  /** Shown above the button that starts the game. */
  notice: unknown;
  choose(choice: GameChoice): void;
  start(): void;
}

/** What only two people choose. */
function komiAndTime({ choice, choose }: ChoiceForm): TemplateResult {
  const enterKomi = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.reportValidity()) choose({ ...choice, komi: input.valueAsNumber });
  };
  return html`<label class="field komi">
      ${translate(playText).komi}
      <input
        type="number"
        required
        step="0.5"
        min=${-MAX_KOMI}
        max=${MAX_KOMI}
        .value=${String(choice.komi ?? usualKomi(choice.handicap))}
        @change=${enterKomi}
      />
    </label>
    <hinoki-time-field
      local
      .time=${choice.time ?? NO_CLOCK}
      .offered=${TIMES}
      .change=${(time: TimeControl) => choose({ ...choice, time })}
    ></hinoki-time-field>`;
}

/** The form before a local game, beside the board that it will start with. */
export function choiceForm(form: ChoiceForm): TemplateResult {
  const { mode, choice, notice, choose, start } = form;
  const text = translate(playText);
  const { size, handicap } = choice;
  const row = <Name extends keyof GameChoice>(
    name: Name,
    legend: string,
    values: readonly GameChoice[Name][],
    label: (value: GameChoice[Name]) => unknown,
  ): TemplateResult =>
    choices(
      name,
      legend,
      values.map((value) => ({ value, label: label(value) })),
      choice[name],
      (value) => {
        const next = { ...choice, [name]: value, ...(name === "handicap" && { komi: undefined }) };
        choose({ ...next, handicap: Math.min(next.handicap, maxHandicap(next.size)) });
      },
    );
  const submit = (event: Event): void => {
    event.preventDefault();
    start();
  };
  return html`<div class="new-game">
    <div class="preview" role="img" aria-label=${text.preview}>
      <go-board
        inert
        .position=${guard([size, handicap], () => Game.start({ size, handicap }).position)}
      ></go-board>
    </div>
    <form class="stack" @submit=${submit}>
      <h1>${text[mode]}</h1>
      ${notice}
      ${mode === "computer" ? opponentField(choice, choose) : html`<p class="muted">${text.togetherLead}</p>`}
      ${row("size", text.board, SIZES, (lines) => `${lines}×${lines}`)}
      ${
        mode === "computer"
          ? row(
              "color",
              text.color,
              COLORS,
              (color) => html`<go-stone color=${color}></go-stone>${text.colors[color]}`,
            )
          : nothing
      }
      ${row("handicap", text.handicap, handicapsOn(size), (stones) => stones || text.noHandicap)}
      ${
        mode === "computer"
          ? html`<p class="muted">
              <small>${handicap ? text.handicapGame(handicap) : text.evenGame}</small>
            </p>`
          : komiAndTime(form)
      }
      <button class="primary">${text.start}</button>
      <a class="other-mode" href=${mode === "computer" ? "/play/together" : "/play"}
        >${text.otherMode[mode]}</a
      >
    </form>
  </div>`;
}
