import type { Game } from "@hinoki-go/rules";
import { html, noChange, type LitElement, type ReactiveController, type TemplateResult } from "lit";
import type { Sounds } from "../../context/contexts.js";
import { emit, type GoErrorDetail } from "../../element/emit.js";
import { gameText, type GameText } from "../../language/en/game.js";
import { Localizer } from "../../language/localizer.js";
import { ownColor, type GameFault, type SourceRefusal } from "../sources/source.js";
import { boardView } from "../views/board.js";
import { scoreSheet } from "../views/moves.js";
import { panel } from "../views/panel.js";
import type { ParticipantViews } from "../views/participant/index.js";
import { player } from "../views/player.js";
import { COLORS, type GameScene } from "../views/scene.js";
import { tools } from "../views/tools.js";
import { CaptureFlight } from "./capture-flight.js";
import { FocusKeeper } from "./focus-keeper.js";
import { PlayerInput } from "./player-input.js";
import { Narrator, spokenSentences } from "./narrator.js";
import { ListScroller } from "./list-scroller.js";
import { SourceKeeper, type SourceOwner } from "./source-keeper.js";
import { Territory } from "./territory.js";
import { matchTime } from "../sources/steady-now.js";
import { Ticker } from "./ticker.js";
import { comesAfter, GameHistory } from "./game-history.js";

/** Text needs style, layout and paint, which cost twice what a stone does. So it follows a frame after the stone. */
const SIDE_DELAY_MS = 20;

/** What the presenter leaves to the element. */
export interface PresenterOwner extends Pick<SourceOwner, "load"> {
  /** Whether the visitor can do no more than watch. */
  onlyWatches(): boolean;
  review(sgf: string): Promise<void>;
  newGame(): void;
  sounds(): Sounds | undefined;
  muted(): readonly string[] | undefined;
}

/** The board with all that stands around it. It hands each state of the source to the controllers, in order. */
export class Presenter implements ReactiveController {
  readonly source: SourceKeeper;
  readonly history: GameHistory;
  readonly flight: CaptureFlight;
  readonly narrator = new Narrator();
  private readonly localizer: Localizer<GameText>;
  private readonly input: PlayerInput;
  private readonly territory: Territory;
  private readonly ticker: Ticker;
  private participant: ParticipantViews | undefined;
  private shown: Game | undefined;
  private sideWaits = false;

  constructor(
    private readonly host: LitElement,
    private readonly owner: PresenterOwner,
  ) {
    this.localizer = new Localizer(host, gameText);
    this.source = new SourceKeeper(host, {
      load: async () => (await Promise.all([owner.load(), owner.onlyWatches() || this.loadParticipant()]))[0],
      refused: (reason, about) => {
        if (about?.type === "chat") this.participant?.chatTab.takeBack(about.text);
        this.refuse(reason);
      },
      failed: (problem, cause) => this.report(problem, cause),
    });
    this.history = new GameHistory(host, () => this.refuse("not-loaded"));
    this.input = new PlayerInput(host, this.source, this.history, (reason) => this.refuse(reason));
    this.territory = new Territory(host, this.source.engine);
    this.ticker = new Ticker(host);
    this.flight = new CaptureFlight(host);
    for (const controller of [new FocusKeeper(host), new ListScroller(host), this])
      host.addController(controller);
  }

  get text(): GameText {
    return this.localizer.text;
  }

  get sounds(): Sounds | undefined {
    return this.owner.sounds();
  }

  private get scene(): GameScene | undefined {
    const {
      source: { state },
      text,
      history,
      input,
      territory,
    } = this;
    return (
      state && {
        ...state,
        seat: ownColor(state),
        now: matchTime(state),
        text,
        ownText: this.participant?.text,
        history,
        input,
        territory,
      }
    );
  }

  hostUpdate(): void {
    // An update can still be due after removal, and must then start no timer and no job.
    const state = this.host.isConnected ? this.source.state : undefined;
    const { history } = this;
    history.follow(this.source.state?.match.game);
    this.input.follow(state);
    this.letStoneGoFirst(state && history.shown);
    const showsCount = !state || state.match.marking || (history.isPresent && state.match.result?.count);
    this.territory.follow(state?.match, showsCount ? undefined : history.shown);
    this.ticker.follow(state);
    this.flight.follow(state && history.shown);
    this.participant?.follow(state, this.owner.muted());
  }

  hostUpdated(): void {
    if (this.sideWaits) return;
    const { scene } = this;
    const board = this.host.renderRoot.querySelector("go-board");
    const sentences = scene ? spokenSentences(scene, this.participant?.chatTab.lines?.at(-1)) : [];
    // The board tells the move first, and then we tell what follows from it.
    void Promise.resolve(board?.updateComplete).then(() => this.narrator.follow(sentences));
  }

  /** The game, if there is one. */
  render(): TemplateResult | undefined {
    const { scene } = this;
    if (!scene) return undefined;
    return html`<div class="goban">${boardView(scene)}</div>
      ${this.sideWaits ? noChange : this.side(scene)}`;
  }

  /** All that stands beside the board, or below it. */
  private side(scene: GameScene): TemplateResult {
    const { input, text, owner } = this;
    const moves = scoreSheet(scene);
    const own = this.participant?.render(scene, moves);
    const review = (): void => this.history.withRecord(({ sgfOf }) => owner.review(sgfOf(scene, text)));
    const download = (): void => this.history.withRecord(({ downloadSgf }) => downloadSgf(scene, text));
    return html`<div class="side ${scene.match.phase} ${scene.seats.length > 0 ? "" : "watched"}">
      ${COLORS.map((color) => player(scene, color, this.flight.inTheAir[color]))}
      <div class="desk">
        ${panel(scene, { review, newGame: owner.newGame }, own?.marking)}
        <div class="controls">
          ${own?.question}
          <div ?hidden=${!!input.question}>${tools(scene, download, own?.tools)}</div>
        </div>
        <div class="journal">${own?.journal ?? moves}</div>
      </div>
    </div>`;
  }

  private async loadParticipant(): Promise<void> {
    const { ParticipantViews } = await import("../views/participant/index.js");
    this.participant ??= new ParticipantViews(this.host, this.source, this);
  }

  private letStoneGoFirst(shown: Game | undefined): void {
    if (!this.sideWaits && comesAfter(shown, this.shown)) {
      this.sideWaits = true;
      setTimeout(() => {
        this.sideWaits = false;
        this.host.requestUpdate();
      }, SIDE_DELAY_MS);
    }
    this.shown = shown;
  }

  private refuse(reason: SourceRefusal): void {
    this.input.ask(undefined);
    const words = reason === "not-loaded" ? this.text.notLoaded : this.participant?.text.refusals[reason];
    this.host.renderRoot.querySelector("go-board")?.notify(words ?? this.text.refused);
  }

  private report(code: GameFault, cause: unknown): void {
    // Waiting for a game to begin is no error.
    if (code === "not-started" || code === "no-featured") return;
    emit(this.host, "go-error", { code, message: this.text.problems[code], cause } satisfies GoErrorDetail);
  }
}
