import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { StudyInfo } from "../../api/studies.js";
import { studyListText } from "../../language/en/study-list.js";
import { session } from "../account/session.js";
import { currentLanguage, translate } from "../language.js";
import { thumbnail, thumbnailStyles } from "../records/thumbnail.js";
import { Attempt } from "../requests/attempt.js";
import { Loading } from "../requests/loading.js";
import { api, json } from "../requests/request.js";
import { SiteElement } from "../site-element.js";
import { watch } from "../watch.js";
import { openingProblem, openStudy } from "./open-study.js";
import { studyName } from "./study-name.js";

const AT_A_TIME = 6;
const REFRESH_MS = 60_000;
const EMPTY_RECORD = "(;GM[1]FF[4]CA[UTF-8]SZ[19]KM[6.5]RU[Japanese])";

const listStyles = css`
  study-list {
    display: block;

    &:not(:has(section)) {
      display: none;
    }
    lobby-page & {
      margin-top: 1.75rem;
    }
    ul {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
      gap: 0.75rem 1.5rem;
      margin: 0;
      padding: 0;
      list-style: none;
    }
    li a {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr);
      align-items: center;
      gap: 0.75rem;
      color: inherit;
      text-decoration: none;

      &:hover b {
        text-decoration: underline;
      }
      > span {
        display: grid;
        overflow-wrap: anywhere;
      }
    }
    .page-heading h2 {
      margin: 0;
    }
  }
`;

/** The studies that the player owns or may edit, or with `listed` those that their owners show in the lobby. */
@customElement("study-list")
export class StudyList extends SiteElement {
  static override styles = [thumbnailStyles, listStyles];

  @property({ type: Boolean }) listed = false;
  @state() private shown = AT_A_TIME;

  private readonly opening = new Attempt(this);
  private readonly studies = new Loading(this, async (): Promise<StudyInfo[]> => {
    if (!this.listed && !session.player) return [];
    return (await json((this.listed ? api["listed-studies"] : api.studies).$get())).studies;
  });

  constructor() {
    super();
    const load = (): void => void (document.hidden || this.studies.load());
    watch(
      this,
      { subscribe: () => session.subscribe(load) },
      {
        subscribe() {
          const timer = setInterval(load, REFRESH_MS);
          return () => clearInterval(timer);
        },
      },
    );
  }

  private renderStudy(study: StudyInfo): TemplateResult {
    const text = translate(studyListText);
    const { id, owner, picture, width, moves, result, changedAt } = study;
    const facts = [
      owner.id !== session.player?.id && text.by(owner.name),
      text.moves(moves),
      result,
      new Date(changedAt).toLocaleDateString(currentLanguage(), { dateStyle: "medium" }),
    ];
    return html`<li>
      <a href="/study/${id}">
        ${thumbnail(picture, width)}
        <span>
          <b dir="auto">${studyName(study)}</b>
          <small class="muted">${facts.filter(Boolean).join(" · ")}</small>
        </span>
      </a>
    </li>`;
  }

  protected override render(): TemplateResult | typeof nothing {
    const text = translate(studyListText);
    const { listed, shown, opening } = this;
    const studies = this.studies.value ?? [];
    if (listed && studies.length === 0) return nothing;
    const start = html`<button @click=${() => opening.run(() => openStudy(EMPTY_RECORD))}>
      ${text.start}
    </button>`;
    return html`<section class="card stack" aria-labelledby="studies-title">
      <div class="page-heading">
        <h2 id="studies-title">${text.title}</h2>
        ${listed ? nothing : start}
      </div>
      ${openingProblem(opening)}
      ${
        studies.length > 0
          ? html`<ul role="list">
              ${studies.slice(0, shown).map((study) => this.renderStudy(study))}
            </ul>`
          : html`<p class="muted">${this.studies.error ? text.notLoaded : text.lead}</p>`
      }
      ${
        studies.length > shown
          ? html`<p><button @click=${() => (this.shown += 8 * AT_A_TIME)}>${text.more}</button></p>`
          : nothing
      }
    </section>`;
  }
}
