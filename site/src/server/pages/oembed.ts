import { capturePuzzleIds, puzzleIds } from "@hinoki-go/engine/puzzles";
import type { Context } from "hono";
import { HTTPException } from "hono/http-exception";
import { FRAME_SIZE, iframeHtml, standInHtml, type Embed } from "../../api/embeds.js";
import { embedAt } from "./frame-address.js";
import { previewOf, requestLanguage, type Lookups } from "./previews.js";

function readBound(context: Context, name: string): number | undefined {
  const value = context.req.query(name);
  if (!value) return undefined;
  if (/^[1-9]\d{0,5}$/.test(value)) return Number(value);
  throw new HTTPException(400, { message: `${name} must be a number of pixels.` });
}

async function exists(embed: Embed, lookups: Lookups): Promise<boolean> {
  if (embed.kind === "shipped-puzzle") return [capturePuzzleIds(), ...puzzleIds()].flat().includes(embed.id);
  if (embed.kind === "study") return !!(await lookups.findStudy(embed.id));
  return embed.kind !== "game" || embed.id === "featured" || !!(await lookups.findPlayers(embed.id));
}

/** Answers `/oembed?url=`. It only reads the address, and never fetches it. */
export async function oembed(context: Context, origin: string, lookups: Lookups): Promise<Response> {
  const { url = "", format = "json" } = context.req.query();
  if (format !== "json") throw new HTTPException(501, { message: "The only format is json." });
  if (!URL.canParse(url))
    throw new HTTPException(400, { message: "url must be the address of a page here." });
  const address = new URL(url);
  const found = address.origin === origin ? embedAt(address) : undefined;
  if (!found || !(await exists(found.embed, lookups)))
    throw new HTTPException(404, { message: "Nothing at this address can be embedded." });

  const { title } = await previewOf(found.embed, requestLanguage(context), lookups);
  const width = Math.min(FRAME_SIZE.width, readBound(context, "maxwidth") ?? Infinity);
  const maxHeight = readBound(context, "maxheight");
  const height = Math.min(FRAME_SIZE.height, maxHeight ?? Infinity);
  return context.json({
    version: "1.0",
    type: "rich",
    provider_name: "Hinoki",
    provider_url: origin,
    title,
    width,
    height,
    html:
      standInHtml(address.href, title) + iframeHtml(found.frame.href, title, { width, height, maxHeight }),
  });
}
