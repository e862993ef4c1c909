import { css, html, type TemplateResult } from "lit";
import type { Achievement } from "../../api/achievements.js";
import { achievementsText } from "../../language/en/standing.js";
import { BOOK, EYE, icon, LETTER, MOON } from "../icon.js";
import { translate } from "../language.js";

const STEPS = ["M6 19v-4", "M6 19v-4M12 19v-9", "M6 19v-4M12 19v-9M18 19V5"];

/** An icon's path, or a few characters. */
const EMBLEMS: Record<Achievement, string> = {
  "all-lessons": BOOK,
  "first-puzzle": "M12 3v5M12 16v5M3 12h5M16 12h5M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0",
  "puzzles-50": EYE,
  "daily-7": "M4 5h16v15H4zM8 3v4M16 3v4M9.5 10.5h5l-3 6",
  "daily-30": MOON,
  "beat-beginner": `${STEPS[0]}M12 19h.01M18 19h.01`,
  "beat-easy": `${STEPS[1]}M18 19h.01`,
  "beat-medium": STEPS[2],
  "strong-9": "9",
  "strong-13": "13",
  "strong-19": "19",
  "handicap-win":
    "M5 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0M15 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0M5 17a2 2 0 1 0 4 0 2 2 0 1 0-4 0M15 17a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  "half-point": "½",
  "big-capture": "M20 4h-4L8 13l3 3 9-8zM5 12l7 7M8 16l-4 4",
  "online-win": "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  "correspondence-win": LETTER,
  "giant-killer": "M2 19L9 7l4 7 3-4 6 9z",
  "high-stakes": "M5 7c0-4 14-4 14 0S5 11 5 7v10c0 4 14 4 14 0V7M5 12c0 4 14 4 14 0",
  "streak-5": "M13 3L5 14h6l-1 7 9-11h-7z",
  "rated-10": "10",
  "rated-100": "100",
  dan: "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",
};

/** A stone with an achievement's emblem. Inside `.unearned` it is only an outline. */
export function medal(id: Achievement): TemplateResult {
  const emblem = EMBLEMS[id];
  return html`<span class="medal" aria-hidden="true"
    >${emblem.startsWith("M") ? icon(emblem) : emblem}</span
  >`;
}

export const medalStyles = css`
  .medal {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.75rem;
    height: 2.75rem;
    border-radius: 50%;
    background: radial-gradient(circle at 32% 26%, #fff5, transparent 55%) var(--go-accent);
    box-shadow: 0 2px 4px #0004;
    color: var(--go-on-accent);
    font: 700 1.05rem var(--go-font);

    .unearned & {
      border: 1px dashed var(--go-border-strong);
      background: none;
      box-shadow: none;
      color: var(--go-muted);
      font-weight: 500;
    }
  }
`;

export const achievementText = (id: Achievement): [title: string, condition: string] =>
  translate(achievementsText)[id];
