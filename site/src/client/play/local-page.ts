import type { GoErrorDetail, SavedGame } from "@hinoki-go/board-element";
import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { playText } from "../../language/en/play.js";
import { translate } from "../language.js";
import { replaceAddress } from "../navigation.js";
import { choiceForm, choiceFormStyles } from "./choice-form.js";
import { choiceInQuery, lastChoice, type Choice } from "./choice.js";
import { currentGames, isUnfinished, newGameId, type CurrentGame, type Mode } from "./current-games.js";
import { GamePage } from "./game-page.js";
import { keepIfFinished } from "./keep-finished.js";

/** A game at this device, or the form that starts one. Every change is stored, so a reload loses nothing. */
export abstract class LocalPage extends GamePage {
  static override styles = [GamePage.styles, choiceFormStyles];

  protected abstract readonly mode: Mode;
  /** The game that is showing. One that was just started has only its id, until the element reports it. */
  @state() private showing: { id: string; game?: SavedGame } | undefined;
  @state() private choice = lastChoice.get();
  @state() private trouble: string | undefined;

  protected get pageTitle(): string {
    return translate(playText)[this.mode];
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const current = currentGames[this.mode].get();
    const wished = choiceInQuery(this.query);
    this.choice = wished ?? this.choice;
    if (wished && !isUnfinished(current)) this.start();
    else if (current && (this.query.get("game") === current.id || (!wished && isUnfinished(current))))
      this.show(current);
    addEventListener("focus", this.catchUp);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("focus", this.catchUp);
  }

  protected override render(): TemplateResult {
    return this.showing ? this.renderGame(this.showing.id, this.showing.game) : this.renderForm();
  }

  private renderGame(id: string, saved: SavedGame | undefined): TemplateResult {
    const { level, size, color, handicap } = this.choice;
    const isOver = saved?.events?.at(-1)?.type === "ended";
    const game = html`<go-game
      .saved=${saved}
      .opponent=${this.mode === "computer" ? level : undefined}
      .size=${size}
      .color=${color}
      .handicap=${handicap}
      @go-change=${({ detail }: CustomEvent<SavedGame>) => this.store({ id, game: detail })}
      @go-review=${this.reviewAt({ local: id })}
      @go-new-game=${this.chooseAnew}
      @go-error=${({ detail }: CustomEvent<GoErrorDetail>) => this.show(undefined, detail.message)}
    >
      ${isOver ? nothing : html`<a slot="links" href=${location.pathname} @click=${this.chooseAnew}>${translate(playText).newGame}</a>`}
      ${this.trouble && html`<p slot="result" class="message error" role="alert">${this.trouble}</p>`}
    </go-game>`;
    return html`${this.heading()}${keyed(id, game)}`;
  }

  private renderForm(): TemplateResult {
    const text = translate(playText);
    const current = currentGames[this.mode].get();
    const unfinished = isUnfinished(current)
      ? html`<div class="message row">
          <p>${text.unfinished}</p>
          <button type="button" @click=${() => this.show(current)}>${text.goOn}</button>
        </div>`
      : nothing;
    return choiceForm({
      mode: this.mode,
      choice: this.choice,
      notice: this.trouble ? html`<p class="message error" role="alert">${this.trouble}</p>` : unfinished,
      choose: (choice: Choice) => (this.choice = choice),
      start: () => this.start(),
    });
  }

  private start(): void {
    lastChoice.set(this.choice);
    this.show({ id: newGameId() });
  }

  private chooseAnew(event: Event): void {
    event.preventDefault();
    this.show(undefined);
  }

  private show(showing: LocalPage["showing"], trouble?: string): void {
    this.showing = showing;
    this.trouble = trouble;
    replaceAddress(location.pathname + (showing ? `?game=${showing.id}` : ""));
    // A page that was closed at the very end of a game may not have got as far as keeping it.
    if (showing?.game) this.keep({ id: showing.id, game: showing.game });
    // What had the focus has just gone.
    if (this.hasUpdated) this.closest("main")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  private store(current: CurrentGame): void {
    this.showing = current;
    currentGames[this.mode].set(current);
    this.keep(current);
  }

  private keep(current: CurrentGame): void {
    // A game too damaged to keep is also one that the element refuses, saying why.
    keepIfFinished(current).then(
      (isSafe) => isSafe || (this.trouble = translate(playText).notSaved),
      () => undefined,
    );
  }

  /** Another tab may have played on. */
  private readonly catchUp = (): void => {
    const current = currentGames[this.mode].get();
    if (current && this.showing && JSON.stringify(current) !== JSON.stringify(this.showing))
      this.show(current);
  };
}
