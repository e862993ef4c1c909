import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { getMimeType } from "hono/utils/mime";

/** Somebody else's site: plain files from a folder, if one is given, and pages that a test writes. */
export async function startStaticHost(folder?: string) {
  const written = new Map<string, { body: string; headers: Record<string, string> }>();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url!, "http://host");
    const page = written.get(pathname);
    const body = page?.body ?? (folder && (await readFile(join(folder, pathname)).catch(() => undefined)));
    const type = getMimeType(pathname) ?? "text/html; charset=utf-8";
    response.writeHead(body ? 200 : 404, { "content-type": type, ...page?.headers }).end(body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  // Another name for loopback, so that it shares no cookies with the site either.
  const url = `http://localhost:${(server.address() as AddressInfo).port}`;

  /** Returns the file's address. */
  function file(name: string, body: string, headers: Record<string, string> = {}) {
    written.set(`/${name}`, { body, headers });
    return `${url}/${name}`;
  }

  return {
    url,
    file,
    page: (markup: string, headers: Record<string, string> = {}, head = "") =>
      file(
        `page-${written.size}`,
        `<!doctype html><html lang="en"><title>Our club</title><meta name="viewport" content="width=device-width">
        ${head}<main><h1>Our club</h1>${markup}</main>`,
        headers,
      ),
    close: () => void server.close().closeAllConnections(),
  };
}
