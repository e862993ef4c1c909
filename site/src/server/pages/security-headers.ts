/** The headers of an HTML document. Only the `/embed/` frames may be framed. */
export function documentHeaders(origin: string, kind: "page" | "frame"): Record<string, string> {
  // In a sandboxed frame, WebKit matches nothing with 'self'.
  const self = kind === "frame" ? `'self' ${origin}` : "'self'";
  const policy = [
    `default-src ${self}`,
    // The engine's network is WebAssembly, and its worker starts from a blob.
    `script-src ${self} 'wasm-unsafe-eval'`,
    `worker-src ${self} blob:`,
    `img-src ${self} data: blob:`,
    // Older Safaris do not count a site's own sockets as 'self'.
    `connect-src 'self' ${origin} ${origin.replace(/^http/, "ws")}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    // No directive, because even `*` shuts out a host that is sandboxed or opened from a file.
    ...(kind === "page" ? ["frame-ancestors 'none'"] : []),
  ];
  return {
    "Content-Security-Policy": policy.join("; "),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
    Vary: "Accept-Language",
    ...(kind === "page" && { "X-Frame-Options": "DENY" }),
  };
}
