// The candidates as they stand on the board, and as a row of buttons beside it.
import type { Point } from "@hinoki-go/rules";
import { html, nothing, type TemplateResult } from "lit";
import type { ReviewText } from "../language/en/review.js";
import type { OwnSign } from "../paint/scene.js";
import { disc, write } from "../paint/signs.js";
import { GRADES, type ShownCandidate } from "./candidates.js";
import { chanceOf, leadOf, nameOf } from "./wording.js";

/** An owner that is less sure than this is not shown. */
const LEAST_OWNERSHIP = 0.3;

/** Short enough for a point of the board. */
export function lossFigure(loss: number | undefined, text: ReviewText, isRough = false): string {
  if (loss === undefined) return "";
  const amount = loss ? `−${isRough || loss >= 10 ? Math.round(loss) : text.decimal(loss)}` : "0";
  return isRough ? `≈${amount}` : amount;
}

export const figureOf = ({ loss, grade }: ShownCandidate, text: ReviewText): string =>
  lossFigure(loss, text, grade === "unsure");

/** "played, loses 2.5 points". */
function verdictOf({ grade, loss, isPlayed }: ShownCandidate, text: ReviewText): string {
  const verdict = (): string => {
    if (loss === undefined) return text.tooEarly;
    if (grade === "unsure") return text.losesRoughly(loss);
    if (grade === "best") return text.bestMove;
    return loss ? text.loses(text.points(text.decimal(loss))) : text.asGood;
  };
  return isPlayed ? `${text.played}, ${verdict()}` : verdict();
}

/** A disc in the color of its grade. The played move has a ring in that of its stone. */
export function signOf(candidate: ShownCandidate, text: ReviewText): OwnSign {
  const { point, grade, isPlayed, line } = candidate;
  const figure = figureOf(candidate, text);
  const paint: OwnSign["paint"] = (context, palette) => {
    context.fillStyle = GRADES[grade].fill;
    disc(context, 0, 0, figure ? 47 : 30);
    context.strokeStyle = isPlayed ? palette[line[0].color] : "#0006";
    context.lineWidth = isPlayed ? 11 : 3;
    context.stroke();
    context.fillStyle = GRADES[grade].ink;
    context.font = `700 ${figure.length > 2 ? 44 : 54}px ${palette.font}`;
    write(context, figure, 0, 0, 80);
  };
  return { point, text: verdictOf(candidate, text), paint };
}

/** Without the doubtful points and the `covered` ones, and in small squares that leave the stones the stage. */
export function likelyTerritory(
  ownership: Readonly<Record<Point, number>>,
  covered: readonly { point: Point }[],
): Record<Point, number> {
  return Object.fromEntries(
    Object.entries(ownership)
      .filter(
        ([at, owner]) => Math.abs(owner) >= LEAST_OWNERSHIP && !covered.some(({ point }) => point === at),
      )
      .map(([at, owner]) => [at, 0.85 * owner]),
  );
}

/** "D4: loses 2.5 points. Black 55%, Black +1.5. Then E5, F6." */
export function describeCandidate(candidate: ShownCandidate, text: ReviewText): string {
  const { point, grade, winRate, score, line } = candidate;
  const answers = line.slice(1).map((move) => move.point);
  return [
    `${nameOf(point, text)}: ${verdictOf(candidate, text)}.`,
    grade === "unsure" ? "" : `${chanceOf(winRate, text)}, ${leadOf(score, text)}.`,
    answers.length ? text.continuation(answers.join(", ")) : "",
  ].join(" ");
}

export interface CandidateControls {
  /** Shows a candidate's line for as long as it is pointed at. */
  point(at: Point | undefined): void;
  /** Keeps it on the board, or lets it go again. */
  pin(at: Point): void;
}

export function renderCandidates(
  candidates: readonly ShownCandidate[],
  pinned: Point | undefined,
  text: ReviewText,
  { point, pin }: CandidateControls,
): TemplateResult {
  const button = (candidate: ShownCandidate): TemplateResult => {
    const at = candidate.point;
    const name = nameOf(at, text);
    return html`<button
      part="candidate"
      class=${candidate.isPlayed ? "was-played" : nothing}
      aria-pressed=${at === pinned}
      @click=${() => pin(at)}
      @pointermove=${({ pointerType }: PointerEvent) => pointerType !== "touch" && point(at)}
      @focus=${({ target }: Event) => (target as Element).matches(":focus-visible") && point(at)}
      @blur=${() => point(undefined)}
    >
      <b>${name}</b><span class="figure ${candidate.grade}">${figureOf(candidate, text) || "?"}</span>
      <span class="visually-hidden">${verdictOf(candidate, text)}</span>
    </button>`;
  };
  return html`<div
    class="candidates"
    role="group"
    aria-label=${text.candidates}
    @pointerleave=${() => point(undefined)}
  >
    ${candidates.length ? candidates.map(button) : html`<p class="muted">${text.reading}</p>`}
  </div>`;
}
