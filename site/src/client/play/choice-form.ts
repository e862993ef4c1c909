import type { Level } from "@hinoki-go/engine";
import { Game, maxHandicap } from "@hinoki-go/rules";
import { css, html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { playText } from "../../language/en/play.js";
import { choices } from "../choices.js";
import { translate } from "../language.js";
import { levelNames } from "../records/game-text.js";
import { COLORS, handicapsOn, LEVELS, SIZES, type GameChoice } from "./choice.js";
import type { Mode } from "./current-games.js";
import { levelRecord } from "./level-record.js";

export const choiceFormStyles = css`
  .new-game {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 29rem);
    align-items: center;
    gap: clamp(24px, 5vw, 64px);

    go-board {
      width: min(100%, 100svh - 140px);
      margin-inline-start: auto;
    }
    .levels .choices {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    .levels label {
      flex-direction: column;
      justify-content: start;
      gap: 0;
      padding: 0.5em 0.3em;
      line-height: 1.3;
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

function levelLabel(level: Level): TemplateResult {
  const text = translate(playText);
  const tally = levelRecord.get().levels[level];
  return html`<b>${levelNames()[level]}</b>
    <small class="muted">${tally ? text.record(tally.wins, tally.losses) : text.levelHints[level]}</small>`;
}

/** The form before a local game, beside the board that it will start with. */
export function choiceForm({ mode, choice, notice, choose, start }: ChoiceForm): TemplateResult {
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
        const next = { ...choice, [name]: value };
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
      ${
        mode === "computer"
          ? html`<div class="levels">${row("level", text.level, LEVELS, levelLabel)}</div>`
          : html`<p class="muted">${text.togetherLead}</p>`
      }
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
      <p class="muted"><small>${handicap ? text.handicapGame(handicap) : text.evenGame}</small></p>
      <button class="primary">${text.start}</button>
      <a class="other-mode" href=${mode === "computer" ? "/play/together" : "/play"}
        >${text.otherMode[mode]}</a
      >
    </form>
  </div>`;
}
