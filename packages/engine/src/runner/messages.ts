import type { JobName } from "../jobs/index.js";
import type { NetworkFiles } from "../network/files.js";

export interface StartRequest {
  type: "start";
  id: number;
  job: JobName;
  input: unknown;
  seed: number;
  /** A job that must be repeatable may not build on the tree of an earlier one. */
  startsAfresh: boolean;
}

export type Request = StartRequest | { type: "stop"; id: number } | { type: "network"; files: NetworkFiles };

export type Reply =
  | { type: "ready" }
  | { type: "progress"; id: number; progress: unknown }
  | { type: "result"; id: number; result: unknown }
  | { type: "error"; id: number; message: string };

/** The way to a runner, wherever it is. */
export interface Connection {
  send(request: Request): void;
  /** Only a busy engine keeps Node running. */
  setBusy?(isBusy: boolean): void;
  close(): void;
}

export interface Listener {
  onReply(reply: Reply): void;
  onCrash(message: string): void;
}
