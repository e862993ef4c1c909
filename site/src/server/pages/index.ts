import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Hono, type Context } from "hono";
import { cors } from "hono/cors";
import { HTTPException } from "hono/http-exception";
import { elementHtml, readEmbedOptions } from "../../api/embeds.js";
import { matchPage } from "../../api/page-paths.js";
import type { Language } from "../../language/languages.js";
import { appDocument, frameDocument, type AppFiles } from "./documents.js";
import { embedAt } from "./frame-address.js";
import { oembed } from "./oembed.js";
import { previewOf, previewTags, requestLanguage, type Lookups } from "./previews.js";
import { documentHeaders } from "./security-headers.js";
import { staticFiles } from "./static-files.js";

interface PageOptions extends Lookups {
  /** The build's folder, which holds `public/` and `embed/`. */
  dist: string;
  /** The site's address, if the operator set one. Otherwise each request's own counts. */
  publicUrl?: string;
}

/** Everything that a browser opens or loads. Mount it last: it answers every GET. It sets no cookie. */
export function pageRoutes({ dist, publicUrl, ...lookups }: PageOptions): Hono {
  const files = JSON.parse(readFileSync(join(dist, "public", "app-files.json"), "utf8")) as AppFiles;
  const routes = new Hono();

  function addressOf(context: Context): URL {
    const requested = new URL(context.req.url);
    return new URL(new URL(publicUrl ?? requested).origin + requested.pathname + requested.search);
  }

  routes.onError((error) => {
    if (error instanceof HTTPException) return error.getResponse();
    throw error;
  });
  routes.get("*", staticFiles(join(dist, "public"), "/", {}));
  routes.get("/embed/*", staticFiles(join(dist, "embed"), "/embed/", { "Access-Control-Allow-Origin": "*" }));
  routes.get("/oembed", cors(), (context) => oembed(context, addressOf(context).origin, lookups));

  routes.get("/embed/*", async (context) => {
    const url = addressOf(context);
    const embed = embedAt(url)?.embed;
    if (!embed) return context.text("There is nothing to embed at this address.", 404);
    const options = readEmbedOptions(url.searchParams);
    const language = (options.lang as Language | undefined) ?? requestLanguage(context);
    const preview = await previewOf(embed, language, lookups);
    const element = elementHtml(embed, options, url.origin);
    const document = frameDocument(element, preview.title, language, previewTags(preview, url, true));
    return context.html(document, 200, documentHeaders(url.origin, "frame"));
  });

  routes.get("/assets/*", (context) => context.text("No such file.", 404));
  routes.get("*", async (context) => {
    const url = addressOf(context);
    const language = requestLanguage(context);
    const embed = embedAt(url)?.embed;
    const tags = previewTags(await previewOf(embed, language, lookups), url, embed !== undefined);
    const status = matchPage(url.pathname) ? 200 : 404;
    return context.html(
      await appDocument(files, language, tags),
      status,
      documentHeaders(url.origin, "page"),
    );
  });
  return routes;
}
