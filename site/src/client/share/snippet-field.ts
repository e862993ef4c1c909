import { css, html, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { shareText } from "../../language/en/share.js";
import { translate } from "../language.js";
import { SiteElement } from "../site-element.js";

/** One snippet, with the button that copies it. */
@customElement("snippet-field")
export class SnippetField extends SiteElement {
  static override styles = css`
    snippet-field {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto;
      align-items: end;
      gap: 0.4em 0.75em;

      label span {
        display: block;
        font-size: 0.9rem;
      }
      textarea {
        grid-column: 1 / -1;
        background: var(--go-sunken);
        font:
          0.8rem/1.5 ui-monospace,
          monospace;
        resize: vertical;
        word-break: break-all;
      }
    }
  `;

  @property() kind: "script" | "iframe" | "link" = "script";
  @property() value = "";
  @state() private outcome: "copy" | "copied" | "selected" = "copy";

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("value")) this.outcome = "copy";
  }

  private async copy(): Promise<void> {
    this.querySelector("textarea")?.select();
    try {
      await navigator.clipboard.writeText(this.value);
      this.outcome = "copied";
    } catch {
      // Without https there is no clipboard to write to.
      this.outcome = "selected";
    }
  }

  protected override render(): TemplateResult {
    const text = translate(shareText);
    const [name, hint] = text[this.kind];
    return html`<label for=${this.kind}><b>${name}</b> <span class="muted">${hint}</span></label>
      <button aria-live="polite" @click=${this.copy}>
        ${text[this.outcome]}<span class="visually-hidden">: ${name}</span>
      </button>
      <textarea
        id=${this.kind}
        readonly
        rows=${this.kind === "link" ? 1 : 3}
        .value=${this.value}
      ></textarea>`;
  }
}
