import { css } from "lit";

/** Half a phone's width has no room for the bowl. */
const narrowPlace = css`
  .player {
    --vessel: 44px;
    display: grid;
    grid-template: "name lid" "detail lid" / minmax(0, 1fr) auto;
    gap: 0 4px;
    padding: 6px 8px;
  }
  .who {
    display: contents;
  }
  .name {
    grid-area: name;
    align-self: end;
    font-size: 0.875em;
  }
  .name .chip {
    display: inline-block;
  }
  .detail {
    align-self: start;
    line-height: 1.15;
    white-space: normal;
  }
  .captures {
    grid-area: lid;
  }
  .bowl,
  .detail:has(+ .clock) {
    display: none;
  }
  .name:has(+ .low) {
    color: var(--go-danger);
  }
`;

/** In the narrowest places, the name needs a line to itself. */
const narrowestPlace = css`
  .player {
    --vessel: 32px;
    grid-template-areas: "name name" "detail lid";
    padding-top: 3px;
  }
  .detail {
    align-self: center;
  }
`;

export const playerStyles = css`
  .player {
    --vessel: 48px;
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    gap: 8px;
    padding: 6px 8px;
    border: 1px solid transparent;
    border-radius: var(--go-radius);
  }
  .player.turn {
    border-color: color-mix(in srgb, var(--go-accent) 55%, var(--go-border));
    background: var(--go-surface);
  }
  .who {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    line-height: 1.25;
  }
  .name,
  .detail {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .name {
    font-size: 0.94em;
    font-weight: 600;
  }
  /* Shown whole or not at all: the start of 11k reads as another rank. */
  .rank {
    display: inline-block;
  }
  .rank,
  .detail {
    color: var(--go-muted);
    font-size: 0.82em;
    font-weight: 400;
  }
  .chip {
    display: inline-block;
    flex: none;
    width: 11px;
    height: 11px;
    border-radius: 50%;
    background: var(--go-black-stone);
    box-shadow: 0 0 0 1px var(--go-border-strong);
    vertical-align: -1px;
    forced-color-adjust: none;
  }
  .chip.white {
    background: var(--go-white-stone);
  }
  .name .chip {
    display: none;
    margin: 0 0.4em 0 1px;
  }
  .clock {
    font-size: 1.3em;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
    color: var(--go-muted);
  }
  .periods {
    display: inline-block;
    margin-inline-start: 0.4em;
    font-size: 0.6em;
    font-weight: 400;
  }
  .clock:has(.periods) {
    white-space: normal;
  }
  .clock.long {
    font-size: 0.9em;
  }
  .turn .clock {
    color: inherit;
    font-weight: 600;
  }
  .player .low {
    color: var(--go-danger);
  }
  .detail:not(.low):has(+ .clock) {
    display: none;
  }
  .bowl,
  .lid {
    width: var(--vessel);
  }
  .captures {
    position: relative;
  }
  .captures b {
    position: absolute;
    right: -5px;
    bottom: -2px;
    min-width: 1.6em;
    padding: 0 0.35em;
    border: 1px solid var(--go-border);
    border-radius: 1em;
    background: var(--go-surface);
    font-size: clamp(11px, var(--vessel) / 5, 14px);
    line-height: 1.35;
    text-align: center;
  }
  progress {
    position: absolute;
    inset: auto 10px -2px;
    width: calc(100% - 20px);
    height: 3px;
  }

  @container table (width < 520px) {
    ${narrowPlace}
  }
  @container table (width < 370px) {
    ${narrowestPlace}
  }
  @media (orientation: landscape) and (height < 520px) {
    ${narrowPlace}
    @container table (width < 700px) {
      ${narrowestPlace}
    }
  }
  @media (height >= 520px) {
    @container table (width >= 900px) {
      .player {
        --vessel: 68px;
        gap: 12px;
        padding: 6px 12px;
      }
      .name {
        font-size: 1.05em;
      }
      .clock {
        font-size: 1.6em;
      }
    }
  }
  @media (height >= 880px) {
    @container table (width >= 1050px) {
      .player {
        --vessel: 84px;
      }
    }
  }
  @media (forced-colors: active) {
    .player:not(.turn) {
      border-color: Canvas;
    }
    .chip {
      box-shadow: 0 0 0 1px CanvasText;
    }
  }
`;
