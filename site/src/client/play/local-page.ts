import type { GoErrorDetail, SavedGame } from "@hinoki-go/board-element";
import { timing } from "@hinoki-go/rules/match";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { playText } from "../../language/en/play.js";
import { askToKeepStorage } from "../keep-storage.js";
import { translate } from "../language.js";
import { replaceAddress } from "../navigation.js";
import { watch } from "../watch.js";
import { choiceForm, choiceFormStyles } from "./choice-form.js";
import { choiceInQuery, lastChoice, rememberedChoice, type GameChoice } from "./choice.js";
import {
  currentGames,
  isOver,
  isOvertaken,
  isUnfinished,
  needsWarning,
  newGameId,
  openingOf,
  type CurrentGame,
  type Mode,
  type ShownGame,
} from "./current-games.js";
import { GamePage } from "./game-page.js";
import { keepIfFinished } from "./keep-finished.js";

/** The label of a clock is all figures, and is also how `<go-game>` takes it. */
const WORDLESS = { noClock: "", daysPerMove: String };

/** A game at this device, or the form that starts one. Every change is stored, so a reload loses nothing. */
abstract class LocalPage extends GamePage {
  static override styles = [GamePage.styles, choiceFormStyles];

  protected abstract readonly mode: Mode;
  @state() private showing: ShownGame | undefined;
  @state() private choice = rememberedChoice();
  @state() private trouble: string | undefined;
  /** The unfinished game that the form has shown from the start, or at a press of Start. */
  private warnedOf: string | undefined;
  @state() private wasStartHeld = false;

  constructor() {
    super();
    watch(this, ...Object.values(currentGames));
  }

  protected get pageTitle(): string {
    return translate(playText)[this.mode];
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const current = currentGames[this.mode].get();
    const wished = choiceInQuery(this.query);
    this.choice = wished ?? this.choice;
    this.noteWarning();
    const opening = openingOf(current, this.query.get("game"), !!wished);
    if (opening === "new") this.start();
    else if (opening === "current") this.show(current!);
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
    const { level, rank, size, color, handicap } = this.choice;
    const { komi, time } = this.mode === "together" ? this.choice : {};
    const game = html`<go-game
      .saved=${saved}
      .opponent=${this.mode === "computer" ? (rank ?? level) : undefined}
      .size=${size}
      .color=${color}
      .handicap=${handicap}
      .komi=${komi}
      .time=${time && timing(time).label(WORDLESS)}
      @go-change=${({ detail }: CustomEvent<SavedGame>) => this.store({ id, game: detail })}
      @go-review=${this.reviewAt({ local: id })}
      @go-new-game=${this.chooseAnew}
      @go-error=${({ detail }: CustomEvent<GoErrorDetail>) => this.show(undefined, detail.message)}
    >
      ${isOver(saved) ? this.editLink({ local: id }) : html`<a slot="links" href=${location.pathname} @click=${this.chooseAnew}>${translate(playText).newGame}</a>`}
      ${this.trouble && html`<p slot="result" class="message error" role="alert">${this.trouble}</p>`}
    </go-game>`;
    return html`${this.heading()}${keyed(id, game)}`;
  }

  private renderForm(): TemplateResult {
    const text = translate(playText);
    const current = currentGames[this.mode].get();
    const unfinished = isUnfinished(current)
      ? html`<div
          class="unfinished message row ${this.wasStartHeld ? "error" : ""}"
          role="status"
          tabindex="-1"
        >
          <p>${text.unfinished}</p>
          <button type="button" @click=${() => this.show(current)}>${text.goOn}</button>
        </div>`
      : nothing;
    return choiceForm({
      mode: this.mode,
      choice: this.choice,
      notice: this.trouble ? html`<p class="message error" role="alert">${this.trouble}</p>` : unfinished,
      choose: (choice: GameChoice) => (this.choice = choice),
      start: () => this.start(),
    });
  }

  private start(): void {
    if (needsWarning(currentGames[this.mode].get(), this.warnedOf)) {
      this.noteWarning();
      this.trouble = undefined;
      this.wasStartHeld = true;
      return void this.updateComplete.then(() => this.querySelector<HTMLElement>(".unfinished")?.focus());
    }
    lastChoice.set(this.choice);
    this.show({ id: newGameId() });
  }

  private noteWarning(): void {
    const current = currentGames[this.mode].get();
    this.warnedOf = isUnfinished(current) ? current.id : undefined;
    this.wasStartHeld = false;
  }

  private chooseAnew(event: Event): void {
    event.preventDefault();
    // The result may have moved the rank on.
    if (this.choice.rank) this.choice = { ...this.choice, rank: lastChoice.get().rank };
    this.show(undefined);
  }

  private show(showing: ShownGame | undefined, trouble?: string): void {
    this.showing = showing;
    this.trouble = trouble;
    this.noteWarning();
    replaceAddress(location.pathname + (showing ? `?game=${showing.id}` : ""));
    // A page that was closed at the very end of a game may not have got as far as keeping it.
    if (showing?.game) this.keep({ id: showing.id, game: showing.game });
    // What had the focus has just gone.
    if (this.hasUpdated) this.closest("main")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  private store(current: CurrentGame): void {
    if (this.catchUp()) return;
    this.showing = current;
    currentGames[this.mode].set(current);
    if (isUnfinished(current)) askToKeepStorage();
    this.keep(current);
  }

  private keep(current: CurrentGame): void {
    // A game too damaged to keep is also one that the element refuses, saying why.
    keepIfFinished(current).then(
      (isSafe) => isSafe || (this.trouble = translate(playText).notSaved),
      () => undefined,
    );
  }

  /** What another tab has stored is shown, and never written over. */
  private readonly catchUp = (): boolean => {
    const current = currentGames[this.mode].get();
    if (!isOvertaken(this.showing, current)) return false;
    this.show(current);
    return true;
  };
}

@customElement("computer-page")
export class ComputerPage extends LocalPage {
  protected readonly mode = "computer";
}

@customElement("together-page")
export class TogetherPage extends LocalPage {
  protected readonly mode = "together";
}
