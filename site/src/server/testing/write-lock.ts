import { spawn } from "node:child_process";
import { once } from "node:events";

const HOLDER = `
  import { createClient } from "@libsql/client";
  const transaction = await createClient({ url: process.argv[1], timeout: 30000 }).transaction("write");
  console.log("locked");
  process.stdin.on("end", () => transaction.close()).resume();`;

/** Starts a process that takes a database's write lock. Returns the function that ends it. */
export async function holdWriteLock(url: string) {
  const holder = spawn(process.execPath, ["--input-type=module", "--eval", HOLDER, url], {
    cwd: import.meta.dirname,
    stdio: ["pipe", "pipe", "inherit"],
  });
  const ended = once(holder, "exit");
  await once(holder.stdout, "data");
  return async () => {
    holder.stdin.end();
    await ended;
  };
}
