import { html, type TemplateResult } from "lit";

// The paths that more than one page shows.
export const BOOK = "M12 7c-2-2-5-2-9-2v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2v13";
export const CHECK = "M5 13l4 4 10-10";
export const CLOSE = "M6 6l12 12M18 6L6 18";
export const CURVE = "M4 4v16h16M8 14l3-5 4 6 5-8";
export const DOWNLOAD = "M12 4v11M7 11l5 5 5-5M5 20h14";
export const EYE = "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0";
export const LETTER = "M3 6h18v12H3zM3 7l9 6 9-6";
export const MOON = "M20 14.5A8.5 8.5 0 1 1 9.5 4a7 7 0 0 0 10.5 10.5z";

/** A line icon from a path on a 24 × 24 grid. The control around it carries the name. */
export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}
