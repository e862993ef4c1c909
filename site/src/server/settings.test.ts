import { resolve } from "node:path";
import { expect, test } from "vitest";
import { databaseFileOf, readSettings } from "./settings.js";

test("with nothing set, the site is on loopback with its data in ./data", () => {
  const settings = readSettings({ PORT: "" });
  expect(settings).toMatchObject({ port: 3000, host: "127.0.0.1", dataDir: resolve("data") });
  expect(databaseFileOf(settings.databaseUrl)).toBe(resolve("data/hinoki.db"));
});

test.each([
  ["PORT", "http"],
  ["PORT", "65536"],
  ["PROXIES", "-1"],
  ["PUBLIC_URL", "go.example.org"],
  ["PUBLIC_URL", "https://example.org/go"],
  ["ROOMS_URL", "ftp://example.org"],
  ["DATABASE_URL", "postgres://example.org"],
  ["ROOMS_SECRET", "short"],
])("%s=%s is refused in one line that names it", (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must .*\\.$`));
});
