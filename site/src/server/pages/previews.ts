// What a link to the site says when it is pasted into a chat or a blog.
import { DELETED_NAME } from "@hinoki-go/rules/match";
import type { Context } from "hono";
import { accepts } from "hono/accepts";
import { html } from "hono/html";
import type { Embed } from "../../api/embeds.js";
import type { StudySummary } from "../../api/studies.js";
import { previewText } from "../../language/en/server.js";
import { LANGUAGE_TAGS, textIn, type Language } from "../../language/languages.js";
import { embedAt } from "./frame-address.js";

export type Markup = ReturnType<typeof html>;

export interface Preview {
  title: string;
  description: string;
  language: Language;
}

/** The players of a game, by its id or `featured`; nothing if there is no such game. */
export type FindPlayers = (gameId: string) => Promise<{ black: string; white: string } | undefined>;

/** What the pages ask of the database. */
export interface Lookups {
  findPlayers: FindPlayers;
  findStudy(id: string): Promise<Pick<StudySummary, "title" | "black" | "white"> | undefined>;
}

export function requestLanguage(context: Context): Language {
  return accepts(context, {
    header: "Accept-Language",
    supports: LANGUAGE_TAGS,
    default: "en",
    match: (offered, { supports }) =>
      offered
        .toSorted((a, b) => b.q - a.q)
        .map(({ type }) => type.slice(0, 2).toLowerCase())
        .find((tag) => supports.includes(tag)) ?? "en",
  }) as Language;
}

export async function previewOf(
  embed: Embed | undefined,
  language: Language,
  { findPlayers, findStudy }: Lookups,
): Promise<Preview> {
  const kind = embed?.kind === "shipped-puzzle" ? "puzzle" : (embed?.kind ?? "site");
  const [title, description] = (await textIn(language, previewText))[kind];
  if (embed?.kind === "lesson") return { title: `${title} ${embed.id}`, description, language };
  // A page must open even while the database does not answer.
  if (embed?.kind === "study") {
    const { title: own, black, white } = (await findStudy(embed.id).catch(() => undefined)) ?? {};
    return { title: own ?? (black && white ? `Go: ${black} – ${white}` : title), description, language };
  }
  const players = embed?.kind === "game" && (await findPlayers(embed.id).catch(() => undefined));
  const isNamed = players && !Object.values(players).includes(DELETED_NAME);
  return { title: isNamed ? `Go: ${players.black} – ${players.white}` : title, description, language };
}

/** The picture of what an address shows. It is named after the frame, and takes the frame's query. */
function pictureAddress(url: URL, language: Language): string {
  const { embed, frame } = embedAt(url) ?? {};
  if (!embed || !frame || embed.kind === "lesson") return `${url.origin}/preview.png`;
  const query = [frame.search.slice(1)];
  if (language !== "en" && !frame.searchParams.has("lang")) query.push(`lang=${language}`);
  // Chats keep a picture by its address, and the daily puzzle is another tomorrow.
  if (embed.kind === "daily" && !frame.searchParams.has("date"))
    query.push(`date=${new Date().toISOString().slice(0, 10)}`);
  frame.pathname = frame.pathname.replace(/^\/embed(.*?)\/?$/, "/pictures$1.png");
  frame.search = query.filter(Boolean).join("&");
  return frame.href;
}

/** The tags of a link preview, with oEmbed discovery where the address can be embedded. */
export function previewTags(
  { title, description, language }: Preview,
  url: URL,
  embeddable: boolean,
): Markup {
  const oembed = `${url.origin}/oembed?format=json&url=${encodeURIComponent(url.href)}`;
  return html`<title>${title}</title>
    <meta name="description" content="${description}" />
    <meta property="og:site_name" content="Hinoki" />
    <meta property="og:type" content="website" />
    <meta property="og:title" content="${title}" />
    <meta property="og:description" content="${description}" />
    <meta property="og:url" content="${url.href}" />
    <meta property="og:image" content="${pictureAddress(url, language)}" />
    <meta property="og:image:width" content="1200" />
    <meta property="og:image:height" content="630" />
    <meta name="twitter:card" content="summary_large_image" />
    ${embeddable && html`<link rel="alternate" type="application/json+oembed" href="${oembed}" />`}`;
}
