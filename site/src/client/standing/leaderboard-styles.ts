import { css } from "lit";

export const leaderboardStyles = css`
  leaderboard-page {
    max-width: 60rem;

    .card {
      padding-block: 0.5rem;
    }
    th,
    td {
      padding-block: 0;
    }
    thead th {
      height: 2.5rem;
    }
    tbody th {
      width: 100%;
      font-weight: 400;
      overflow-wrap: anywhere;
    }
    tbody tr:last-child > * {
      border: 0;
    }
    tr > :first-child {
      padding-inline: 0.25em;
      text-align: center;
    }
    th a {
      display: flex;
      align-items: center;
      min-height: 44px;
      color: inherit;
      text-decoration: none;

      &:hover b {
        text-decoration: underline;
      }
    }
    b {
      font-weight: 500;
    }
    .figure {
      color: var(--go-muted);
      text-align: end;
      white-space: nowrap;

      @media (width > 560px) {
        min-width: 5.5rem;
      }
      &.ordering {
        color: var(--go-text);
        font-weight: 600;
      }
      @media (width <= 560px) {
        &:not(.ordering) {
          display: none;
        }
      }
    }
    .podium {
      display: inline-block;
      width: 1.9rem;
      border-radius: 50%;
      background: radial-gradient(circle at 32% 26%, #fff9, transparent 60%) var(--metal);
      box-shadow: 0 1px 3px #0005;
      color: #2b2219;
      font-weight: 700;
      line-height: 1.9rem;
    }
    .place-1 {
      --metal: #e5bb4d;
    }
    .place-2 {
      --metal: #c5c9d1;
    }
    .place-3 {
      --metal: #d79f72;
    }
    [aria-current] {
      background: color-mix(in srgb, var(--go-accent) 9%, transparent);
    }
  }
`;
