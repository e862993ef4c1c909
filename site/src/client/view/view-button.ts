import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { viewText } from "../../language/en/view.js";
import { icon, MOON } from "../icon.js";
import { translate } from "../language.js";
import { SiteElement } from "../site-element.js";
import { watch } from "../watch.js";
import { currentTheme, viewChanges } from "./settings.js";

const ICONS = {
  teahouse:
    "M8 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0M12 3v1M12 20v1M3 12h1M20 12h1M5.6 5.6l.8.8M17.6 17.6l.8.8M5.6 18.4l.8-.8M17.6 6.4l.8-.8",
  "moon-garden": MOON,
};

/** Opens the view dialog, whose code is loaded only then. */
@customElement("view-button")
export class ViewButton extends SiteElement {
  @state() private isOpen = false;

  constructor() {
    super();
    watch(this, viewChanges);
  }

  protected override render(): TemplateResult {
    const { title } = translate(viewText);
    return html`<button
        class="quiet icon"
        aria-label=${title}
        title=${title}
        aria-haspopup="dialog"
        @click=${this.open}
      >
        ${icon(ICONS[currentTheme()])}
      </button>
      ${this.isOpen ? html`<view-dialog @closed=${() => (this.isOpen = false)}></view-dialog>` : nothing}`;
  }

  private async open(): Promise<void> {
    await import("./view-dialog.js");
    this.isOpen = true;
  }
}
