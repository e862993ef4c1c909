// What can be put on another page, and its three spellings: an element, a frame and a link.
import { LANGUAGE_TAGS } from "../language/languages.js";
import { matchPage } from "./page-paths.js";

export type RecordKind = "board" | "puzzle" | "review";

export type Embed =
  | { kind: "daily" }
  | { kind: "game" | "study" | "shipped-puzzle" | "lesson"; id: string }
  | { kind: RecordKind; sgf: string };

/** Settings that a frame takes from its query and hands to its element as attributes. */
export type EmbedOptions = Partial<Record<keyof typeof OPTION_VALUES, string>>;

/** The longest address of a frame, in characters. */
export const MAX_FRAME_URL = 16_000;
/** The longest record that a frame's packed `z` parameter may unpack to, in bytes. */
export const MAX_FRAME_SGF = 256 * 1024;

const ID = /^[\w-]{1,64}$/;
const OPTION_VALUES = {
  theme: /^(teahouse|moon-garden)$/,
  lang: new RegExp(`^(${LANGUAGE_TAGS.join("|")})$`),
  move: /^(\d{1,5}|last)$/,
  node: /^\d{1,16}$/,
  line: /^(([a-z]\d\d?|pass)([-, ]|$)){1,400}$/i,
  view: /^([A-Z]\d\d?([-, ]|$)){2,4}$/,
  figure: /^(all|\d{1,5}(-\d{0,5})?)?$/,
  "figure-style": /^print$/,
  coordinates: /^(false)?$/,
  date: /^\d{4}-\d\d-\d\d$/,
};

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function readEmbedOptions(query: URLSearchParams): EmbedOptions {
  const valid = Object.entries(OPTION_VALUES).flatMap(([name, pattern]) => {
    const value = query.get(name);
    return value !== null && pattern.test(value) ? [[name, value]] : [];
  });
  return Object.fromEntries(valid) as EmbedOptions;
}

/** The embed that a frame's path names. `readRecord` is asked only by the frames that carry one. */
export function embedOfFrame(pathname: string, readRecord: () => string): Embed | undefined {
  const [, name, id] = /^\/embed\/(\w+)(?:\/([^/]+))?\/?$/.exec(pathname) ?? [];
  if (id === undefined) {
    if (name === "daily") return { kind: "daily" };
    const carriesRecord = name === "board" || name === "puzzle" || name === "review";
    return carriesRecord ? { kind: name, sgf: readRecord() } : undefined;
  }
  if (!ID.test(id)) return undefined;
  if (name === "game" || name === "study") return { kind: name, id };
  if (name === "puzzle") return { kind: "shipped-puzzle", id };
  return name === "lesson" && /^[1-7]$/.test(id) ? { kind: "lesson", id } : undefined;
}

/** The path of the frame that shows what a page of the site shows. */
export function frameOfPage(pathname: string): string | undefined {
  const page = matchPage(pathname);
  if (page?.path === "/puzzles/daily") return "/embed/daily";
  if (page?.path === "/puzzles/:id") return `/embed/puzzle/${encodeURIComponent(page.params.id)}`;
  if (page?.path === "/game/:id") return `/embed/game/${encodeURIComponent(page.params.id)}`;
  if (page?.path === "/study/:id") return `/embed/study/${encodeURIComponent(page.params.id)}`;
  if (page?.path === "/learn/:lesson") return `/embed/lesson/${encodeURIComponent(page.params.lesson)}`;
  return undefined;
}

/** The path of the site's own page for an embed. Authors' records have none. */
export function pageOfEmbed(embed: Embed): string | undefined {
  if (embed.kind === "daily") return "/puzzles/daily";
  if ("sgf" in embed) return undefined;
  return (
    { game: "/game/", study: "/study/", "shipped-puzzle": "/puzzles/", lesson: "/learn/" }[embed.kind] +
    embed.id
  );
}

export function embedElement(
  embed: Embed,
  origin: string,
): [tag: string, attributes: Record<string, string>] {
  switch (embed.kind) {
    case "daily":
      return ["go-puzzle", { daily: "" }];
    case "shipped-puzzle":
      return ["go-puzzle", { puzzle: embed.id }];
    case "game":
      return ["go-game", { live: `${origin}/game/${embed.id}` }];
    case "study":
      return ["go-board", { live: `${origin}/study/${embed.id}` }];
    case "lesson":
      return ["go-lesson", { lesson: embed.id }];
    default:
      return [`go-${embed.kind}`, { sgf: embed.sgf }];
  }
}

export function elementHtml(embed: Embed, options: EmbedOptions, origin: string): string {
  const [tag, attributes] = embedElement(embed, origin);
  const written = Object.entries({ ...options, ...attributes }).map(([name, value]) =>
    value === "" && name !== "sgf" ? ` ${name}` : ` ${name}="${escapeHtml(value)}"`,
  );
  return `<${tag}${written.join("")}></${tag}>`;
}

export interface FrameSize {
  width: number;
  /** Until the frame has told its own, and on hosts that run no script. */
  height: number;
  maxHeight?: number;
}

export const FRAME_SIZE: FrameSize = { width: 560, height: 760 };

/** A frame, and the script that fits it to its content. WordPress drops that and the style, and does it itself. */
export function iframeHtml(
  url: string,
  title: string,
  { width, height, maxHeight }: FrameSize = FRAME_SIZE,
): string {
  const style = `border:0;border-radius:10px;max-width:100%${maxHeight ? `;max-height:${maxHeight}px` : ""}`;
  const size = `width="${width}" height="${height}" frameborder="0" style="${style}"`;
  const script = `<script async src="${escapeHtml(new URL("/fit-frames.js", url).href)}"></script>`;
  return `<iframe src="${escapeHtml(url)}" title="${escapeHtml(title)}" ${size} loading="lazy"></iframe>${script}`;
}

/**
 * WordPress loads the script that fits a frame only if a quote stands before it. It drops `hidden`, and shows the link
 * until the frame has answered.
 */
export function standInHtml(link: string, title: string): string {
  return `<blockquote hidden><a href="${escapeHtml(link)}">${escapeHtml(title)}</a></blockquote>`;
}
