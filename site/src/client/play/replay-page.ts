import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { playText } from "../../language/en/play.js";
import { translate } from "../language.js";
import { navigate } from "../navigation.js";
import { linkButton, noticeCard } from "../notice-card.js";
import { loadLocalGame, type LocalGame } from "../records/local-games.js";
import { GamePage } from "./game-page.js";

/** A finished game from this device's My games. */
@customElement("replay-page")
export default class ReplayPage extends GamePage {
  /** Null once it is known that the device has no such game. */
  @state() private game: LocalGame | null | undefined;

  protected get pageTitle(): string {
    return translate(playText).replay;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void loadLocalGame(this.params.id).then((game) => (this.game = game ?? null));
  }

  protected override render(): TemplateResult | typeof nothing {
    const text = translate(playText);
    const { game } = this;
    if (game === undefined) return nothing;
    if (!game?.saved) return noticeCard(text.replay, text.noSuchGame, linkButton("/games", text.myGames));
    const playAgain = (event: Event): void => {
      event.preventDefault();
      navigate(game.computer ? "/play" : "/play/together");
    };
    return html`${this.heading()}
      <go-game .saved=${game.saved} @go-review=${this.reviewAt({ local: game.id })} @go-new-game=${playAgain}>
        <a slot="links" href="/games">${text.myGames}</a>
        ${this.editLink({ local: game.id })}
      </go-game>`;
  }
}
