import "@hinoki-go/board-element/go-study";
import { StudyClient } from "@hinoki-go/board-element/study-client";
import { Cursor } from "@hinoki-go/rules/record";
import { infoOf, sgfFileName, writeSgf } from "@hinoki-go/rules/sgf";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { readEmbedOptions } from "../../api/embeds.js";
import type { StudyInfo } from "../../api/studies.js";
import { roomText } from "../../language/en/rooms.js";
import { studyPageText } from "../../language/en/study.js";
import { session } from "../account/session.js";
import { placeInFile } from "../board/places.js";
import { translate } from "../language.js";
import { navigate } from "../navigation.js";
import { linkButton, noticeCard } from "../notice-card.js";
import { Page } from "../page.js";
import { saveFile } from "../records/save-file.js";
import { Attempt } from "../requests/attempt.js";
import { api, json, RequestError } from "../requests/request.js";
import "../rooms/chat.js";
import { ticketOrNone } from "../rooms/ticket.js";
import { watch } from "../watch.js";
import { ChatPeek } from "./chat-peek.js";
import { renderPeople } from "./people.js";
import { studyName } from "./study-name.js";
import { studyPageStyles } from "./study-styles.js";

/** `/study/ID` follows the presenter. With `?move=N` or `?node=ID` it opens there. */
@customElement("study-page")
export default class StudyPage extends Page {
  static override styles = studyPageStyles;

  @state() private info: StudyInfo | undefined;
  @state() private study: StudyClient | undefined;
  @state() private isMissing = false;
  @state() private linksToMove = false;
  @state() private copiedLink = "";

  private readonly place = readEmbedOptions(this.query);
  private readonly attempt = new Attempt(this);
  private readonly chatPeek = new ChatPeek(this, () => this.study?.chat);
  private readonly param = (): { param: { id: string } } => ({
    param: { id: encodeURIComponent(this.params.id) },
  });

  constructor() {
    super();
    watch(this, session);
  }

  protected get pageTitle(): string {
    const root = this.study?.record?.root;
    if (!root) return studyName(this.info ?? {});
    const { name, black, white } = infoOf(root);
    return studyName({ title: name, black, white }).slice(0, 200);
  }

  private get board(): HTMLElementTagNameMap["go-study"] | null {
    return this.querySelector("go-study");
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void this.join();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.study?.leave();
  }

  private async join(): Promise<void> {
    const { id } = this.param().param;
    // If the site is only out of reach, the client goes on trying.
    this.info = await json(api.studies[":id"].$get(this.param())).catch((error: unknown) => {
      this.isMissing = error instanceof RequestError && error.problem === "not-found";
      return undefined;
    });
    if (this.isMissing || !this.isConnected) return;
    this.study = new StudyClient({
      url: `${location.origin}/study/${id}`,
      ticket: () => ticketOrNone(`study/${id}`),
      changed: () => this.requestUpdate(),
      refused: ({ reason, text }) => this.board?.report(reason, text),
    });
  }

  private async copy(link: string): Promise<void> {
    this.querySelector<HTMLInputElement>(".link input")!.select();
    // Without https there is no clipboard API.
    const written = navigator.clipboard?.writeText(link) ?? Promise.reject(new Error("No clipboard."));
    const isCopied = await written.then(
      () => true,
      () => document.execCommand("copy"),
    );
    this.copiedLink = isCopied ? link : "";
  }

  private download(): void {
    const { root } = this.study!.record!;
    saveFile(sgfFileName(root, "study"), writeSgf(root), "application/x-go-sgf");
  }

  private review(): void {
    const node = placeInFile(Cursor.open(this.study!.record!).to(this.board!.linkedNode!));
    navigate(`/review?study=${this.param().param.id}${node ? `&node=${node}` : ""}`);
  }

  private async setListed(box: HTMLInputElement): Promise<void> {
    const wanted = { ...this.param(), json: { listed: box.checked } };
    await this.attempt.run(async () => (this.info = await json(api.studies[":id"].listed.$put(wanted))));
    box.checked = !!this.info?.listed;
  }

  /** The owner deletes the study, and an editor leaves it. */
  private async discard(question: string): Promise<void> {
    if (!confirm(question)) return;
    await api.studies[":id"].$delete(this.param());
    navigate("/games", { replace: true });
  }

  private renderSharing(study: StudyClient): TemplateResult {
    const text = translate(studyPageText);
    const { id } = this.param().param;
    const place = this.linksToMove ? `node=${this.board?.linkedNode ?? 0}` : "";
    const link = `${location.origin}/study/${id}${place && `?${place}`}`;
    const [discard, question] = study.isOwner
      ? [text.delete, text.reallyDelete]
      : [text.leave, text.reallyLeave];
    return html`<section class="sharing stack" aria-labelledby="sharing-title">
      <h2 id="sharing-title">${text.share}</h2>
      <div class="row link">
        <input readonly aria-label=${text.link} .value=${link} />
        <button aria-live="polite" @click=${() => this.copy(link)}>
          ${link === this.copiedLink ? text.copied : text.copy}
        </button>
      </div>
      <label class="check">
        <input type="checkbox" @change=${() => (this.linksToMove = !this.linksToMove)} />${text.toThisMove}
      </label>
      ${
        study.isOwner
          ? html`<label class="check">
              <input
                type="checkbox"
                .checked=${!!this.info?.listed}
                @change=${({ target }: Event) => this.setListed(target as HTMLInputElement)}
              />${text.listed}
            </label>`
          : nothing
      }
      <div class="row">
        <button @click=${this.download}>${text.download}</button>
        <button @click=${this.review}>${text.review}</button>
        <a class="button" href="/share?study=${id}${place && `&${place}`}">${text.embed}</a>
        ${
          study.mayEdit
            ? html`<button class="danger" @click=${() => this.attempt.run(() => this.discard(question))}>
                ${discard}
              </button>`
            : nothing
        }
      </div>
    </section>`;
  }

  private renderConnection({ status, unsaved }: StudyClient): unknown {
    const text = translate(studyPageText);
    if (status === "open" || status === "connecting") return nothing;
    const says = status === "closed" ? text.deleted : translate(roomText)[status];
    return html`<p class="message error" role="alert">${says} ${unsaved ? text.editsWait : nothing}</p>`;
  }

  protected override render(): TemplateResult {
    const text = translate(studyPageText);
    const { study, place } = this;
    if (this.isMissing || (study?.status === "closed" && !study.record))
      return noticeCard(text.title, text.missing, linkButton("/games", text.myGames));
    if (!study || (!study.record && study.status === "connecting"))
      return html`<p class="opening muted" role="status">${text.opening}</p>`;
    const hasEnded = study.status === "closed";
    const chat = html`<hinoki-chat
      .lines=${study.chat}
      .room=${study.room}
      hint=${text.chatHint}
    ></hinoki-chat>`;
    // What comes and goes by itself must not move the board under a finger.
    const connection = this.renderConnection(study);
    const floats = study.status === "lost" && !!study.record;
    return html`${floats ? nothing : connection}
      <div class="floating">${this.chatPeek.render()}${floats ? connection : nothing}</div>
      ${
        study.record &&
        html`<go-study
          .study=${study}
          .move=${place.move}
          .node=${place.node}
          @go-navigate=${() => this.linksToMove && this.requestUpdate()}
        >
          <div class="company stack">
            <h1 dir="auto">${this.pageTitle}</h1>
            ${
              hasEnded
                ? html`<button @click=${this.download}>${text.download}</button>`
                : [renderPeople(study, this.attempt), study.you && chat, this.renderSharing(study)]
            }
            ${this.attempt.feedback()}
          </div>
        </go-study>`
      }`;
  }
}
