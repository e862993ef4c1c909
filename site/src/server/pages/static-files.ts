import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { MiddlewareHandler } from "hono";
import { getMimeType } from "hono/utils/mime";

interface StaticFile {
  bytes: Buffer<ArrayBuffer>;
  etag: string;
  gzipped?: Promise<Buffer<ArrayBuffer>>;
}

/** Rollup puts a hash of the content into these names, so they never change. */
const HASHED = /\/(assets|chunks)\//;

/**
 * Serves a built folder from memory. No request reaches the file system, and a rebuild cannot pull files from
 * under a running site.
 */
export function staticFiles(
  folder: string,
  prefix: string,
  headers: Record<string, string>,
): MiddlewareHandler {
  const files = new Map<string, StaticFile>();
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const path = join(entry.parentPath, entry.name);
    const bytes = readFileSync(path);
    const etag = `W/"${createHash("sha1").update(bytes).digest("base64url")}"`;
    files.set(prefix + relative(folder, path).replaceAll(sep, "/"), { bytes, etag });
  }

  return async (context, next) => {
    const { path } = context.req;
    const file = files.get(path);
    if (!file) return next();
    const common = {
      ...headers,
      "Content-Type": getMimeType(path) ?? "application/octet-stream",
      "Cache-Control": HASHED.test(path) ? "public, max-age=31536000, immutable" : "no-cache",
      "X-Content-Type-Options": "nosniff",
      ETag: file.etag,
      Vary: "Accept-Encoding",
    };
    if (context.req.header("If-None-Match") === file.etag) return context.body(null, 304, common);
    if (path.endsWith(".png") || !/\bgzip\b/.test(context.req.header("Accept-Encoding") ?? "")) {
      return context.body(file.bytes, 200, common);
    }
    file.gzipped ??= promisify(gzip)(file.bytes, { level: 9 });
    return context.body(await file.gzipped, 200, { ...common, "Content-Encoding": "gzip" });
  };
}
