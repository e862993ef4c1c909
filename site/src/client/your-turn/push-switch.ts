import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { pushSwitchText } from "../../language/en/your-turn.js";
import { translate } from "../language.js";
import { Attempt } from "../requests/attempt.js";
import { Loading } from "../requests/loading.js";
import { SiteElement } from "../site-element.js";
import { pushState, switchPushOff, switchPushOn } from "./push-subscription.js";

@customElement("push-switch")
export class PushSwitch extends SiteElement {
  /** Says nothing where notifications are not to be had. */
  @property({ type: Boolean }) brief = false;

  private readonly state = new Loading(this, pushState);
  private readonly attempt = new Attempt(this);

  private async toggle(on: boolean): Promise<void> {
    await this.attempt.run(on ? switchPushOn : switchPushOff);
    await this.state.load();
  }

  protected override render(): TemplateResult | typeof nothing {
    const text = translate(pushSwitchText);
    const state = this.state.value;
    if (state === "denied" || state === "unsupported") {
      return this.brief ? nothing : html`<p class="muted">${text[state]}</p>`;
    }
    if (!state) return nothing;
    return html`<label class="check">
        <input
          type="checkbox"
          .checked=${live(state === "on")}
          @change=${() => this.toggle(state === "off")}
        />
        ${text.label}
      </label>
      ${this.attempt.feedback()}`;
  }
}
