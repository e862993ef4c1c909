import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import type { Page } from "playwright-core";
import { SITE_COMMAND } from "../../support/site.js";

/** Somebody else's site: the built embed scripts, and one page at a time under the strictest useful CSP. */
export async function startHost() {
  let [body, style] = ["", ""];
  const server = createServer(async ({ url = "/" }, response) => {
    const send = (type: string, content: string | Buffer) =>
      response.setHeader("content-type", type).end(content);
    if (url.startsWith("/embed/"))
      return send("text/javascript", await readFile(join(dirname(SITE_COMMAND), url)));
    if (url === "/page.css") return send("text/css", style);
    response.setHeader("content-security-policy", "default-src 'none'; script-src 'self'; style-src 'self'");
    return send(
      "text/html; charset=utf-8",
      `<!doctype html><html lang="en"><title>Host</title><meta name="viewport" content="width=device-width">
      <link rel="stylesheet" href="/page.css"><script type="module" src="/embed/go-board.js"></script>
      <main><h1>Host</h1>${body}</main>`,
    );
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    async show(page: Page, markup: string, css = "") {
      [body, style] = [markup, `body{margin:0}h1{position:absolute;left:-99em}${css}`];
      await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
      await page.evaluate(
        `Promise.all([...document.querySelectorAll("go-board")].map((board) => board.updateComplete))`,
      );
    },
    close() {
      server.close().closeAllConnections();
    },
  };
}
