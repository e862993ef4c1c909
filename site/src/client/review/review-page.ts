import "@hinoki-go/board-element/go-review";
import { writeSgf } from "@hinoki-go/rules/sgf";
import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { recordOf } from "../../api/game-file.js";
import { reviewPageText } from "../../language/en/review.js";
import { translate } from "../language.js";
import { Page } from "../page.js";
import { loadLocalGame } from "../records/local-games.js";
import { api, json, RequestError } from "../requests/request.js";

type Found = { sgf?: string; problem?: "missing" | "unavailable" | "unreachable" };

/** An online game can be reviewed only once it has ended. */
async function findGame(query: URLSearchParams): Promise<Found> {
  const [local, online] = [query.get("local"), query.get("game")];
  if (local) {
    const sgf = (await loadLocalGame(local))?.sgf;
    return sgf ? { sgf } : { problem: "missing" };
  }
  if (!online) return {};
  try {
    const game = await json(api.games[":id"].$get({ param: { id: encodeURIComponent(online) } }));
    if (game.status !== "finished") return { problem: "unavailable" };
    return { sgf: writeSgf(recordOf(game, game.events, location.origin)) };
  } catch (error) {
    return {
      problem: error instanceof RequestError && error.problem === "not-found" ? "unavailable" : "unreachable",
    };
  }
}

/** `/review?game=ID` and `/review?local=ID` review a game that was played here, and `/review` any record. */
@customElement("review-page")
export default class ReviewPage extends Page {
  static override styles = css`
    review-page {
      --go-review-height: calc(100svh - var(--header-height) - var(--bar-height, 0px) - 44px);
      max-width: 1400px;
      padding-top: clamp(6px, 2.2vmin, 22px);

      > .message {
        max-width: 46em;
        margin-inline: auto;
      }
      h2 {
        margin-top: 0.75rem;
        font-size: clamp(1.6rem, 1.3rem + 1.2vw, 2.2rem);
      }
    }
  `;

  @state() private found: Found | undefined;

  protected get pageTitle(): string {
    return translate(reviewPageText).title;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void findGame(this.query).then((found) => (this.found = found));
  }

  protected override render(): TemplateResult {
    const text = translate(reviewPageText);
    const { found } = this;
    return html`<h1 class="visually-hidden">${text.title}</h1>
      ${found?.problem ? html`<p class="message error" role="alert">${text[found.problem]}</p>` : nothing}
      ${
        found &&
        html`<go-review standalone .sgf=${found.sgf}>
          <h2>${text.title}</h2>
          <p class="lead">${text.lead}</p>
        </go-review>`
      }`;
  }
}
