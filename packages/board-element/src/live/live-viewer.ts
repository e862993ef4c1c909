import type { Move } from "@hinoki-go/rules";
import { Cursor } from "@hinoki-go/rules/record";
import { css, html, nothing, type ReactiveController, type ReactiveElement } from "lit";
import type { Announcer } from "../element/announcer.js";
import { emit, type GoErrorDetail } from "../element/emit.js";
import { addStyles } from "../element/go-element.js";
import { liveText, type LiveText } from "../language/en/live.js";
import { viewerText, type ViewerText } from "../language/en/viewer.js";
import { Localizer } from "../language/localizer.js";
import { emitNavigation, stepByKey } from "../navigation/steps.js";
import type { Diagram } from "../paint/scene.js";
import { StudyWatcher } from "../study-client/study-watcher.js";
import { controlStyles } from "../theme/control-styles.js";
import { markupAt } from "../viewer/markup.js";
import { proseAt, renderPanel } from "../viewer/panel.js";
import { viewerStyles } from "../viewer/styles.js";
import { pointerSigns } from "./pointer.js";

interface LiveHost extends ReactiveElement {
  live: string | undefined;
  move: number | string | undefined;
  node: number | string | undefined;
  quiet: boolean;
}

type Failure = keyof LiveText["failures"];

const liveStyles = css`
  .live {
    justify-content: space-between;
    min-height: 48px;
  }
  .on-air::before {
    content: "● " / "";
    color: var(--go-danger);
  }
`;

/** Makes a board follow the presenter of the study in its `live`. It needs no reader of SGF, and downloads none. */
export class LiveViewer implements ReactiveController {
  cursor: Cursor | undefined;
  private readonly words: Localizer<LiveText>;
  private readonly viewerWords: Localizer<ViewerText>;
  private study: StudyWatcher | undefined;
  private address: string | undefined;
  private failure: Failure | undefined;
  /** Whether the visitor looks elsewhere, and whether the record on the board has moves of theirs. */
  private wanders = false;
  private hasTried = false;

  constructor(
    private readonly host: LiveHost,
    private readonly announcer: Announcer,
  ) {
    this.words = new Localizer(host, liveText);
    this.viewerWords = new Localizer(host, viewerText);
    addStyles(host, controlStyles, viewerStyles, liveStyles);
    host.addController(this);
  }

  get hasMoves(): boolean {
    return !!this.cursor?.line[1];
  }

  get keys(): string {
    return this.viewerWords.text.keys;
  }

  get markup(): Partial<Diagram> | undefined {
    const { cursor, study } = this;
    return (
      cursor && { ...markupAt(cursor), signs: pointerSigns(study!.focus, cursor, this.words.text.pointed) }
    );
  }

  hostConnected(): void {
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.study?.close();
    this.address = undefined;
  }

  hostUpdate(): void {
    const { host } = this;
    if (!host.isConnected) return;
    if (host.live !== this.address) this.connect((this.address = host.live));
    const { study, cursor: from } = this;
    const { record, status } = study ?? {};
    const failure = study
      ? status === "closed"
        ? "not-found"
        : status === "lost" && !record
          ? "unreachable"
          : undefined
      : host.live
        ? "bad-address"
        : undefined;
    if (failure && failure !== this.failure)
      emit(host, "go-error", {
        code: failure,
        message: this.words.text.failures[failure],
      } satisfies GoErrorDetail);
    this.failure = failure;
    if (!record || failure) return void (this.cursor = undefined);
    let to = !from ? Cursor.open(record) : this.hasTried || from.record === record ? from : from.in(record);
    if (!from) {
      const { move, node } = host;
      this.wanders = !!(move || node || move === 0 || node === 0);
      to = to.toMove(move === "last" ? Infinity : Number(move) || 0).to(parseInt(`${node}`));
    }
    this.arrive(this.wanders ? to : to.to(study!.focus.node));
  }

  hostUpdated(): void {
    if (this.cursor) emitNavigation(this.host, this.cursor);
  }

  readonly show = (to: Cursor): void => {
    const { host } = this;
    const hadFocus = host.matches(":focus-within");
    this.wanders = this.hasTried || to.node.id !== this.study!.focus.node;
    this.arrive(to);
    host.requestUpdate();
    // The button that was pressed may be gone.
    void host.updateComplete.then(
      () => hadFocus && !host.matches(":focus-within") && host.focus({ preventScroll: true }),
    );
  };

  /** A move of the visitor's, which nobody else sees. */
  play(move: Move): boolean {
    const { cursor } = this;
    if (!cursor) return true;
    void import("./try-move.js").then(({ tryMove }) => {
      if (this.cursor?.node.id !== cursor.node.id) return;
      this.hasTried = true;
      this.show(tryMove(this.cursor, move));
    });
    return true;
  }

  readonly onKey = (event: KeyboardEvent): void => {
    const to = this.hasMoves && stepByKey(event, this.cursor!);
    if (to) this.show(to);
  };

  render(): unknown {
    const { cursor, study, failure, wanders } = this;
    const { text } = this.words;
    if (failure)
      return html`<p class="message error" part="message" role="alert">${text.failures[failure]}</p>`;
    if (!cursor) return nothing;
    const rejoin = (): void => {
      this.hasTried = false;
      this.show(this.cursor!.in(study!.record!).to(study!.focus.node));
    };
    const isLive = study!.status === "open";
    return html`<div class="panel viewer">
      <div class="row live" part="live">
        <span role="status" class=${isLive && !wanders ? "on-air" : "muted"}
          >${isLive ? (wanders ? text.wandering : text.live) : text.lost}</span
        >
        ${wanders ? html`<button class="primary" @click=${rejoin}>${text.rejoin}</button>` : html`<b>${cursor.record.root.properties.RE?.[0]?.slice(0, 20)}</b>`}
      </div>
      ${renderPanel(cursor, this.viewerWords.text, this.show)}
    </div>`;
  }

  private arrive(to: Cursor): void {
    const prose = this.cursor && to.node.id !== this.cursor.node.id && !this.host.quiet && proseAt(to);
    this.cursor = to;
    if (prose) this.announcer.say(prose);
  }

  private connect(address: string | undefined): void {
    const link = Object.assign(document.createElement("a"), { href: address ?? "" });
    const isStudy =
      address && /^https?:$/.test(link.protocol) && /\/study\/[\w-]{1,64}\/?$/.test(link.pathname);
    this.study?.close();
    this.study = isStudy
      ? new StudyWatcher({ url: link.href, changed: () => this.host.requestUpdate() })
      : undefined;
    this.cursor = undefined;
    this.hasTried = false;
  }
}
