import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { SITE_COMMAND } from "../../support/site.js";

const FASTEST_OFFERED = /minutes: ?5,\s*increment: ?3\b/g;

export const SHORT_CLOCK = { type: "clock", minutes: 0.1, increment: 0 } as const;

/**
 * A copy of the built site that offers six seconds in place of 5+3, so that a real clock can run out in a test.
 * It lies inside the checkout, where the site finds its dependencies.
 */
export function copyWithShortClock() {
  const cache = resolve(import.meta.dirname, "../../../.cache");
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, "short-clock-"));
  cpSync(dirname(SITE_COMMAND), folder, { recursive: true });
  let changed = 0;
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (!/\.m?js$/.test(name)) continue;
    const code = readFileSync(join(folder, name), "utf8");
    const faster = code.replace(
      FASTEST_OFFERED,
      `minutes:${SHORT_CLOCK.minutes},increment:${SHORT_CLOCK.increment}`,
    );
    if (faster === code) continue;
    writeFileSync(join(folder, name), faster);
    changed++;
  }
  if (changed === 0)
    throw new Error("The built site no longer offers 5+3 in the form that this test replaces.");
  return {
    command: join(folder, "hinoki-go.js"),
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}
