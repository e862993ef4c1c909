import { inflateRawSync } from "node:zlib";
import { HTTPException } from "hono/http-exception";
import { embedOfFrame, frameOfPage, MAX_FRAME_SGF, MAX_FRAME_URL, type Embed } from "../../api/embeds.js";

function unpack(packed: string): string {
  try {
    return inflateRawSync(Buffer.from(packed, "base64url"), { maxOutputLength: MAX_FRAME_SGF }).toString();
  } catch (error) {
    throw error instanceof RangeError
      ? new HTTPException(413, { message: `The record in this address is over ${MAX_FRAME_SGF / 1024} KiB.` })
      : new HTTPException(400, { message: "The record in this address is damaged. Was the link cut short?" });
  }
}

function recordIn(url: URL): string {
  if (url.href.length > MAX_FRAME_URL) {
    const message = `This address is over ${MAX_FRAME_URL} characters. Embed so long a record with the script tag.`;
    throw new HTTPException(414, { message });
  }
  const packed = url.searchParams.get("z");
  if (packed) return unpack(packed);
  // Not `searchParams`, which would read the "+" of a result such as RE[B+R] as a space.
  const [, plain] = /[?&]sgf=([^&]+)/.exec(url.search) ?? [];
  if (!plain) throw new HTTPException(400, { message: "This address needs a record: add ?sgf=… to it." });
  return new URLSearchParams(`sgf=${plain.replace(/(?<=(?:\[|%5B)[BW])\+/gi, "%2B")}`).get("sgf") ?? "";
}

/** What an address of the site, a page's or a frame's, shows when embedded, and the frame that shows it. */
export function embedAt(url: URL): { embed: Embed; frame: URL } | undefined {
  const frame = new URL(url);
  frame.pathname = frameOfPage(url.pathname) ?? url.pathname;
  frame.hash = "";
  const embed = embedOfFrame(frame.pathname, () => recordIn(frame));
  return embed && { embed, frame };
}
