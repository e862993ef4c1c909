import { readSgfText, sgfFileName } from "@hinoki-go/rules/sgf";
import { css, html, nothing, type TemplateResult } from "lit";
import { outcomeFor } from "../../api/statistics.js";
import { gameRowText } from "../../language/en/records.js";
import { CURVE, DOWNLOAD, icon } from "../icon.js";
import { translate } from "../language.js";
import { shortDate, signed } from "../standing/figures.js";
import { displayName, nameAndRank } from "../standing/player-name.js";
import type { Entry } from "./entries.js";
import { describeResult } from "./game-text.js";
import { saveFile } from "./save-file.js";
import { thumbnail, thumbnailStyles } from "./thumbnail.js";

const PENCIL = "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4";

function downloadControl({ id, sgf }: Entry, title: string, label: string): TemplateResult {
  const picture = icon(DOWNLOAD);
  if ("path" in sgf)
    return html`<a class="button" href=${sgf.path} download title=${title} aria-label=${label}
      >${picture}</a
    >`;
  const save = (): void =>
    saveFile(sgfFileName(readSgfText(sgf.text)[0], id), sgf.text, "application/x-go-sgf");
  return html`<button class="button" title=${title} aria-label=${label} @click=${save}>${picture}</button>`;
}

export function gameRow(entry: Entry): TemplateResult {
  const text = translate(gameRowText);
  const { color, result, gains, opponent, endedAt } = entry;
  const { verdict, how } = describeResult(result, color);
  const which = `${displayName(opponent.name)}, ${shortDate(endedAt)}`;
  const changes = gains && [
    `${signed(gains.eloChange)} Elo`,
    ...(gains.taler ? [`${signed(gains.taler)} Taler`] : []),
  ];
  return html`<li class="game-row">
    <a class="replay" href=${entry.replayPath}>
      ${thumbnail(entry.picture)}
      <span class="who">
        ${nameAndRank(opponent)}
        <small>
          ${color ? html`<span class="stone ${color}" role="img" title=${text[color]} aria-label=${text[color]}></span>` : nothing}
          ${entry.terms} · <span class="date">${shortDate(endedAt)}</span>
        </small>
      </span>
      <span class="outcome">
        <span
          ><b class=${color ? outcomeFor(color, result) : ""}>${verdict}</b>
          <span class="how">${how}</span></span
        >
        ${changes ? html`<small>${changes.join(" · ")}</small>` : nothing}
      </span>
    </a>
    <span class="actions">
      <a class="button" href=${entry.reviewPath} title=${text.review} aria-label="${text.review}: ${which}">
        ${icon(CURVE)}
      </a>
      <a class="button" href=${entry.boardPath} title=${text.edit} aria-label="${text.edit}: ${which}">
        ${icon(PENCIL)}
      </a>
      ${downloadControl(entry, text.sgf, `${text.sgf}: ${which}`)}
    </span>
  </li>`;
}

export const gameRowStyles = css`
  ${thumbnailStyles}
  .game-row {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    border-top: 1px solid var(--go-border);

    .replay {
      display: grid;
      flex: 1;
      grid-template-columns: auto minmax(0, 1fr) auto;
      align-items: center;
      gap: 0 0.9rem;
      min-width: 0;
      padding-block: 0.55rem;
      color: inherit;
      line-height: 1.35;
      text-decoration: none;

      &:hover .who b {
        text-decoration: underline;
      }
    }
    .who,
    .outcome {
      display: grid;
    }
    .who {
      overflow-wrap: anywhere;
    }
    .outcome {
      font-size: 0.925rem;
      text-align: end;
    }
    small {
      color: var(--go-muted);
      font-size: 0.85rem;
    }
    .date {
      white-space: nowrap;
    }
    .stone {
      margin-inline-end: 0.2em;
      vertical-align: -0.12em;
    }
    .win {
      color: var(--go-good);
    }
    .loss {
      color: var(--go-danger);
    }
    .actions {
      display: flex;

      .button {
        padding: 0;
        border-color: transparent;
        color: var(--go-muted);
      }
    }

    @container (width < 34rem) {
      .replay {
        grid-template-columns: auto minmax(0, 1fr);
        gap: 0.1rem 0.7rem;
      }
      .thumbnail {
        grid-row: span 2;
      }
      .outcome {
        display: flex;
        flex-wrap: wrap;
        align-items: baseline;
        gap: 0 0.5em;
        text-align: start;
      }
    }
    @container (width < 19rem) {
      .how {
        display: none;
      }
    }
    @container (width < 24rem) {
      gap: 0;

      .actions {
        flex-direction: column;
        margin-inline-end: -0.5rem;
      }
    }
  }
`;
