import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import { requestText } from "../../language/en/requests.js";
import { translate } from "../language.js";
import { RequestError } from "./request.js";

/** Runs what a button or a form asks for, one at a time, and shows how it went. */
export class Attempt {
  busy = false;
  #outcome?: { error: unknown } | "done";

  constructor(private readonly host: ReactiveControllerHost) {}

  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.#outcome = undefined;
    this.host.requestUpdate();
    this.#outcome = await work().then(
      () => "done" as const,
      (error: unknown) => ({ error }),
    );
    this.busy = false;
    this.host.requestUpdate();
  }

  /** A `submit` handler that hands over the form's fields. */
  onSubmit(
    work: (fields: Record<string, string>, form: HTMLFormElement) => Promise<unknown>,
  ): (event: Event) => void {
    return (event) => {
      event.preventDefault();
      const form = event.currentTarget as HTMLFormElement;
      void this.run(() => work(Object.fromEntries(new FormData(form)) as Record<string, string>, form));
    };
  }

  /** Why it failed or, if there is something to say, that it worked. `problems` are the caller's own words for some. */
  feedback(done?: string, problems?: Record<string, string>): TemplateResult | typeof nothing {
    const outcome = this.#outcome;
    if (outcome === "done") return done ? html`<p class="message good" role="status">${done}</p>` : nothing;
    return outcome
      ? html`<p class="message error" role="alert">${problemText(outcome.error, problems)}</p>`
      : nothing;
  }
}

/** Why a request failed, in the visitor's language. */
export function problemText(error: unknown, own?: Record<string, string>): string {
  const text: Record<string, string> = { ...translate(requestText), ...own };
  return (error instanceof RequestError && text[error.problem]) || text.failed;
}
