import { css, unsafeCSS, type CSSResult } from "lit";
import { declareTokens, type Theme } from "./theme.js";

// A page may set `--go-accent` anywhere above an element, so the host must not define it. The host
// holds the page's value or the theme's in `--_accent`, and its children get that back as `--go-accent`.
const resolved = (theme: Theme): CSSResult =>
  unsafeCSS(declareTokens(theme, (name, value) => `--_${name}:var(--go-${name},${value})`));
const published = unsafeCSS(declareTokens("teahouse", (name) => `--go-${name}:var(--_${name})`));

/** The tokens, and a reset of all that is inherited. It is on the host's children, which a page cannot reach. */
export const hostStyles = css`
  :host {
    display: block;
    color-scheme: light;
    ${resolved("teahouse")};
  }
  :host([data-theme="moon-garden"]) {
    color-scheme: dark;
    ${resolved("moon-garden")};
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  @layer reset {
    :host > * {
      color: var(--go-text);
      font: medium/1.45 var(--go-font);
      direction: ltr;
      writing-mode: horizontal-tb;
      text-align: left;
      text-indent: 0;
      text-shadow: none;
      text-transform: none;
      letter-spacing: normal;
      word-spacing: normal;
      white-space: normal;
      word-break: normal;
      overflow-wrap: break-word;
      cursor: auto;
      ${published};
    }
    * {
      box-sizing: border-box;
    }
    p {
      margin: 0;
    }
    :focus-visible {
      outline: 3px solid var(--go-focus);
      outline-offset: 2px;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      animation: none !important;
      transition: none !important;
    }
  }
`;

let query: MediaQueryList | undefined;

export function prefersReducedMotion(): boolean {
  return (query ??= matchMedia("(prefers-reduced-motion: reduce)")).matches;
}
