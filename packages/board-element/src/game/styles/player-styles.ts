import { css } from "lit";

/** Half a phone's width has no room for the bowl, and the name needs a line to itself. */
const narrowPlace = css`
  .player {
    --vessel: 34px;
    display: grid;
    grid-template: "name name" "detail lid" / minmax(0, 1fr) auto;
    gap: 0 6px;
    padding: 3px 10px 6px 8px;
  }
  .who {
    display: contents;
  }
  .name {
    grid-area: name;
    font-size: 0.875em;
  }
  .name .chip {
    display: inline-block;
  }
  .detail {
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

export const playerStyles = css`
  .player {
    --vessel: 40px;
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    gap: 8px;
    padding: 6px 8px;
    border: 1px solid transparent;
    border-radius: var(--go-radius);
    transition:
      background-color 0.2s,
      border-color 0.2s;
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
  .rank,
  .detail {
    color: var(--go-muted);
    font-size: 0.82em;
    font-weight: 400;
  }
  .chip {
    display: inline-block;
    flex: none;
    width: 0.8em;
    height: 0.8em;
    border-radius: 50%;
    background: var(--go-black-stone);
    box-shadow: 0 0 0 1px var(--go-border-strong);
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
    flex: none;
    width: var(--vessel);
    height: var(--vessel);
    border-radius: 50%;
    box-shadow: 1px 3px 6px -1px #1a0e0080;
    forced-color-adjust: none;
  }
  .lid {
    display: block;
    box-shadow: 0.5px 1.5px 3px #1a0e0070;
  }
  .captures {
    position: relative;
  }
  .captures b {
    position: absolute;
    right: -5px;
    bottom: -3px;
    min-width: 1.6em;
    padding: 0 0.35em;
    border: 1px solid var(--go-border);
    border-radius: 1em;
    background: var(--go-surface);
    font-size: 0.75em;
    line-height: 1.45;
    text-align: center;
  }
  .paints {
    --bowl: var(--go-bowl, #a8642c);
  }
  :host([data-theme="moon-garden"]) .paints {
    --bowl: var(--go-bowl, #857260);
  }
  #black {
    --paint: var(--go-black-stone);
    --light: 28%;
  }
  #white {
    --paint: var(--go-white-stone);
    --light: 100%;
  }
  #wood,
  #hollow {
    --paint: var(--bowl);
    --light: 16%;
  }
  #hollow {
    --paint: color-mix(in srgb, var(--bowl), #f3cf96 30%);
  }
  stop {
    stop-color: var(--paint);
  }
  .lit {
    stop-color: color-mix(in srgb, var(--paint), #fff var(--light));
  }
  .shaded {
    stop-color: color-mix(in srgb, var(--paint), #140a00 28%);
  }
  .ring {
    fill: none;
    stroke: #2a12001f;
  }
  .rim {
    fill: #2a1708;
    stroke: #fff3;
    stroke-width: 1.5;
  }
  progress {
    position: absolute;
    inset: auto 8px 1px;
    width: calc(100% - 16px);
    height: 3px;
    overflow: hidden;
    border: 0;
    border-radius: 2px;
    background: var(--go-sunken);
    appearance: none;
  }
  ::-webkit-progress-bar {
    background: none;
  }
  ::-webkit-progress-value {
    background: var(--go-accent);
    transition: width 0.3s linear;
  }
  ::-moz-progress-bar {
    background: var(--go-accent);
  }

  @container table (width < 520px) {
    ${narrowPlace}
  }
  @media (orientation: landscape) and (height < 520px) {
    ${narrowPlace}
  }
  @media (height >= 520px) {
    @container table (width >= 900px) {
      .player {
        --vessel: 60px;
        gap: 12px;
        padding: 8px 12px;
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
        --vessel: 76px;
      }
    }
  }
  @media (forced-colors: active) {
    .player:not(.turn) {
      border-color: Canvas;
    }
    progress {
      appearance: auto;
    }
  }
`;
