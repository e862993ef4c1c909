import { CSSResult, LitElement } from "lit";
import { languageChanges } from "./language.js";
import { watch } from "./watch.js";

/**
 * An element of the site. It renders without a shadow root, so that the site's stylesheet, links to headings
 * and password managers reach into it, and renders again when the language changes.
 * Its static `styles` join the document's: nest them under the element's tag name.
 */
export class SiteElement extends LitElement {
  constructor() {
    super();
    watch(this, languageChanges);
  }

  protected override createRenderRoot(): HTMLElement {
    for (const style of (this.constructor as typeof LitElement).elementStyles) {
      const sheet = style instanceof CSSResult ? style.styleSheet : style;
      if (sheet && !document.adoptedStyleSheets.includes(sheet)) document.adoptedStyleSheets.push(sheet);
    }
    return this;
  }
}
