import type { Cursor } from "@hinoki-go/rules/record";
import { html, nothing, type TemplateResult } from "lit";
import type { EditorText } from "../language/en/editor.js";
import type { ViewerText } from "../language/en/viewer.js";
import { stepButtons } from "../navigation/steps.js";
import { icon } from "../theme/icon.js";
import {
  commentText,
  nextLabel,
  playLine,
  setComment,
  switchSide,
  TOOLS,
  type Change,
  type Tool,
} from "./changes.js";
import { detailOf, NUMBER_DETAILS, setDetail, TEXT_DETAILS, type Detail } from "./details.js";
import type { Editing } from "./history.js";

/** What the views show, and what their controls do. */
export interface EditorScene {
  history: Editing;
  text: EditorText;
  stepText: ViewerText;
  tool: Tool;
  label: string;
  go: (to: Cursor) => void;
  /** False if it was refused. */
  change: (change: Change, field?: string) => boolean;
  travel: (way: "undo" | "redo") => void;
  pick: (tool: Tool, label?: string) => void;
  promote: () => void;
  remove: () => void;
}

const MAX_LABEL = 20;

const ICONS = {
  label: "M5 20 12 4l7 16M8 14h8",
  number: "M8 8l5-4v16M8 20h10",
  triangle: "M12 4l9 15H3z",
  square: "M5 5h14v14H5z",
  circle: "M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0",
  cross: "M5 5l14 14M19 5 5 19",
  erase: "M20 20H8l-5-5L14 4l7 7-9 9M8 10l7 7",
  undo: "M9 14 4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "m15 14 5-5-5-5M20 9H10a5.5 5.5 0 0 0 0 11h3",
  promote: "M4 4h16M12 20V9M7 13l5-5 5 5",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
};

/** As `RU` has them. */
const RULE_NAMES = ["Japanese", "Chinese", "Korean", "AGA", "NZ", "GOE", "Tromp-Taylor"] as const;

type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

const stone = (color: string): TemplateResult => html`<span class="stone ${color}"></span>`;

export function renderTools({ history, text, tool, label, pick }: EditorScene): unknown {
  const picture = (name: Tool): unknown => {
    if (name === "play") return html`<span class="pair">${stone("white")}${stone("black")}</span>`;
    return name === "black" || name === "white" ? stone(name) : icon(ICONS[name]);
  };
  return html`<div class="tools" part="tools" role="group" aria-label=${text.toolsTitle}>
    ${TOOLS.map(
      (name, index) =>
        html`<button
          class="quiet"
          title="${text.toolNames[name]} (${(index + 1) % 10})"
          aria-keyshortcuts=${(index + 1) % 10}
          aria-pressed=${name === tool}
          @click=${() => pick(name)}
        >
          ${picture(name)}${text.tools[name]}
        </button>`,
    )}
    ${
      tool === "label"
        ? html`<label class="field beside"
            >${text.labelText}<input
              maxlength=${MAX_LABEL}
              placeholder=${nextLabel(history.cursor, tool)}
              .value=${label}
              @input=${({ target }: Event) => pick(tool, (target as Field).value)}
          /></label>`
        : nothing
    }
  </div>`;
}

/** A button that has nothing to do is not `disabled`, which would drop the focus. */
function iconButton(name: keyof typeof ICONS, label: string, act: () => void, isIdle = false): unknown {
  return html`<button
    class="icon quiet"
    ?data-repeats=${name === "undo" || name === "redo"}
    aria-label=${label}
    title=${label}
    aria-disabled=${isIdle}
    @click=${act}
  >
    ${icon(ICONS[name])}
  </button>`;
}

export function renderUndo({ history, text, travel }: EditorScene): unknown {
  return (["undo", "redo"] as const).map((way) =>
    iconButton(way, text[way], () => travel(way), !history.can(way)),
  );
}

export function renderSteps(scene: EditorScene): unknown {
  const { history, stepText, go } = scene;
  const { cursor } = history;
  return html`<div class="edit-row" part="controls">
    ${stepButtons(cursor, stepText, go)}
    <span class="gap muted">${cursor.game.moveNumber}</span>
    ${renderUndo(scene)}
  </div>`;
}

export function renderActions({ history: { cursor }, text, change, promote, remove }: EditorScene): unknown {
  const color = cursor.game.toPlay;
  return html`<div class="edit-row" part="actions">
    <button class="quiet" title=${text.switchSide} @click=${() => change(switchSide(cursor))}>
      ${stone(color)}${text.toPlay[color]}
    </button>
    <button class="quiet" @click=${() => change(playLine(cursor, [{ color, point: "pass" }]))}>
      ${text.pass}
    </button>
    <span class="gap"></span>
    ${iconButton("promote", text.promote, promote)}
    ${iconButton("remove", text.remove, remove, !cursor.depth)}
  </div>`;
}

export function renderComment({ history, text, change }: EditorScene): unknown {
  const onInput = ({ target }: Event): void => {
    const field = target as Field;
    if (!change(setComment(history.cursor, field.value), "C")) field.value = commentText(history.cursor.node);
  };
  return html`<textarea
    class="comment-field"
    part="comment"
    rows="3"
    dir="auto"
    aria-label=${text.comment}
    placeholder=${text.commentHint}
    .value=${commentText(history.cursor.node)}
    @input=${onInput}
  ></textarea>`;
}

export function renderDetails({ history, text, change }: EditorScene): unknown {
  const shown = (name: Detail): string => detailOf(history.cursor, name);
  const typed =
    (name: Detail) =>
    ({ target }: Event): unknown =>
      change(setDetail(history.cursor, name, (target as Field).value), name);
  const entered =
    (name: Detail) =>
    ({ target }: Event): void => {
      const field = target as Field;
      const wanted = setDetail(history.cursor, name, field.value);
      // On a phone the board, which shows the reason too, is out of sight.
      field.setCustomValidity(typeof wanted === "string" ? text.refusals[wanted as "bad-komi"] : "");
      change(wanted);
      field.value = shown(name);
      field.reportValidity();
    };
  const labelled = (name: Detail, control: unknown): unknown =>
    html`<label class="field ${name}">${text.details[name]}${control}</label>`;
  const rules = shown("RU");
  return html`<details part="info">
    <summary>${text.detailsTitle}</summary>
    <div class="fields">
      ${TEXT_DETAILS.map((name) =>
        labelled(name, html`<input dir="auto" .value=${shown(name)} @input=${typed(name)} />`),
      )}
      ${NUMBER_DETAILS.map((name) =>
        labelled(
          name,
          html`<input
            .value=${shown(name)}
            @change=${entered(name)}
            @blur=${({ target }: Event) => (target as Field).setCustomValidity("")}
          />`,
        ),
      )}
      ${labelled(
        "RU",
        html`<select @change=${entered("RU")}>
          ${[...new Set([...RULE_NAMES, rules])].map(
            (name) =>
              html`<option value=${name} .selected=${name === rules}>
                ${RULE_NAMES.includes(name as "AGA") ? text.rules[name as "AGA"] : name}
              </option>`,
          )}
        </select>`,
      )}
      ${labelled("GC", html`<textarea rows="2" dir="auto" .value=${shown("GC")} @input=${typed("GC")}></textarea>`)}
    </div>
  </details>`;
}
