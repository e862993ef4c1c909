import "@hinoki-go/board-element/go-game";
import { css, html, type CSSResultGroup, type TemplateResult } from "lit";
import { playText } from "../../language/en/play.js";
import { translate } from "../language.js";
import { navigate } from "../navigation.js";
import { Page } from "../page.js";

/** A phone on its side has no height to spare, so the header is scrolled out of the way. */
const SIDEWAYS = "(orientation: landscape) and (height < 520px)";

const gamePageStyles = css`
  main > :has(> go-game) {
    --margin: clamp(4px, 2.2vmin - 3px, 22px);
    --go-game-height: calc(100svh - var(--header-height) - var(--bar-height, 0px) - 2 * var(--margin));
    max-width: none;
    padding: var(--margin) clamp(4px, 2vw - 3px, 32px);

    @media (orientation: landscape) and (height < 520px) {
      --go-game-height: calc(100svh - 2 * var(--margin));
    }
  }
`;

/** A page that is filled by a `<go-game>`. */
export abstract class GamePage extends Page {
  static override styles: CSSResultGroup = gamePageStyles;

  private readonly sideways = matchMedia(SIDEWAYS);
  private fitted: Element | null = null;
  private readonly fitter = new ResizeObserver(() => {
    if (this.sideways.matches) scrollTo(0, this.offsetTop);
  });

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener("keydown", this.passKeyOn);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener("keydown", this.passKeyOn);
    this.fitter.disconnect();
  }

  protected override updated(): void {
    const game = this.querySelector("go-game");
    if (game === this.fitted) return;
    this.fitted = game;
    this.fitter.disconnect();
    if (!game) return;
    this.fitter.observe(game);
    // A set-up or a form was here before, and its last button is far down the page.
    scrollTo(0, 0);
  }

  /** The page's name, for those who navigate by headings. The board needs the room. */
  protected heading(): TemplateResult {
    return html`<h1 class="visually-hidden">${this.pageTitle}</h1>`;
  }

  /** A listener for `go-review` that leads to the site's own review page. */
  protected reviewAt(query: Record<string, string>): (event: Event) => void {
    return (event) => {
      event.preventDefault();
      navigate(`/review?${new URLSearchParams(query)}`);
    };
  }

  /** A link to the board page, for a game that has ended. */
  protected editLink(query: Record<string, string>): TemplateResult {
    const address = `/board?${new URLSearchParams({ ...query, move: "last" })}`;
    return html`<a slot="links" href=${address}>${translate(playText).edit}</a>`;
  }

  /** The element takes keys only while it has the focus. Here, the arrows also work while nothing has. */
  private readonly passKeyOn = (event: KeyboardEvent): void => {
    if (!(event.target as Element).matches("body, main") || !/^Arrow(Left|Right)$/.test(event.key)) return;
    const { key, altKey, ctrlKey, metaKey, shiftKey } = event;
    this.querySelector("go-game")?.dispatchEvent(
      new KeyboardEvent("keydown", { key, altKey, ctrlKey, metaKey, shiftKey }),
    );
  };
}
