import { LEVEL_RANKS, RANKS, type Level, type Rank } from "@hinoki-go/engine";
import { css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { playText } from "../../language/en/play.js";
import { choices } from "../choices.js";
import { translate } from "../language.js";
import { levelNames } from "../records/game-text.js";
import { LEVELS, type GameChoice } from "./choice.js";
import { levelRecord, suggestedRank } from "./level-record.js";

export const opponentFieldStyles = css`
  .new-game .levels {
    .choices {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    .choices label {
      flex-direction: column;
      justify-content: start;
      gap: 0;
      padding: 0.5em 0.3em;
      line-height: 1.3;
    }
    .choices label:last-child {
      flex-flow: row wrap;
      grid-column: 1 / -1;
      justify-content: center;
      gap: 0 0.6em;
    }
    .rank-choice {
      display: flex;
      align-items: center;
      gap: 0.8em;
      margin-top: 0.4em;

      select {
        flex: none;
      }
    }
  }
`;

function rankName(rank: Rank): string {
  return translate(playText)[rank.endsWith("d") ? "dan" : "kyu"](parseInt(rank));
}

function tallyOf(opponent: Level | Rank): string | undefined {
  const tally = levelRecord.get().levels[opponent];
  return tally && translate(playText).record(tally.wins, tally.losses);
}

function levelLabel(level: Level): TemplateResult {
  const text = translate(playText);
  return html`<span
      ><b>${levelNames()[level]}</b> <small>${text.about(rankName(LEVEL_RANKS[level]))}</small></span
    >
    <small class="muted">${tallyOf(level) ?? text.levelHints[level]}</small>`;
}

function rankChoice(chosen: Rank, choose: (rank: Rank) => void): TemplateResult {
  const text = translate(playText);
  return html`<div class="rank-choice">
    <select
      aria-label=${text.rank}
      @change=${({ target }: Event) => choose((target as HTMLSelectElement).value as Rank)}
    >
      ${RANKS.map((rank) => html`<option value=${rank} .selected=${live(rank === chosen)}>${rankName(rank)}</option>`)}
    </select>
    <small class="muted">${tallyOf(chosen) ?? text.rankHint}</small>
  </div>`;
}

/** The four levels, and a rank in their place. */
export function opponentField(choice: GameChoice, choose: (choice: GameChoice) => void): TemplateResult {
  const text = translate(playText);
  const suggested = suggestedRank(levelRecord.get());
  const byRank = html`<b>${text.byRank}</b>
    <small class="muted"
      >${suggested ? text.suggested(rankName(suggested)) : text.ranks(rankName(RANKS[0]), rankName(RANKS.at(-1)!))}</small
    >`;
  const options = [
    ...LEVELS.map((value) => ({ value, label: levelLabel(value) })),
    { value: "rank" as const, label: byRank },
  ];
  const pick = (value: Level | "rank"): void =>
    choose(
      value === "rank"
        ? { ...choice, rank: suggested ?? RANKS[0] }
        : { ...choice, level: value, rank: undefined },
    );
  return html`<div class="levels">
    ${choices("level", text.level, options, choice.rank ? "rank" : choice.level, pick)}
    ${choice.rank ? rankChoice(choice.rank, (rank) => choose({ ...choice, rank })) : nothing}
  </div>`;
}
