// `:where` keeps the specificity at zero, so that any rule of the page wins.
const RULES = `
:where(go-board:not(:defined)){display:block;width:min(100%,600px);aspect-ratio:1}
:where(:is(go-game,go-puzzle,go-lesson,go-review):not(:defined)){display:block;aspect-ratio:2/3;width:100%;max-height:640px}
:where(go-stone:not(:defined)){display:inline-block;width:1em}`;

let sheet: CSSStyleSheet | undefined;

/** Gives elements about their later size while their code loads. A constructed sheet passes a strict CSP. */
export function reserveSpace(root: Document | ShadowRoot): void {
  if (!root.adoptedStyleSheets) return;
  if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(RULES);
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
