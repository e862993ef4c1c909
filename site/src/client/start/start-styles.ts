import { css } from "lit";

export const startStyles = css`
  start-page {
    .hero {
      display: grid;
      align-items: center;
      gap: clamp(16px, 5vw, 72px);
      margin-block: clamp(4px, 2vh, 24px) clamp(28px, 6vh, 56px);

      @media (min-width: 700px) {
        grid-template-columns: 1.1fr 1fr;
      }
    }
    h1 {
      font-size: clamp(2rem, 1.2rem + 3vw, 3.5rem);
      font-weight: 500;
      line-height: 1.12;
      letter-spacing: -0.015em;
    }
    .hero .row {
      gap: 0.75rem;
      margin-block: 1.5rem 1rem;
    }
    .hero .button {
      flex: 1 1 auto;
      min-height: 52px;
      padding-inline: 1.3em;
      font-size: 1.05rem;

      @media (min-width: 700px) {
        flex-grow: 0;
      }
    }
    /* Its line is kept free, so that nothing moves when the site has answered. */
    .here {
      display: flex;
      gap: 0.6em;
      height: 1lh;
      contain: inline-size;
      white-space: nowrap;

      /* A finger needs more than the line, which keeps its height. */
      a {
        margin-block: calc((1lh - 44px) / 2);
        padding-block: calc((44px - 1lh) / 2);
      }
      span {
        overflow: hidden;
        text-overflow: ellipsis;
      }
    }
    .hero > :is(.picture, .featured) {
      justify-self: center;
      width: min(100%, 460px);
      @media (min-width: 700px) {
        width: min(100%, clamp(270px, 100svh - 330px, 540px));
      }
    }
    .featured {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.4rem;
      color: inherit;
      text-decoration: none;
    }
    .sides,
    .side {
      display: flex;
      align-items: center;
      justify-content: space-between;
      gap: 0.45em;
      min-width: 0;
      white-space: nowrap;
    }
    .sides {
      margin-top: 0.4rem;

      @media (width < 480px) {
        font-size: 0.8rem;
      }
    }
    .side > span {
      overflow: hidden;
      text-overflow: ellipsis;
    }
    .watch {
      color: var(--go-accent);
      text-align: center;
      text-decoration: underline;
    }
    .picture {
      border-radius: 8px;
      /* The lamp of the teahouse, or the moon. */
      box-shadow: 0 0 130px 24px light-dark(#eeb45c59, #7f9be033);
    }
    .ways {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 240px), 1fr));
      gap: 1rem;
    }
    .card {
      color: inherit;
      text-decoration: none;
      transition: box-shadow 0.2s;

      &:hover {
        box-shadow: var(--go-shadow);
      }
    }
    h3 {
      display: flex;
      align-items: center;
      gap: 0.5em;

      svg {
        color: var(--go-accent);
      }
    }
  }
`;
