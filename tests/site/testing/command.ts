import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { SITE_COMMAND, startSite } from "../../support/site.js";

/** Runs `hinoki-go` to its end. */
export async function hinokiGo(env: Record<string, string>, ...args: string[]) {
  const child = spawn(process.execPath, [SITE_COMMAND, ...args], { env: { ...process.env, ...env } });
  const [out, err, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "exit"),
  ]);
  return { out, err, status };
}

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
