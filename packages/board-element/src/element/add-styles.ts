import type { CSSResult, ReactiveElement } from "lit";

/** Adds the styles of a part that was loaded after its host. */
export function addStyles({ shadowRoot }: ReactiveElement, ...styles: CSSResult[]): void {
  for (const { styleSheet, cssText } of styles) {
    if (styleSheet) shadowRoot!.adoptedStyleSheets = [...shadowRoot!.adoptedStyleSheets, styleSheet];
    else shadowRoot!.appendChild(document.createElement("style")).textContent = cssText;
  }
}
