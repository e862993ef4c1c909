import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { runNode } from "../../support/run.js";
import { SITE_COMMAND, startSite } from "../../support/site.js";

/** Runs `hinoki-go` to its end. */
export const hinokiGo = (env: Record<string, string>, ...args: string[]) =>
  runNode([SITE_COMMAND, ...args], { env });

/** A folder that goes away with the test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "hinoki-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** A site that goes away with the test. */
export async function siteForTest(env: Record<string, string> = {}) {
  const site = await startSite(env);
  onTestFinished(() => site.dispose());
  return site;
}

/** Twenty moves on 9×9, which is enough for a rated game to count. */
export const TWENTY_MOVES = [..."ABCDEFGHJ"]
  .flatMap((column) => [`${column}3`, `${column}7`])
  .concat("A1", "A9");
