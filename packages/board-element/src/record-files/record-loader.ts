import { assumptionsOf, MAX_SGF_BYTES, readSgfText, type SgfNode } from "@hinoki-go/rules/sgf";
import { html, nothing, type ReactiveController, type ReactiveElement, type TemplateResult } from "lit";
import { loaderText, type LoaderText } from "../language/en/loader.js";
import { Localizer } from "../language/localizer.js";
import { download, LoadFailure } from "./download.js";
import { emit, type GoErrorDetail } from "../element/emit.js";

const TIMEOUT_MS = 60_000;

const SGF_START = /^\s*\(\s*;/;
/** Signs that a file may not be UTF-8: zeros, broken sequences, or another charset's name. */
const DOUBTFUL = /[\0\ufffd]|CA\s*\[(?!utf-?8\])/i;

export async function recordsIn(file: string | Uint8Array): Promise<SgfNode[]> {
  if (typeof file !== "string") {
    if (file.length > MAX_SGF_BYTES) throw new LoadFailure("too-large");
    const text = new TextDecoder().decode(file);
    if (SGF_START.test(text) && !DOUBTFUL.test(text)) return readSgfText(text);
  }
  try {
    return await (await import("./other-files.js")).readRecords(file);
  } catch (error) {
    // That is what an import fails with.
    throw error instanceof TypeError ? new LoadFailure("unreachable") : error;
  }
}

export function describeFailure(failure: unknown, text: LoaderText): string {
  if (!(failure instanceof LoadFailure)) return text.unreadable(failure as Error);
  return failure.code === "too-large" ? text.tooLarge : text.unreachable(failure.status);
}

export type RecordHost = ReactiveElement & { src?: string | undefined; sgf?: string | undefined };

/**
 * Reads the host's `sgf`, or else fetches its `src`, whenever they change. `onRecords` gets the games, or
 * `undefined` when there are none (yet). What it throws is treated like a broken file: `render()` shows a
 * message, and the host fires `go-error`.
 */
export class RecordLoader implements ReactiveController {
  private readonly localizer: Localizer<LoaderText>;
  private source: string | undefined = "";
  private request: AbortController | undefined;
  private failure: unknown;

  constructor(
    private readonly host: RecordHost,
    private readonly onRecords: (records: SgfNode[] | undefined) => void,
  ) {
    this.localizer = new Localizer(host, loaderText);
    host.addController(this);
  }

  get loading(): boolean {
    return !!this.request;
  }

  /** Why there is no record, in the host's language. */
  get error(): string | undefined {
    return this.failure ? describeFailure(this.failure, this.localizer.text) : undefined;
  }

  /** The failure, or else what was assumed in reading the record that the host has open. */
  render(opened?: SgfNode): TemplateResult | typeof nothing {
    if (this.failure) return html`<p class="message error" part="message" role="alert">${this.error}</p>`;
    const notes =
      opened && assumptionsOf(opened).map(({ code, detail }) => this.localizer.text[code](detail));
    return notes?.[0] ? html`<p class="message" part="message" role="note">${notes.join(" ")}</p>` : nothing;
  }

  hostUpdate(): void {
    const { sgf, src } = this.host;
    const source = sgf || src || "";
    if (source === this.source || !this.host.isConnected) return;
    this.source = source;
    this.stop();
    this.failure = undefined;
    if (!SGF_START.test(sgf ?? "")) this.onRecords(undefined);
    if (sgf) this.read(sgf);
    else if (src) void this.receive((signal) => download(src, MAX_SGF_BYTES, signal));
  }

  hostConnected(): void {
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    if (this.request) this.source = undefined;
    this.stop();
  }

  /** Reads a file that came another way, such as by being dropped on the element. */
  read(content: string | Uint8Array): void {
    this.stop();
    if (typeof content !== "string" || !SGF_START.test(content)) return void this.receive(() => content);
    this.attempt(() => {
      let records;
      try {
        records = readSgfText(content);
      } finally {
        this.onRecords(records);
      }
    });
  }

  /** Runs work on a record that may turn out to be broken, and shows what it throws. */
  attempt(work: () => void): void {
    this.failure = undefined;
    try {
      work();
    } catch (error) {
      this.fail(error);
    }
    this.host.requestUpdate();
  }

  private async receive(
    get: (signal: AbortSignal) => string | Uint8Array | Promise<Uint8Array>,
  ): Promise<void> {
    const request = (this.request = new AbortController());
    this.host.requestUpdate();
    const timer = setTimeout(() => request.abort(), TIMEOUT_MS);
    try {
      const records = await recordsIn(await get(request.signal));
      if (request === this.request) {
        this.stop();
        this.attempt(() => this.onRecords(records));
      }
    } catch (error) {
      if (request === this.request) {
        this.onRecords(undefined);
        this.fail(error);
      }
    }
    clearTimeout(timer);
  }

  private stop(): void {
    this.request?.abort();
    this.request = undefined;
  }

  fail(cause: unknown): void {
    this.stop();
    this.failure = cause;
    this.host.requestUpdate();
    const { code: reason } = cause as { code?: unknown };
    const code = reason === "too-large" || reason === "unreachable" ? reason : "unreadable";
    emit(this.host, "go-error", { code, message: this.error ?? "", cause } satisfies GoErrorDetail);
  }
}
