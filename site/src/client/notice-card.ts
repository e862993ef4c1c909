import { html, type TemplateResult } from "lit";

/** A whole page that has one thing to say, such as that there is nothing here, and offers the way on. */
export function noticeCard(title: string, message: string | undefined, wayOn: unknown): TemplateResult {
  return html`<div class="card stack notice-card">
    <span class="pair"><i class="stone black"></i><i class="stone white"></i></span>
    <h1>${title}</h1>
    <p class="muted" role="status">${message}</p>
    ${wayOn}
  </div>`;
}

export function linkButton(href: string, label: string): TemplateResult {
  return html`<a class="button primary" href=${href}>${label}</a>`;
}
