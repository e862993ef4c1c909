import {
  elementHtml,
  iframeHtml,
  MAX_FRAME_SGF,
  pageOfEmbed,
  frameOfPage,
  type Embed,
  type EmbedOptions,
} from "../../api/embeds.js";

/** A record too long for an address has only the script. */
export interface Snippets {
  script: string;
  iframe?: string;
  link?: string;
}

/** Well under what the site takes, because common proxies refuse a request line over 8 KiB. */
const LONGEST_LINK = 8000;

async function pack(sgf: Blob): Promise<string> {
  const packed = await new Response(
    sgf.stream().pipeThrough(new CompressionStream("deflate-raw")),
  ).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function snippetsFor(
  embed: Embed,
  options: EmbedOptions,
  origin: string,
  title: string,
): Promise<Snippets> {
  const script = `<script type="module" src="${origin}/embed/hinoki.js"></script>\n${elementHtml(embed, options, origin)}`;
  const query = new URLSearchParams(options);
  if ("sgf" in embed) {
    const sgf = new Blob([embed.sgf]);
    if (sgf.size > MAX_FRAME_SGF) return { script };
    query.set("z", await pack(sgf));
  }
  const address = (path: string): string => origin + path + (query.size > 0 ? `?${query}` : "");
  const page = pageOfEmbed(embed);
  const frame = address((page && frameOfPage(page)) ?? `/embed/${embed.kind}`);
  if (frame.length > LONGEST_LINK) return { script };
  return { script, iframe: iframeHtml(frame, title), link: page ? address(page) : frame };
}
