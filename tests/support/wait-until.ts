import { setTimeout as sleep } from "node:timers/promises";

export async function waitUntil(what: string, isSo: () => unknown): Promise<void> {
  for (const deadline = Date.now() + 120_000; !(await isSo()); await sleep(20)) {
    if (Date.now() > deadline) throw new Error(`Waited in vain until ${what}.`);
  }
}
