import type { TimeControl } from "@hinoki-go/rules/match";
import { html, type TemplateResult } from "lit";
import { customElement, property, query } from "lit/decorators.js";
import { liveGameText } from "../../language/en/your-turn.js";
import { translate } from "../language.js";
import { askBeforeLeaving } from "../navigation.js";
import { SiteElement } from "../site-element.js";
import { riskOfLeaving } from "./game-bar.js";

/** While it is on the page, it asks before a link takes the player away from their live game. */
@customElement("leave-question")
export class LeaveQuestion extends SiteElement {
  @property({ attribute: false }) time!: TimeControl;
  @query("dialog") private readonly dialog!: HTMLDialogElement;
  private go?: () => void;

  override connectedCallback(): void {
    super.connectedCallback();
    askBeforeLeaving((go) => {
      this.go = go;
      this.dialog.showModal();
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    askBeforeLeaving(undefined);
  }

  protected override render(): TemplateResult {
    const text = translate(liveGameText);
    return html`<dialog role="alertdialog" aria-labelledby="leave-title" aria-describedby="leave-risk">
      <form class="stack" method="dialog">
        <h2 id="leave-title">${text.running}</h2>
        <p id="leave-risk">${riskOfLeaving(this.time)}</p>
        <div class="row">
          <button class="primary">${text.stay}</button>
          <button @click=${() => this.go?.()}>${text.go}</button>
        </div>
      </form>
    </dialog>`;
  }
}
