import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import { loadingText } from "../../language/en/requests.js";
import { translate } from "../language.js";
import { problemText } from "./attempt.js";

/** Something that an element fetches when it appears. While it is fetched again, the old value stays. */
export class Loading<Value> {
  value?: Value;
  error?: unknown;
  #asked = 0;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly fetchValue: () => Promise<Value>,
  ) {
    host.addController({ hostConnected: () => void this.load() });
  }

  async load(): Promise<void> {
    const question = ++this.#asked;
    const [answer] = await Promise.allSettled([this.fetchValue()]);
    if (question !== this.#asked) return;
    this.error = answer.status === "rejected" ? answer.reason : undefined;
    if (answer.status === "fulfilled") this.value = answer.value;
    this.host.requestUpdate();
  }

  /** What went wrong, with a button to try again. */
  problem(): TemplateResult | typeof nothing {
    if (!this.error) return nothing;
    return html`<p class="message error row" role="alert">
      ${problemText(this.error)}
      <button @click=${() => this.load()}>${translate(loadingText).retry}</button>
    </p>`;
  }
}
