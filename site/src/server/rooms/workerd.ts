import { fork } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { OperatorError } from "../operator/operator-error.js";
import type { GuardMessage } from "./rooms-guard.entry.js";

export interface WorkerdOptions {
  binary: string;
  /** Holds `rooms.capnp` and `rooms.js`. The guard lies beside this folder. */
  bundleDir: string;
  /** The rooms' own folder. */
  dataDir: string;
  /** Where the rooms reach the site, over plain HTTP. They can reach nothing else. */
  siteUrl: string;
  secret: string;
}

/** One life of workerd. */
export interface Workerd {
  /** Resolves with the port, or rejects with what workerd said if it ends before it listens. */
  listening: Promise<number>;
  ended: Promise<void>;
  pid(): number | undefined;
  end(): void;
}

/** Starts workerd on loopback, under its guard. Port 0 is any free one. */
export function launchWorkerd(
  options: WorkerdOptions,
  port: number,
  onOutput: (line: string) => void,
): Workerd {
  const { binary, bundleDir, dataDir, siteUrl, secret } = options;
  const args = [
    ...["serve", join(bundleDir, "rooms.capnp")],
    ...["--socket-addr", `http=127.0.0.1:${port}`],
    ...["--directory-path", `storage=${dataDir}`],
    ...["--external-addr", `site=${new URL(siteUrl).host}`],
  ];
  const guard = fork(join(bundleDir, "../rooms-guard.js"), [binary, ...args], {
    // The secret goes by the environment, as anyone may read a command line.
    env: { SITE_URL: siteUrl, ROOMS_SECRET: secret, SystemRoot: process.env.SystemRoot },
    execArgv: [],
    stdio: ["ignore", "pipe", "pipe", "ipc"],
  });

  let lastLine = "";
  for (const input of [guard.stdout, guard.stderr]) {
    if (input) createInterface({ input }).on("line", (line) => onOutput((lastLine = line)));
  }
  let pid: number | undefined;
  guard.on("exit", (_code, signal) => {
    try {
      // A guard that was itself killed had no chance to end workerd.
      if (signal && pid) process.kill(pid, "SIGKILL");
    } catch {
      // It went with the guard.
    }
  });
  // The pipes close only when workerd, which shares them, has ended too.
  const ended = new Promise<void>((resolve) =>
    guard.on("close", () => resolve()).on("error", () => resolve()),
  );
  const listening = new Promise<number>((resolve, reject) => {
    guard.on("message", (message: GuardMessage) =>
      "pid" in message ? (pid = message.pid) : resolve(message.port),
    );
    void ended.then(() =>
      reject(new OperatorError(`The rooms did not start: ${lastLine || "workerd ended at once."}`)),
    );
  });
  return { listening, ended, pid: () => pid, end: () => void guard.kill("SIGTERM") };
}
