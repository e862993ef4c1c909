import { PIECE_NAMES, THEMES, type Piece, type Theme } from "@hinoki-go/board-element";
import "@hinoki-go/board-element/go-board";
import { Position } from "@hinoki-go/rules";
import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { viewText } from "../../language/en/view.js";
import { choices, type Choice } from "../choices.js";
import { CLOSE, icon } from "../icon.js";
import { currentLanguage, translate } from "../language.js";
import { SiteElement } from "../site-element.js";
import { watch } from "../watch.js";
import { changeView, currentTheme, viewChanges, viewSettings } from "./settings.js";
import { siteSounds } from "./site-sounds.js";
import { dialogStyles } from "./styles.js";

const SAMPLE = Position.empty(9).edit({ black: ["B2", "C3", "D3"], white: ["C2", "D2", "E1"] });
const SAMPLE_VIEW = ["A1", "E3"];

function themeChoice(theme: Theme): Choice<Theme> {
  const { name, materials } = translate(viewText).themes[theme];
  return {
    value: theme,
    label: html`<span class="sample" data-go-theme=${theme} aria-hidden="true" inert>
        <go-board theme=${theme} coordinates="false" .position=${SAMPLE} .view=${SAMPLE_VIEW}></go-board>
      </span>
      <span>${name}</span> <small class="muted">${materials}</small>`,
  };
}

function toggle(label: unknown, isOn: boolean, change: (isOn: boolean) => void): TemplateResult {
  return html`<label class="check">
    <input type="checkbox" .checked=${live(isOn)} @change=${() => change(!isOn)} />
    <span>${label}</span>
  </label>`;
}

/** Theme, coordinates and sounds. Each choice takes effect at once. It fires `closed` when it is done. */
@customElement("view-dialog")
export class ViewDialog extends SiteElement {
  static override styles = dialogStyles;

  constructor() {
    super();
    watch(this, viewChanges);
  }

  private get dialog(): HTMLDialogElement {
    return this.querySelector("dialog")!;
  }

  protected override firstUpdated(): void {
    this.dialog.showModal();
  }

  protected override render(): TemplateResult {
    const text = translate(viewText);
    const settings = viewSettings();
    const theme = currentTheme();
    const pieces = Object.entries(PIECE_NAMES[currentLanguage()]).map(([piece, { title, instrument }]) => ({
      value: piece as Piece | null,
      label: html`<span>${title}</span> <small class="muted">${instrument}</small>`,
    }));
    const background = html`${text.backgroundSound}
      <small class="muted">${text.themes[theme].background}</small>`;
    return html`<dialog
      aria-labelledby="view-title"
      closedby="any"
      @close=${() => this.dispatchEvent(new Event("closed"))}
    >
      <div class="top">
        <h2 id="view-title">${text.title}</h2>
        <button class="quiet icon" aria-label=${text.close} @click=${() => this.dialog.close()}>
          ${icon(CLOSE)}
        </button>
      </div>
      ${choices("view-theme", text.theme, THEMES.map(themeChoice), theme, (chosen) => changeView({ theme: chosen }))}
      <div>
        ${toggle(text.coordinates, settings.coordinates, (coordinates) => changeView({ coordinates }))}
        ${toggle(text.stoneSounds, settings.stoneSounds, (stoneSounds) => {
          changeView({ stoneSounds });
          siteSounds.play("stone");
        })}
        ${toggle(background, settings.backgroundSound, (backgroundSound) => changeView({ backgroundSound }))}
      </div>
      ${choices("view-music", text.music, [{ value: null, label: text.noMusic }, ...pieces], settings.music, (music) => changeView({ music }))}
    </dialog>`;
  }
}
