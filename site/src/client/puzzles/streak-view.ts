import { dailyPuzzleId } from "@hinoki-go/board-element/puzzles";
import { css, html, nothing, type TemplateResult } from "lit";
import { longestStreak } from "../../api/progress.js";
import { puzzlesText } from "../../language/en/puzzles.js";
import { CHECK, icon } from "../icon.js";
import { currentLanguage, translate } from "../language.js";
import { progress } from "../records/progress.js";
import { isRevealed } from "./counting.js";
import { currentStreak, weekOf } from "./streak.js";

const DAYS_FOR_ACHIEVEMENT = 7;

export const streakStyles = css`
  .streak {
    display: grid;
    gap: 0.6rem;

    p {
      margin: 0;
    }
    .count strong {
      margin-inline-end: 0.15em;
      color: var(--go-accent);
      font: 600 2rem/1 var(--go-heading-font);
    }
    .count .muted {
      margin-inline-start: 0.75em;
    }
    ol {
      display: grid;
      grid-template-columns: repeat(7, minmax(0, 52px));
      margin: 0 -5px;
    }
    .day {
      display: grid;
      justify-items: center;
      gap: 3px;
      padding: 2px 0;
      color: var(--go-muted);
      font-size: 0.8125rem;
      text-decoration: none;
    }
    .disc {
      display: grid;
      place-items: center;
      width: 34px;
      height: 34px;
      border: 1px solid var(--go-border-strong);
      border-radius: 50%;
    }
    .coming .disc {
      border-style: dashed;
    }
    a.day:hover .disc {
      border-color: var(--go-accent);
    }
    .solved .disc {
      border-color: transparent;
      background: var(--go-accent);
      color: var(--go-on-accent);
    }
    .today {
      color: var(--go-text);
      font-weight: 700;
    }
    .today .disc {
      outline: 2px solid var(--go-accent);
      outline-offset: 1px;
    }
  }
`;

function dayView(date: string, today: string, linked: boolean): TemplateResult {
  const named = (options: Intl.DateTimeFormatOptions): string =>
    new Date(date).toLocaleDateString(currentLanguage(), { ...options, timeZone: "UTC" });
  const isSolved = progress.current.days.includes(date);
  const face = html`${named({ weekday: "short" })}
    <span class="disc">${isSolved ? icon(CHECK) : Number(date.slice(8))}</span>
    ${isSolved ? html`<span class="visually-hidden">${translate(puzzlesText).solved}</span>` : nothing}`;
  const kind = `day ${isSolved ? "solved" : ""} ${date === today ? "today" : date > today ? "coming" : ""}`;
  if (date > today || !linked) return html`<span class=${kind}>${face}</span>`;
  const href = date === today ? "/puzzles/daily" : `/puzzles/daily?date=${date}`;
  return html`<a class=${kind} href=${href} aria-current=${date === today ? "date" : nothing}>${face}</a>`;
}

/** The streak, this week's days, and what there is to do next. */
export function streakView(today: string, { linked = false } = {}): TemplateResult {
  const text = translate(puzzlesText);
  const { days } = progress.current;
  const streak = currentStreak(days, today);
  const longest = longestStreak(days);
  const isLost = !days.includes(today) && isRevealed(dailyPuzzleId(today));
  const advice = isLost
    ? text.spoiled
    : days.includes(today)
      ? text.tomorrow
      : streak
        ? text.keep
        : text.begin;
  return html`<div class="streak" role="group" aria-label=${text.streak}>
    <p class="count" aria-live="polite">
      <strong>${streak}</strong> ${text.days(streak)}
      ${longest > streak ? html`<span class="muted">${text.longest(longest)}</span>` : nothing}
    </p>
    <ol aria-label=${text.week}>
      ${weekOf(today).map((date) => html`<li>${dayView(date, today, linked)}</li>`)}
    </ol>
    <p class="muted">
      ${advice}
      ${streak && !isLost && longest < DAYS_FOR_ACHIEVEMENT ? text.toMedal(DAYS_FOR_ACHIEVEMENT - streak) : nothing}
    </p>
  </div>`;
}
