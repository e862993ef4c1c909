import { MAX_SGF_BYTES, readSgfText, type SgfNode } from "@hinoki-go/rules/sgf";
import { html, nothing, type ReactiveController, type ReactiveElement, type TemplateResult } from "lit";
import { loaderText, type LoaderText } from "../language/en/loader.js";
import { Localizer } from "../language/localizer.js";
import { download, LoadFailure } from "./download.js";
import { emit, type GoErrorDetail } from "./emit.js";
import { recordText } from "./record-text.js";

const TIMEOUT_MS = 60_000;

type Host = ReactiveElement & { src?: string | undefined; sgf?: string | undefined };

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
    private readonly host: Host,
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
    const { failure } = this;
    const { text } = this.localizer;
    if (!failure) return undefined;
    if (failure instanceof LoadFailure) {
      return failure.code === "too-large" ? text.tooLarge : text.unreachable(failure.status);
    }
    return text.unreadable(failure as Error);
  }

  render(): TemplateResult | typeof nothing {
    return this.failure
      ? html`<p class="message error" part="message" role="alert">${this.error}</p>`
      : nothing;
  }

  hostUpdate(): void {
    const { sgf, src } = this.host;
    const source = sgf || src || "";
    if (source === this.source || !this.host.isConnected) return;
    this.source = source;
    this.stop();
    this.failure = undefined;
    if (sgf) return this.read(sgf);
    this.onRecords(undefined);
    if (src) void this.receive((signal) => download(src, MAX_SGF_BYTES, signal));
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
    if (typeof content !== "string") return void this.receive(() => content);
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

  private async receive(get: (signal: AbortSignal) => Uint8Array | Promise<Uint8Array>): Promise<void> {
    const request = (this.request = new AbortController());
    const timer = setTimeout(() => request.abort(), TIMEOUT_MS);
    try {
      const bytes = await get(request.signal);
      if (bytes.length > MAX_SGF_BYTES) throw new LoadFailure("too-large");
      const text = await recordText(bytes);
      if (request === this.request) this.read(text);
    } catch (error) {
      if (request === this.request) this.fail(error);
    }
    clearTimeout(timer);
  }

  private stop(): void {
    this.request?.abort();
    this.request = undefined;
  }

  private fail(cause: unknown): void {
    this.stop();
    this.failure = cause;
    this.host.requestUpdate();
    const { code: reason } = cause as { code?: unknown };
    const code = reason === "too-large" || reason === "unreachable" ? reason : "unreadable";
    emit(this.host, "go-error", { code, message: this.error ?? "", cause } satisfies GoErrorDetail);
  }
}
