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
  /** Whether the other workers may judge leaves for it. */
  takesHelp: boolean;
}

export type Request =
  | StartRequest
  | { type: "stop"; id: number }
  | { type: "network"; files: NetworkFiles }
  /** One end of a channel each: to the runner that searches, and to a worker that only judges its leaves. */
  | { type: "lead" | "help"; port: MessagePort };

export type Reply =
  | { type: "ready" }
  | { type: "progress"; id: number; progress: unknown }
  | { type: "result"; id: number; result: unknown }
  | { type: "error"; id: number; message: string };

/** The way to a runner, wherever it is. */
export interface RunnerConnection {
  send(request: Request, ports?: MessagePort[]): void;
  /** Only a busy engine keeps Node running. */
  setBusy?(isBusy: boolean): void;
  close(): void;
  sharesThread?: boolean;
}

export interface ReplyListener {
  onReply(reply: Reply): void;
  onCrash(message: string): void;
}
