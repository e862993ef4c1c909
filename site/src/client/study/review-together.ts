import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { OnlineGameInfo } from "../../api/games.js";
import { studyListText } from "../../language/en/study-list.js";
import { session } from "../account/session.js";
import { translate } from "../language.js";
import { navigate } from "../navigation.js";
import { Attempt } from "../requests/attempt.js";
import { Loading } from "../requests/loading.js";
import { api, json } from "../requests/request.js";
import { SiteElement } from "../site-element.js";
import { openingProblem } from "./open-study.js";

/** Leads each player of a finished game into their one study of it, and says when the other has opened it. */
@customElement("review-together")
export class ReviewTogether extends SiteElement {
  static override styles = css`
    review-together {
      display: grid;
      gap: 0.4em;
      margin-bottom: 0.4em;

      p {
        margin: 0;
      }
      > [role="status"]:empty {
        position: absolute;
      }
    }
  `;

  /** The page fetches it anew when the opponent opens the study. */
  @property({ attribute: false }) game!: OnlineGameInfo;

  private readonly opening = new Attempt(this);
  private readonly study = new Loading(this, async () => {
    return (await json(api.reviews[":game"].$get({ param: { game: this.game.id } }))).study;
  });

  protected override willUpdate(changed: Map<PropertyKey, unknown>): void {
    if (this.hasUpdated && changed.has("game")) void this.study.load();
  }

  private readonly open = async (): Promise<void> => {
    const { id } = await json(api.reviews[":game"].$post({ param: { game: this.game.id } }));
    if (this.isConnected) navigate(`/study/${id}`);
  };

  protected override render(): TemplateResult {
    const text = translate(studyListText);
    const owner = this.study.value?.owner;
    const isInvited = owner && owner.id !== session.player?.id;
    return html`<p role="status">${isInvited ? text.invited(owner.name) : nothing}</p>
      <button class=${isInvited ? "primary" : ""} @click=${() => this.opening.run(this.open)}>
        ${text.reviewTogether}
      </button>
      ${openingProblem(this.opening)}`;
  }
}
