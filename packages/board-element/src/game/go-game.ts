import type { Level, Rank } from "@hinoki-go/engine";
import type { Color } from "@hinoki-go/rules";
import type { Result } from "@hinoki-go/rules/match";
import { html, type CSSResultGroup, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { define } from "../element/define.js";
import { emit } from "../element/emit.js";
import { GoContainer } from "../element/go-container.js";
import { Presenter } from "./controllers/presenter.js";
import type { SourceOwner } from "./controllers/source-keeper.js";
import { GameVessel } from "./game-vessel.js";
import type { TicketSource } from "./sources/room-source.js";
import type { SavedGame } from "./sources/saved-game.js";
import { gameStyles } from "./styles/game-styles.js";
import { placeholder, reviewView } from "./views/instead-of-game.js";

const TERMS = ["size", "opponent", "color", "handicap", "komi", "time", "live"] as const;

/**
 * A whole game of Go: against the computer, between two people at one device, or live from a Hinoki site.
 *
 * @tag go-game
 * @attr {string} lang - `en`, `de`, or a language given to `registerLanguage`. By default the page's language.
 * @slot links - Links of the page's own, below the buttons.
 * @slot chat - Controls of the page's own, above the chat.
 * @slot result - More about the result, once the game is over.
 * @fires {CustomEvent<Move>} go-move - Either side has played a stone or passed.
 * @fires {CustomEvent<SavedGame>} go-change - A game at this device began or changed. `saved` takes it back.
 * @fires {CustomEvent<Result>} go-end - The game ended while it was showing.
 * @fires {CustomEvent<{sgf: string}>} go-review - Review was pressed. Cancel it to show the review elsewhere.
 * @fires {CustomEvent<undefined>} go-new-game - New game was pressed. Cancel it to choose other terms first.
 * @fires {CustomEvent<undefined>} go-settled - The site has stored the result of a live game.
 * @fires {CustomEvent<undefined>} go-noted - The site knows something new of a live game: whom it waits for, or a name.
 * @fires {CustomEvent<{url: string}>} go-rematch - Both players want a rematch, which has this page.
 * @fires {CustomEvent<GoErrorDetail>} go-error - There is no game to show.
 * @csspart board - The `<go-board>`.
 * @csspart player - A player's place, with `bowl`, `lid` and `clock`.
 * @csspart bowl - A bowl of stones.
 * @csspart lid - A lid with the captured stones.
 * @csspart clock - A player's clock.
 * @csspart status - Whose turn it is, the marking or the result.
 * @csspart moves - The list of moves.
 * @csspart message - What shows in place of a game.
 * @cssprop --go-game-height - The height that the game fits itself into. By default nearly the window's.
 * @cssprop --go-bowl - The colour of the bowls' wood.
 */
export class GoGame extends GoContainer {
  static override styles: CSSResultGroup = [GoContainer.styles, gameStyles];

  protected override readonly coordinatesByDefault = true;

  /** Lines each way, from 5 to 19. By default 9. */
  @property({ type: Number }) size: number | undefined;

  /** The computer's level: `beginner`, `easy`, `medium` or `strong`; or a rank, such as `12k`. Without it, two people play. */
  @property() opponent: Level | Rank | undefined;

  /** The player's color against the computer. By default `black`. */
  @property() color: Color | undefined;

  /** Black's handicap stones: 2 to 9, at most 5 on 9×9. */
  @property({ type: Number }) handicap: number | undefined;

  /** By default 7.5, or 0.5 with a handicap. */
  @property({ type: Number }) komi: number | undefined;

  /** A clock for two people: `10+5` is minutes and increment, `10+5x30` minutes and then byo-yomi periods of seconds. */
  @property() time: string | undefined;

  /** The address of a game on a Hinoki site, such as `https://example.org/game/featured`, to follow it live. */
  @property() live: string | undefined;

  /** The move to show first, in place of the present position. */
  @property({ type: Number }) move: number | undefined;

  /** A game to go on with, or to replay if it is over: the `detail` of an earlier `go-change`. */
  @property({ attribute: false }) saved: SavedGame | undefined;

  /** Gives tickets to the site of `live`. With one, the visitor can chat, and play if the game is theirs. */
  @property({ attribute: false }) ticket: TicketSource | undefined;

  /** The ids of people whose chat is hidden. */
  @property({ attribute: false }) muted: readonly string[] | undefined;

  @state() private reviewed: string | undefined;

  private owesMove = false;

  private readonly presenter = new Presenter(this, {
    load: () => this.loadSource(),
    onlyWatches: () => !!this.live && !this.ticket,
    sounds: () => this.sounds,
    muted: () => this.muted,
    review: (sgf) => this.review(sgf),
    newGame: () => emit(this, "go-new-game", undefined, true) && this.presenter.source.restart(),
  });

  constructor() {
    super();
    // Here, and not beside the public tags, so that the class also works under another name.
    define("go-game-vessel", GameVessel);
    this.addEventListener("keydown", (event) => this.reviewed ?? this.presenter.history.stepByKey(event));
  }

  /** @internal */
  protected async loadSource(): ReturnType<SourceOwner["load"]> {
    const { live, ticket } = this;
    if (live) {
      const { LiveSource } = await import("./sources/live-source.js");
      return (host) => new LiveSource(host, live, ticket && this.ticket);
    }
    const { openLocal } = await import("./sources/open-local.js");
    return (host, saved) => openLocal(host, this, saved);
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { source } = this.presenter;
    this.owesMove ||= changed.has("move");
    const isOtherGame = changed.has("saved") && !source.hasReported(this.saved);
    if (!isOtherGame && !TERMS.some((name) => changed.has(name))) return;
    this.reviewed = undefined;
    source.restart(changed.has("saved") ? this.saved : undefined);
  }

  protected override render(): TemplateResult {
    const { presenter, reviewed } = this;
    const game = reviewed ? undefined : presenter.render();
    const other = reviewed
      ? reviewView(reviewed, presenter.source.state?.seats ?? [], presenter.text, () => this.closeReview())
      : placeholder(presenter.source.problem, presenter.text);
    return html`<div class="frame">
      <div class="fit" tabindex="-1"><div class=${reviewed ? "stack" : "table"}>${game ?? other}</div></div>
      ${presenter.flight.sky}${presenter.narrator.region}
    </div>`;
  }

  protected override updated(): void {
    const { history, source } = this.presenter;
    if (!this.owesMove || !source.state) return;
    this.owesMove = false;
    if (Number.isInteger(this.move)) history.jumpTo(this.move!);
  }

  private closeReview(): void {
    this.renderRoot.querySelector("go-review")!.askToLeave(() => (this.reviewed = undefined));
  }

  private async review(sgf: string): Promise<void> {
    if (!emit(this, "go-review", { sgf }, true)) return;
    await import("../review/define.js");
    this.reviewed = sgf;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "go-game": GoGame;
  }
  interface HTMLElementEventMap {
    "go-change": CustomEvent<SavedGame>;
    "go-end": CustomEvent<Result>;
    "go-review": CustomEvent<{ sgf: string }>;
    "go-new-game": CustomEvent<undefined>;
    "go-settled": CustomEvent<undefined>;
    "go-noted": CustomEvent<undefined>;
    "go-rematch": CustomEvent<{ url: string }>;
  }
}
