import { html, nothing, type TemplateResult } from "lit";
import type { AuthorText } from "../../language/en/author.js";
import { icon, STEP_ICONS } from "../../theme/icon.js";
import type { Check, Finding } from "./check.js";

/** The solver's result, in as many sentences as it can stand behind. */
export function summaryOf(check: Check, text: AuthorText): string {
  const { start, defender, isSettled, findings, unchecked } = check;
  const { result, reason, moves, complete, loose } = start;
  const group = text.group(defender, start.target);
  const isKnown = result !== "unknown";
  const isAgreed = isKnown && complete && moves.length && !isSettled && !findings.length && !unchecked;
  return [
    !isKnown
      ? text.unknown[reason ?? "time"](group)
      : isSettled
        ? text.settled(group, text.fates[result])
        : moves.length
          ? text.solved(group, text.fates[result], moves.join(", "))
          : text.hopeless(group, text.fates[result]),
    isAgreed && text.agreed,
    isKnown && !complete && !isSettled && text.incomplete,
    unchecked && text.unchecked(unchecked),
    ((isKnown && loose) || findings.some((finding) => finding.loose)) && text.loose,
  ]
    .filter(Boolean)
    .join(" ");
}

export function findingView(finding: Finding, text: AuthorText, go: () => void): TemplateResult {
  const { kind, moves, fate, refutation, loose } = finding;
  const line = moves.map(({ point }) => (point === "pass" ? text.pass : point)).join(" – ");
  return html`<li>
    <button class="quiet ${kind}" part="finding" @click=${go}>
      <span>
        <b>${line}</b> ${text.findings[kind](loose)}
        ${kind === "fails" ? text.because(text.fates[fate], refutation) : nothing}
      </span>
      ${icon(STEP_ICONS.next)}
    </button>
  </li>`;
}
