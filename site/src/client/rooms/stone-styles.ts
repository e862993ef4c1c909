import { css } from "lit";

/** Small stones and ranks beside players' names. */
export const stoneStyles = css`
  :is(lobby-page, invite-page, hinoki-set-up) {
    i.stone {
      display: inline-block;
      flex: none;
      width: 1em;
      height: 1em;
      border-radius: 50%;
      box-shadow:
        0 0 0 1px color-mix(in srgb, var(--go-border-strong) 55%, transparent),
        0 0.06em 0.12em #0005;
      forced-color-adjust: none;

      &.black {
        background: radial-gradient(circle at 35% 30%, #666, var(--go-black-stone) 55%);
      }
      &.white {
        background: radial-gradient(circle at 35% 30%, #fff, var(--go-white-stone) 50%, #cfcbc2);
      }
      &.undecided {
        background: linear-gradient(135deg, var(--go-black-stone) 50%, var(--go-white-stone) 50%);
      }
    }
    .pair {
      display: flex;
      flex: none;
      font-size: 2.1rem;

      .white {
        margin: 0.4em 0 0 -0.3em;
      }
    }
    .name {
      min-width: 0;
      overflow: hidden;
      font-weight: 600;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .rank {
      flex: none;
      padding: 0.05em 0.45em;
      border-radius: 0.5em;
      background: var(--go-sunken);
      font-size: 0.8rem;
      font-weight: 500;
    }
  }
`;
