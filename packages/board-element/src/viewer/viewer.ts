import type { Move } from "@hinoki-go/rules";
import type { SgfNode, Step } from "@hinoki-go/rules/sgf";
import { html, nothing, type ReactiveController } from "lit";
import type { BoardProperties } from "../board/board-properties.js";
import { addStyles } from "../element/add-styles.js";
import type { Announcer } from "../element/announcer.js";
import { RecordLoader } from "../element/record-loader.js";
import { viewerText, type ViewerText } from "../language/en/viewer.js";
import { Localizer } from "../language/localizer.js";
import type { Diagram } from "../paint/scene.js";
import { controlStyles } from "../theme/control-styles.js";
import { markupAt } from "./markup.js";
import { proseAt, renderGames, renderWalk } from "./panel.js";
import { viewerStyles } from "./styles.js";
import { Walk } from "./walk.js";

const KEYS: Record<string, ((walk: Walk) => void) | undefined> = {
  ArrowLeft: (walk) => walk.goTo(walk.depth - 1),
  ArrowRight: (walk) => walk.goTo(walk.depth + 1),
  PageUp: (walk) => walk.goTo(walk.depth - 10),
  PageDown: (walk) => walk.goTo(walk.depth + 10),
  Home: (walk) => walk.goTo(0),
  End: (walk) => walk.goTo(Infinity),
  ArrowUp: (walk) => walk.switchVariation(-1),
  ArrowDown: (walk) => walk.switchVariation(1),
};

/** Turns a board into a viewer for the record in its `src` or `sgf`. */
export class Viewer implements ReactiveController {
  private readonly localizer: Localizer<ViewerText>;
  private readonly loader: RecordLoader;
  private records: SgfNode[] = [];
  private opened = 0;
  private walk: Walk | undefined;
  private gameList: { text: ViewerText; view: unknown } | undefined;
  /** The `move` that the page asked for, which holds for the next record too, and the one last written back. */
  private asked: BoardProperties["move"];
  private written: BoardProperties["move"];

  constructor(
    private readonly host: BoardProperties,
    private readonly announcer: Announcer,
  ) {
    this.localizer = new Localizer(host, viewerText);
    host.addController(this);
    this.loader = new RecordLoader(host, (records = []) => {
      this.records = records;
      this.gameList = undefined;
      this.open(0);
    });
    addStyles(host, controlStyles, viewerStyles);
    host.requestUpdate();
  }

  get step(): Step | undefined {
    return this.walk?.step;
  }

  get hasMoves(): boolean {
    return !!this.walk?.root.children.length;
  }

  get keys(): string {
    return this.localizer.text.keys;
  }

  get markup(): Partial<Diagram> | undefined {
    // ST[2] and ST[3] ask that variations are not given away on the board.
    return this.walk && markupAt(this.walk.step, !(Number(this.walk.root.properties.ST?.[0]) & 2));
  }

  hostUpdate(): void {
    if (this.host.move === this.written) return;
    this.asked = this.written = this.host.move;
    this.goToAsked();
  }

  /** Returns false if there is no record to play in. */
  play(move: Move): boolean {
    this.act(() => this.walk!.play(move));
    return !!this.walk;
  }

  readonly onKey = (event: KeyboardEvent): void => {
    const change = KEYS[event.key];
    const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    // The list of games and a long comment have their own use for these keys.
    const isTaken = (event.target as Element).matches(
      /Left|Right/.test(event.key) ? "select" : "select,.comment",
    );
    if (!change || isModified || isTaken || !this.hasMoves) return;
    event.preventDefault();
    this.act(() => change(this.walk!));
  };

  render(): unknown {
    const { text } = this.localizer;
    if (this.gameList?.text !== text) {
      this.gameList = {
        text,
        view: renderGames(this.records, this.opened, text, (index) => this.choose(index)),
      };
    }
    const parts = [this.gameList.view, ...(this.walk ? renderWalk(this.walk, text, this.act) : [])];
    const isEmpty = parts.every((part) => part === nothing);
    return [this.loader.render(), isEmpty ? nothing : html`<div class="panel viewer">${parts}</div>`];
  }

  private readonly act = (change: () => void): void => {
    const { walk, host } = this;
    if (!walk) return;
    const hadFocus = host.matches(":focus-within");
    const before = walk.step;
    this.loader.attempt(change);
    host.move = this.written = walk.step.game.moveNumber;
    host.requestUpdate();
    void host.updateComplete.then(() => {
      // The button of a variation is gone once it is taken.
      if (hadFocus && !host.matches(":focus-within")) host.focus({ preventScroll: true });
      const prose = proseAt(walk) || (walk.depth ? "" : this.localizer.text.start);
      if (prose && walk.step !== before && !host.quiet) this.announcer.say(prose);
    });
  };

  private choose(index: number): void {
    this.loader.attempt(() => this.open(index));
  }

  private open(index: number): void {
    const root = this.records[(this.opened = index)];
    this.walk = undefined;
    this.walk = root && new Walk(root);
    this.goToAsked();
  }

  private goToAsked(): void {
    this.walk?.goToMove(this.asked === "last" ? Infinity : Number(this.asked) || 0);
    if (this.written !== this.asked) this.host.move = this.written = this.asked;
  }
}
