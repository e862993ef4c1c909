import type { Context, MiddlewareHandler } from "hono";
import type { Settings } from "../settings.js";
import { HttpRefusal } from "./refusal.js";

function isOwn(origin: string | undefined, c: Context, { publicUrl }: Settings): boolean {
  if (publicUrl) return origin === publicUrl;
  // A proxy ends TLS, so only the hosts can be compared.
  return origin !== undefined && URL.canParse(origin) && new URL(origin).host === new URL(c.req.url).host;
}

/** What a program sends in place of the session's cookie. */
export function bearerToken(c: Context): string | undefined {
  return /^Bearer ([\w-]+)$/i.exec(c.req.header("authorization") ?? "")?.[1];
}

/** Lets only the site's own pages change anything. Other clients name the site in `Origin`, or bring a token. */
export function changesFromOwnOrigin(settings: Settings): MiddlewareHandler {
  return async (c, next) => {
    const reads = ["GET", "HEAD", "OPTIONS"].includes(c.req.method);
    // A browser sends `Origin` with every change, so this is no page that borrows a visitor's cookie.
    const isProgram = bearerToken(c) && !c.req.header("origin") && !c.req.header("cookie");
    if (reads || isProgram || isOwn(c.req.header("origin"), c, settings)) return next();
    const own = settings.publicUrl ?? "the address in the Host header; behind a proxy, set PUBLIC_URL";
    throw new HttpRefusal("other-origin", `The Origin header must be the site's own (${own}).`);
  };
}

/** Whether the visitor reaches the site by https, though a proxy may have ended it. */
export function isHttps(c: Context, { publicUrl }: Settings): boolean {
  if (publicUrl) return publicUrl.startsWith("https:");
  return c.req.header("x-forwarded-proto") === "https" || (c.req.header("origin") ?? "").startsWith("https:");
}
