import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import type { Settings } from "../settings.js";

/** A proxy may add a port, and a dual-stack socket wraps IPv4 in IPv6. */
function bare(address: string): string {
  return address
    .trim()
    .replace(/^\[(.*)\](:\d+)?$/, "$1")
    .replace(/^(?:::ffff:)?(\d+\.\d+\.\d+\.\d+)(:\d+)?$/i, "$1")
    .replace(/%.*/, "");
}

const isLoopback = (address: string): boolean => address === "::1" || address.startsWith("127.");

/** One household has a whole /64. */
function network(ipv6: string): string {
  const [head, tail] = new URL(`http://[${ipv6}]`).hostname
    .slice(1, -1)
    .split("::")
    .map((half) => half.split(":").filter(Boolean));
  const zeros = tail ? Array<string>(8 - head.length - tail.length).fill("0") : [];
  return `${[...head, ...zeros, ...(tail ?? [])].slice(0, 4).join(":")}::/64`;
}

/**
 * Whom a request is counted against. Each proxy appends its own peer to X-Forwarded-For, so the entries are
 * counted from the right: what lies further left is the visitor's own claim.
 */
export function visitorAddress(
  request: Pick<IncomingMessage, "headers" | "socket">,
  proxies?: number,
): string {
  const peer = bare(request.socket.remoteAddress ?? "");
  const forwarded = String(request.headers["x-forwarded-for"] ?? "").split(",");
  const hops = Math.min(proxies ?? (isLoopback(peer) ? 1 : 0), forwarded.length);
  const named = hops > 0 ? bare(forwarded[forwarded.length - hops]) : "";
  const address = isIP(named) ? named : peer;
  return isIP(address) === 6 ? network(address) : address;
}

export function addressOf(c: Context, { proxies }: Settings): string {
  return visitorAddress((c.env as HttpBindings).incoming, proxies);
}
