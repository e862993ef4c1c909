import { dirname } from "node:path";
import type { Page } from "playwright-core";
import { SITE_COMMAND } from "../../support/site.js";
import { startStaticHost } from "../../support/static-host.js";

const STRICT = { "content-security-policy": "default-src 'none'; script-src 'self'; style-src 'self'" };

/** Somebody else's site, with the built board on pages under the strictest useful CSP. */
export async function startHost() {
  const host = await startStaticHost(dirname(SITE_COMMAND));
  return {
    async show(page: Page, markup: string, css = "") {
      const styles = host.file("page.css", `body{margin:0}h1{position:absolute;left:-99em}${css}`);
      const head = `<link rel="stylesheet" href="${styles}"><script type="module" src="/embed/go-board.js"></script>`;
      await page.goto(host.page(markup, STRICT, head));
      await page.evaluate(
        `Promise.all([...document.querySelectorAll("go-board")].map((board) => board.updateComplete))`,
      );
    },
    close: host.close,
  };
}
