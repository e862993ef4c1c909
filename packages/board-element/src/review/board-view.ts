// What stands on the analysis board, and how a candidate on it is pointed at.
import { betterLine } from "@hinoki-go/engine/annotate";
import { opponent, type Color, type Move } from "@hinoki-go/rules";
import { marksOf } from "@hinoki-go/rules/sgf";
import { html, type TemplateResult } from "lit";
import type { GoBoard } from "../board/go-board.js";
import type { ReviewText } from "../language/en/review.js";
import type { Diagram, Mark } from "../paint/scene.js";
import { markupAt } from "../viewer/markup.js";
import type { AnalysisBoard } from "./analysis-board.js";
import { likelyTerritory, lossFigure, signOf } from "./analysis-view.js";
import type { ListedMistake } from "./reviewed-game.js";

/** The cell that each board's keyboard cursor was last seen on. */
const lastCells = new WeakMap<EventTarget, EventTarget>();

/** The played move and what follows it, up to a pass. */
export function punishingLine({ color, played, punishment = [] }: ListedMistake): Move[] {
  const points = [played, ...punishment];
  return points
    .slice(0, points.includes("pass", 1) ? points.indexOf("pass", 1) : undefined)
    .map((point, index) => ({ color: index % 2 ? opponent(color) : color, point }));
}

/** The better line ends where it would cover the move that was played. */
function explanationOf(
  mistake: ListedMistake,
  shown: AnalysisBoard["explainedLine"],
  text: ReviewText,
): Partial<Diagram> {
  const { played, better, points, reason } = mistake;
  const marks: Mark[] = [
    ...(reason?.stones ?? []).map((point): Mark => ({ point, type: "triangle" })),
    { point: played, type: "bad", text: points >= 0.05 ? lossFigure(points, text) : "✕" },
  ];
  if (shown === "punishment") return { marks, variation: punishingLine(mistake) };
  const line = betterLine(mistake);
  const covering = line.findIndex(({ point }) => point === played);
  marks.push({ point: better, type: "good", text: "1" });
  return { marks, variation: covering < 0 ? line : line.slice(0, covering) };
}

/** One thing at a time: a candidate's line, a mistake's, or else the record's markup with the engine's findings. */
function overlayOf(board: AnalysisBoard, text: ReviewText): Partial<Diagram> {
  const { previewed, explained, candidates, editor, position } = board;
  const { cursor } = board.reviewed!;
  if (previewed) return { variation: previewed.line, signs: [signOf(previewed, text)] };
  if (explained) return explanationOf(explained, board.explainedLine, text);
  // A cropped board would hide candidates.
  const markup = { ...markupAt(cursor, editor.marking), view: undefined };
  if (editor.tool !== "play") return markup;
  // A comment may speak of the author's marks, so only the played move covers one.
  const marked = marksOf(cursor.node, cursor.game.position).map(({ point }) => point);
  const uncovered = candidates.filter(({ point, isPlayed }) => isPlayed || !marked.includes(point));
  const signs = uncovered.map((candidate) => signOf(candidate, text));
  const owners = board.showsTerritory ? position.estimate?.ownership : undefined;
  const ownership =
    owners &&
    likelyTerritory(owners, [...signs, ...(markup.marks ?? []), ...(cursor.move ? [cursor.move] : [])]);
  return { ...markup, signs, ownership: ownership ?? markup.ownership };
}

const overlays = new WeakMap<AnalysisBoard, { causes: unknown[]; overlay: Partial<Diagram> }>();

/** The same object for as long as it looks the same, so that news of the game's review does not draw the board again. */
function steadyOverlayOf(board: AnalysisBoard, text: ReviewText): Partial<Diagram> {
  const { reviewed, position, previewed, explained, explainedLine, editor, showsTerritory } = board;
  if (board.practice) return board.practice.overlay;
  const ofRecord = [reviewed!.cursor, editor.tool, explained, explainedLine, text];
  const points = board.candidates.map(({ point }) => point).join();
  const causes = [...ofRecord, position.estimate, showsTerritory, points, previewed?.point];
  if (!overlays.get(board)?.causes.every((cause, index) => cause === causes[index]))
    overlays.set(board, { causes, overlay: overlayOf(board, text) });
  return overlays.get(board)!.overlay;
}

/** What an element with tools of its own adds to the board. */
export interface BoardAdditions extends Pick<Diagram, "signs"> {
  toPlay?: Color | undefined;
  marking?: boolean;
}

export function renderBoard(
  board: AnalysisBoard,
  text: ReviewText,
  added: BoardAdditions = {},
): TemplateResult {
  const { editor } = board;
  const { cursor, toPlay } = board.reviewed!;
  const own = steadyOverlayOf(board, text);
  const overlay = added.signs?.length ? { ...own, signs: [...(own.signs ?? []), ...added.signs] } : own;
  const isPlaying = editor.tool === "play";

  const pointAt = ({ currentTarget }: Event, x: number, y: number): void => {
    const isUnder = ({ point }: { point: string }): boolean => {
      const cell = (currentTarget as GoBoard).pointRect(point);
      return !!cell && x >= cell.left && x < cell.right && y >= cell.top && y < cell.bottom;
    };
    const standOnBoard = isPlaying && !board.explained && !board.pinned;
    board.point(standOnBoard ? board.candidates.find(isUnder)?.point : undefined);
  };
  const onPointer = (event: PointerEvent): void => {
    if (event.type === "pointerdown") lastCells.set(event.currentTarget!, event.composedPath()[0]);
    pointAt(event, event.clientX, event.clientY);
  };
  // A key that steps through the game leaves the cursor where it is, and points at nothing.
  const onKeyUp = (event: KeyboardEvent): void => {
    const cell = event.composedPath()[0] as Element;
    if (cell === lastCells.get(event.currentTarget!) && event.key !== "Tab") return;
    lastCells.set(event.currentTarget!, cell);
    const { x, y, width, height } = cell.getBoundingClientRect();
    pointAt(event, x + width / 2, y + height / 2);
  };
  const release = (): void => board.point(undefined);
  const onMove = (event: CustomEvent<Move>): void => {
    if (!isPlaying) event.stopPropagation();
    board.choose(event.detail.point);
  };
  return html`<go-board
    part="board"
    .interactive=${board.practice?.takesMoves ?? true}
    stepping
    .game=${board.practice?.game ?? cursor.game}
    .toPlay=${board.practice?.color ?? added.toPlay ?? (isPlaying ? toPlay : editor.side)}
    .marking=${editor.marking || !!added.marking}
    .markup=${overlay}
    .marks=${overlay.marks}
    .variation=${overlay.variation}
    @go-move=${onMove}
    @pointerdown=${onPointer}
    @pointermove=${onPointer}
    @pointerleave=${({ pointerType }: PointerEvent) => pointerType !== "touch" && release()}
    @pointercancel=${release}
    @keyup=${onKeyUp}
    @focusout=${release}
  ></go-board>`;
}
