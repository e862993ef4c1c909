import type { Point } from "@hinoki-go/rules";
import type { ReactiveElement } from "lit";
import { AnalysisBoard } from "../review/analysis-board.js";
import { ReviewedGame } from "../review/reviewed-game.js";
import type { Change } from "../editor/changes.js";
import type { StudyText } from "../language/en/study.js";
import { insertMove, moveOfStone, replaceMove } from "./corrections.js";
import { SharedHistory, type Study, type StudyProblem } from "./shared-history.js";

export type CorrectionWay = keyof StudyText["correction"]["ways"];

interface StudyHost extends ReactiveElement {
  unaided: boolean;
  readonly text: StudyText;
  report(problem: StudyProblem, text: string): void;
}

/** The analysis board on a study's record, with the presenter's pointer and the corrections of a relay. */
export class StudyBoard extends AnalysisBoard {
  study!: Study;
  history!: SharedHistory;
  isPointing = false;
  correctionWay: CorrectionWay = "replace";
  /** The whole game is reviewed only on request, as each move of a relay starts that again. */
  reviewsGame = false;
  /** Whether the viewers were at the end of the line when the correction began. */
  private wasAtEnd = false;

  constructor(
    private readonly element: StudyHost,
    listener: ConstructorParameters<typeof AnalysisBoard>[1],
  ) {
    super(element, listener);
  }

  get isCorrecting(): boolean {
    return this.history.whereabouts === "correcting";
  }

  /** Whether the viewers go where this visitor goes. */
  get leads(): boolean {
    return this.study.isPresenting && this.history.whereabouts === "following";
  }

  join(study: Study): void {
    this.study = study;
    this.history = new SharedHistory(study, (problem, text) => this.element.report(problem, text));
    this.open(new ReviewedGame(this.history.cursor, (id) => !!study.record!.node(id)));
    this.editor.history = this.history;
    this.follow(this.history.cursor);
  }

  /** Before each render. */
  catchUp(): void {
    const { history, study } = this;
    history.catchUp();
    if (history.cursor !== this.reviewed!.cursor) this.follow(history.cursor);
    this.isPointing &&= this.leads;
    if (!study.mayEdit && this.isEditing) this.setEditing(false);
  }

  override choose(point: Point): void {
    const { study, history } = this;
    if (this.isPointing)
      study.show(history.cursor.node.id, point === study.focus.pointer ? undefined : point);
    else if (this.isCorrecting) this.correctAt(point);
    else super.choose(point);
  }

  /** On a large board a first touch only previews, which on a stone shows nothing. Picking one changes nothing. */
  readonly pickByTouch = ({ pointerType, isPrimary, clientX: x, clientY: y }: PointerEvent): void => {
    if (pointerType !== "touch" || !isPrimary || !this.isCorrecting) return;
    const board = this.element.renderRoot.querySelector("go-board")!;
    const { position } = this.history.cursor.game;
    const stone = [...position.stones("black"), ...position.stones("white")].find((point) => {
      const cell = board.pointRect(point);
      return cell && x >= cell.left && x < cell.right && y >= cell.top && y < cell.bottom;
    });
    if (stone) this.correctAt(stone);
  };

  setPointing(isPointing: boolean): void {
    this.isPointing = isPointing;
    this.editor.tool = "play";
    if (isPointing) this.notify(this.element.text.pointHelp);
    else this.study.show(this.history.cursor.node.id);
  }

  setReviewsGame(reviewsGame: boolean): void {
    this.reviewsGame = reviewsGame;
    this.startReview();
  }

  override setAided(isAided: boolean): void {
    super.setAided(isAided);
    if (!isAided) this.setReviewsGame(false);
  }

  /** The viewers stay where they are meanwhile. */
  beginCorrection(): void {
    const { history } = this;
    history.rejoin();
    this.wasAtEnd = history.cursor.step(1) === history.cursor;
    history.whereabouts = "correcting";
    this.correctionWay = "replace";
    this.editor.tool = "play";
  }

  endCorrection(): void {
    const { history } = this;
    history.rejoin();
    if (this.wasAtEnd && this.leads) history.go(history.cursor.step(Infinity));
  }

  correct(change: Change): void {
    if (this.editor.change(change)) this.notify(this.element.text.correction.corrected);
  }

  protected override startReview(): void {
    if (this.reviewsGame) super.startReview();
    else this.job.start(undefined);
  }

  /** A stone is picked, and an empty point is where the move belongs. */
  private correctAt(point: Point): void {
    const { cursor } = this.history;
    const { correctionWay: way } = this;
    const text = this.element.text.correction;
    if (cursor.game.position.at(point)) {
      const move = moveOfStone(cursor, point);
      return move ? this.editor.go(move) : this.notify(text.noMove);
    }
    if (way === "insert") this.correct(insertMove(cursor, point));
    else if (way === "replace" && cursor.move) this.correct(replaceMove(cursor, point));
    else this.notify(text.pick);
  }

  private notify(message: string): void {
    this.element.renderRoot.querySelector("go-board")?.notify(message);
  }
}
