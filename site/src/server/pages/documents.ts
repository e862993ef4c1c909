import { html, raw } from "hono/html";
import { noScriptText } from "../../language/en/server.js";
import { type Language, textIn } from "../../language/languages.js";
import type { Markup } from "./previews.js";

/** What the build says of the app's files: their addresses carry a hash. */
export interface AppFiles {
  script: string;
  preloads: string[];
  stylesheet: string;
  themeScript: string;
}

/** The one document behind every page. The app reads the address and shows the page. */
export async function appDocument(
  files: AppFiles,
  language: Language,
  tags: Markup,
): Promise<Awaited<Markup>> {
  const { notice } = await textIn(language, noScriptText);
  return html`<!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
        <meta name="theme-color" content="#f6f0e4" />
        ${tags}
        <link rel="icon" href="/icon.svg" type="image/svg+xml" />
        <link rel="apple-touch-icon" href="/icon-192.png" />
        <link rel="manifest" href="/manifest.webmanifest" />
        <script src="${files.themeScript}"></script>
        <link rel="stylesheet" href="${files.stylesheet}" />
        <script type="module" src="${files.script}"></script>
        ${files.preloads.map((href) => html`<link rel="modulepreload" href="${href}" />`)}
      </head>
      <body>
        <hinoki-app></hinoki-app>
        <noscript>${notice}</noscript>
      </body>
    </html>`;
}

/** One element alone, for an iframe. `element` is HTML that is already escaped. */
export function frameDocument(element: string, title: string, language: Language, tags: Markup): Markup {
  return html`<!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        ${tags}
        <link rel="icon" href="/icon.svg" type="image/svg+xml" />
        <link rel="stylesheet" href="/frame.css" />
        <script type="module" src="/embed/hinoki.js"></script>
        <script defer src="/frame.js"></script>
      </head>
      <body>
        <main>
          <h1>${title}</h1>
          ${raw(element)}
        </main>
      </body>
    </html>`;
}
