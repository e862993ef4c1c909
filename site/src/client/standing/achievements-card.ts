import { css, html, nothing, type TemplateResult } from "lit";
import { ACHIEVEMENTS, type Achievement, type Earned } from "../../api/achievements.js";
import { achievementsCardText } from "../../language/en/standing.js";
import { translate } from "../language.js";
import { shortDate } from "./figures.js";
import { achievementText, medal, medalStyles } from "./medal.js";

/** What a player has earned and, on their own page, what is still to be had. */
export function achievementsCard(all: Earned[], { own }: { own: boolean }): TemplateResult | typeof nothing {
  const text = translate(achievementsCardText);
  const dates = new Map(all.map(({ id, at }) => [id, at]));
  // Going by this release's list leaves out what only a later one knows.
  const earned = ACHIEVEMENTS.filter((id) => dates.has(id));
  const shown = own ? [...earned, ...ACHIEVEMENTS.filter((id) => !dates.has(id))] : earned;
  if (shown.length === 0) return nothing;

  const item = (id: Achievement): TemplateResult => {
    const [title, condition] = achievementText(id);
    const at = dates.get(id);
    const state = at === undefined ? text.unearned : text.earned(shortDate(at));
    return html`<li class=${at === undefined ? "unearned" : ""} title=${state}>
      ${medal(id)}
      <span
        ><b>${title}</b> <small class="muted">${condition}</small>
        <span class="visually-hidden">${state}</span></span
      >
    </li>`;
  };
  return html`<section class="card stack achievements-card">
    <h2>${text.heading} <small class="muted">${text.count(earned.length)}</small></h2>
    <ul>
      ${shown.map(item)}
    </ul>
    ${own ? html`<p><small class="muted">${text.rule}</small></p>` : nothing}
  </section>`;
}

export const achievementsCardStyles = css`
  ${medalStyles}
  .achievements-card {
    h2 small {
      margin-inline-start: 0.5em;
      font: 0.925rem var(--go-font);
    }
    ul {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(100%, 18rem), 1fr));
      gap: 0.9rem 1.25rem;
    }
    li {
      position: relative;
      display: flex;
      align-items: center;
      gap: 0.75rem;
      line-height: 1.3;

      small {
        display: block;
      }
    }
    .unearned b {
      color: var(--go-muted);
      font-weight: 500;
    }
  }
`;
