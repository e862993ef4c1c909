import type { Review } from "@hinoki-go/engine";
import type { Color, Point } from "@hinoki-go/rules";
import type { Cursor } from "@hinoki-go/rules/record";
import { writeSgf } from "@hinoki-go/rules/sgf";
import type { ReactiveElement } from "lit";
import { EngineAccess } from "../context/engine-context.js";
import { RecordEditor } from "../editor/editor.js";
import { stepByKey } from "../navigation/steps.js";
import { shownCandidates, type ShownCandidate } from "./candidates.js";
import { PositionAnalysis } from "./position-analysis.js";
import type { Practice } from "./practice.js";
import { isRough, ReviewJob } from "./review-job.js";
import { isOneSided, type ListedMistake, type ReviewedGame, type ReviewPlace } from "./reviewed-game.js";

interface AnalysisHost extends ReactiveElement {
  unaided: boolean;
  color?: Color | undefined;
}

interface AnalysisListener {
  reviewed(review: Review): void;
  failed(error: Error): void;
  /** The visitor has come to another node. */
  arrived(at: Cursor): void;
}

/** The editor with the engine beside it: what is known of the game and the position, and what the visitor looks at. */
export class AnalysisBoard {
  reviewed: ReviewedGame | undefined;
  readonly editor: RecordEditor;
  readonly engine: EngineAccess;
  readonly job: ReviewJob;
  readonly position: PositionAnalysis;
  candidates: ShownCandidate[] = [];
  showsTerritory = true;
  isEditing = false;
  /** The candidate whose line stays on the board. */
  pinned: Point | undefined;
  /** Which line of an explained mistake is on the board. */
  explainedLine: "better" | "punishment" = "better";
  /** While there is one, it has the board to itself, and the engine gives nothing away. */
  practice: Practice | undefined;
  private reviewedColor: Color | undefined;
  private pointed: Point | undefined;
  private explains = false;

  constructor(
    private readonly host: AnalysisHost,
    private readonly listener: AnalysisListener,
  ) {
    const engine = (this.engine = new EngineAccess(host));
    this.position = new PositionAnalysis(host, engine);
    this.job = new ReviewJob(host, engine, {
      failed: listener.failed,
      finished: (review) => {
        if (!this.reviewed!.touched && isOneSided(review)) this.reviewed!.view = "score";
        listener.reviewed(review);
      },
    });
    this.editor = new RecordEditor(host, {
      notify: (message) => host.renderRoot.querySelector("go-board")?.notify(message),
      moved: (to) => this.follow(to),
    });
  }

  get isAided(): boolean {
    return !this.host.unaided && !this.practice;
  }

  /** Whose moves are reviewed, if not both sides'. */
  get color(): Color | undefined {
    const color = `${this.host.color}`.toLowerCase();
    return color === "black" || color === "white" ? color : undefined;
  }

  /** The mistake that is about to be played. Who thinks unaided learns of it only by asking. */
  get mistake(): ListedMistake | undefined {
    return this.isAided || this.explains ? this.reviewed?.mistakeAhead(this.job.review) : undefined;
  }

  /** The mistake whose better line is on the board, in place of the candidates. */
  get explained(): ListedMistake | undefined {
    return this.explains || !this.position.hasCandidates ? this.mistake : undefined;
  }

  /** The candidate whose line is on the board. */
  get previewed(): ShownCandidate | undefined {
    return this.candidates.find(({ point }) => point === (this.pointed ?? this.pinned));
  }

  open(reviewed: ReviewedGame | undefined): void {
    this.practise(undefined);
    this.reviewed = reviewed;
    this.editor.tool = "play";
    this.editor.open(reviewed?.cursor);
    this.lookAway();
    this.startReview();
  }

  /** A line that a link names is no work of the visitor's. */
  visit(place: ReviewPlace): void {
    const { editor, reviewed } = this;
    if (!reviewed) return;
    const { from, moves } = reviewed.find(place);
    const [{ unsaved }, { touched }] = [editor, reviewed];
    editor.go(from);
    editor.play(moves);
    if (!unsaved) editor.markSaved();
    reviewed.touched = touched;
  }

  /** Before each render: asks the engine about the position, and takes up what it has found. */
  refresh(): void {
    if (this.color !== this.reviewedColor) {
      this.practise(undefined);
      this.lookAway();
      this.startReview();
    }
    const { reviewed, position, mistake } = this;
    if (!reviewed || !this.isAided) {
      this.candidates = [];
      return position.ask(undefined);
    }
    const { toPlay: color, nextMove, cursor } = reviewed;
    const { game } = cursor;
    const played = nextMove?.point;
    const include = [played, mistake?.better].flatMap((at) => (at && !game.refusal(at, color) ? at : []));
    position.ask({ game, color, include, isBrief: this.job.isRunning });
    const held = this.previewed && this.candidates.map(({ point }) => point);
    const { analysis } = position;
    this.candidates = analysis ? shownCandidates(analysis, { color, played, wanted: include, held }) : [];
  }

  readonly step = (to: Cursor): void => this.editor.go(this.reviewed!.limitStep(to));

  /** Runs a change of what is shown. */
  readonly act = (change: () => unknown): void => {
    change();
    this.reviewed!.touched = true;
    this.host.requestUpdate();
  };

  readonly point = (at: Point | undefined): void => {
    if (at === this.pointed) return;
    this.pointed = at;
    this.host.requestUpdate();
  };

  readonly pin = (at: Point): void => {
    const pinned = at === this.pinned ? undefined : at;
    this.lookAway();
    this.act(() => (this.pinned = pinned));
  };

  /** Shows the better line of a mistake, or takes it off the board again. */
  readonly explain = (mistake: ListedMistake): void => {
    const explains = mistake !== this.explained;
    this.practise(undefined);
    this.editor.go(this.reviewed!.atMove(mistake.move - 1));
    this.lookAway();
    this.explains = explains;
    this.explainedLine = "better";
    if (explains) this.bringIntoView();
  };

  /** Begins a practice at the position that is shown, or ends the one under way. */
  practise(practice: Practice | undefined): void {
    this.practice?.stop();
    this.practice = practice;
    if (practice) {
      this.lookAway();
      this.setEditing(false);
      this.bringIntoView();
    }
    this.host.requestUpdate();
  }

  setColor(color: Color | undefined): void {
    this.host.color = color;
  }

  /** Uses the tool on a point. */
  choose(point: Point): void {
    if (this.practice) this.practice.choose(point);
    else if (this.editor.tool === "play") this.editor.play([{ color: this.reviewed!.toPlay, point }]);
    else this.editor.choose(point);
  }

  retry(): void {
    if (this.job.failure || isRough(this.job.review)) this.startReview();
    this.act(() => this.position.ask(undefined));
  }

  setAided(isAided: boolean): void {
    this.lookAway();
    this.host.unaided = !isAided;
  }

  setEditing(isEditing: boolean): void {
    this.isEditing = isEditing;
    if (!isEditing) this.editor.tool = "play";
    this.host.requestUpdate();
  }

  onKey(event: KeyboardEvent): void {
    const { reviewed, editor } = this;
    if (!reviewed) return;
    const inField = (event.composedPath()[0] as Element).matches("input:not([type=range]), textarea, select");
    if (this.practice) return event.key === "Escape" && !inField ? this.practise(undefined) : undefined;
    if (event.key === "Escape" && !inField && (this.previewed ?? reviewed.variation)) {
      event.preventDefault();
      return this.previewed ? this.act(() => this.lookAway()) : editor.go(reviewed.fork);
    }
    const to = stepByKey(event, reviewed.cursor);
    if (to) this.step(to);
    // Keys that delete, or choose a tool, would surprise while the tools are folded away.
    else if (this.isEditing || event.ctrlKey || event.metaKey) editor.onKey(event);
  }

  /** On a phone the button that was pressed is far below the board. */
  private bringIntoView(): void {
    void this.host.updateComplete.then(() =>
      this.host.renderRoot.querySelector("go-board")?.scrollIntoView({ block: "nearest" }),
    );
  }

  private lookAway(): void {
    this.pointed = this.pinned = undefined;
    this.explains = false;
  }

  protected startReview(): void {
    const { reviewed, color } = this;
    this.reviewedColor = color;
    if (!reviewed?.moves) return this.job.start(undefined);
    this.job.start(writeSgf(reviewed.toReview), { identity: reviewed.identity, color });
  }

  protected follow(to: Cursor): void {
    const reviewed = this.reviewed!;
    const { identity, cursor: from } = reviewed;
    reviewed.follow(to);
    if (this.practice && !this.practice.follows(to)) this.practise(undefined);
    reviewed.touched = true;
    // The tree shows which line is followed.
    this.editor.history!.cursor = reviewed.cursor;
    if (reviewed.identity !== identity) this.startReview();
    if (to.game !== from.game) this.lookAway();
    if (to.node.id !== from.node.id) this.listener.arrived(to);
  }
}
