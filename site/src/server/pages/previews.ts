// What a link to the site says when it is pasted into a chat or a blog.
import type { Context } from "hono";
import { accepts } from "hono/accepts";
import { html } from "hono/html";
import type { Embed } from "../../api/embeds.js";

export type Markup = ReturnType<typeof html>;
export type Language = "en" | "de";

export interface Preview {
  title: string;
  description: string;
}

/** The players of a game, by its id or `featured`; nothing if there is no such game. */
export type FindPlayers = (gameId: string) => Promise<{ black: string; white: string } | undefined>;

const en = {
  site: ["Hinoki: play Go", "Play Go against people or the computer, solve puzzles, and learn the game."],
  daily: ["Go puzzle of the day", "A new life-and-death problem every day. It answers every move you try."],
  puzzle: ["A Go puzzle", "A life-and-death problem that answers every move you try."],
  lesson: ["Learn Go: lesson", "A short lesson, with tasks to try on the board."],
  game: ["A game of Go", "Watch the game live, or replay it."],
  board: ["A Go record", "Step through the moves on the board."],
  review: ["Review of a Go game", "The winning chance move by move, and the three moves that cost the most."],
};

const de: typeof en = {
  site: [
    "Hinoki: Go spielen",
    "Spiele Go gegen Menschen oder den Computer, löse Rätsel und lerne das Spiel.",
  ],
  daily: ["Go-Rätsel des Tages", "Jeden Tag ein neues Problem um Leben und Tod. Es antwortet auf jeden Zug."],
  puzzle: ["Ein Go-Rätsel", "Ein Problem um Leben und Tod, das auf jeden Zug antwortet."],
  lesson: ["Go lernen: Lektion", "Eine kurze Lektion mit Aufgaben auf dem Brett."],
  game: ["Eine Go-Partie", "Sieh live zu oder spiele die Partie nach."],
  board: ["Eine Go-Aufzeichnung", "Gehe die Züge auf dem Brett durch."],
  review: ["Nachbetrachtung einer Go-Partie", "Die Gewinnchance Zug um Zug und die drei teuersten Züge."],
};

export function requestLanguage(context: Context): Language {
  return accepts(context, {
    header: "Accept-Language",
    supports: ["en", "de"],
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
  findPlayers: FindPlayers,
): Promise<Preview> {
  const kind = embed?.kind === "shipped-puzzle" ? "puzzle" : (embed?.kind ?? "site");
  const [title, description] = { en, de }[language][kind];
  if (embed?.kind === "lesson") return { title: `${title} ${embed.id}`, description };
  // A page must open even while the database does not answer.
  const players = embed?.kind === "game" && (await findPlayers(embed.id).catch(() => undefined));
  return { title: players ? `Go: ${players.black} – ${players.white}` : title, description };
}

/** The tags of a link preview, with oEmbed discovery where the address can be embedded. */
export function previewTags({ title, description }: Preview, url: URL, embeddable: boolean): Markup {
  const oembed = `${url.origin}/oembed?format=json&url=${encodeURIComponent(url.href)}`;
  return html`<title>${title}</title>
    <meta name="description" content="${description}" />
    <meta property="og:site_name" content="Hinoki" />
    <meta property="og:type" content="website" />
    <meta property="og:title" content="${title}" />
    <meta property="og:description" content="${description}" />
    <meta property="og:url" content="${url.href}" />
    <meta property="og:image" content="${url.origin}/preview.png" />
    <meta name="twitter:card" content="summary_large_image" />
    ${embeddable && html`<link rel="alternate" type="application/json+oembed" href="${oembed}" />`}`;
}
