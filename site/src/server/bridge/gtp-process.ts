import { spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import { ProgramFault } from "./program.js";

const LONGEST_OUTPUT = 1_000_000;
const KEPT_ERRORS = 300;
/** What a program prints before an answer, such as a greeting, is passed over. */
const ANSWER = /^([=?])\d*([^]*?)\n\n/m;
const HAS_GROUPS = process.platform !== "win32";

/** One run of a shell command that speaks GTP. */
export class GtpProcess {
  private readonly child: ChildProcessWithoutNullStreams;
  private output = "";
  private errors = "";
  private ending: string | undefined;
  private wake = (): void => undefined;

  constructor(command: string) {
    const { HINOKI_TOKEN: _token, ...env } = process.env;
    // A process group of its own, so that `stop` also ends what a wrapping script has started.
    this.child = spawn(command, { shell: true, env, detached: HAS_GROUPS });
    this.child.stdout.setEncoding("utf8").on("data", (text: string) => {
      this.output = (this.output + text.replaceAll("\r", "")).slice(-LONGEST_OUTPUT);
      this.wake();
    });
    this.child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.errors = (this.errors + text).slice(-KEPT_ERRORS);
    });
    // A write to a program that has ended is reported by `tryTo`.
    this.child.stdin.on("error", () => undefined);
    this.child.on("error", ({ message }) => this.ended(message));
    this.child.on("close", (status, signal) => this.ended(`It ended with ${signal ?? `status ${status}`}.`));
  }

  /** Sends a command that the program may refuse. */
  async tryTo(command: string): Promise<{ ok: boolean; text: string }> {
    this.child.stdin.write(`${command}\n`);
    for (;;) {
      const answer = ANSWER.exec(this.output);
      if (answer) {
        this.output = this.output.slice(answer.index + answer[0].length);
        return { ok: answer[1] === "=", text: answer[2].trim() };
      }
      if (this.ending) throw new ProgramFault("crashed", `${this.ending} ${this.errors}`.trim());
      await new Promise<void>((wake) => (this.wake = wake));
    }
  }

  async ask(command: string): Promise<string> {
    const { ok, text } = await this.tryTo(command);
    if (!ok) throw new ProgramFault("refused", `It refused "${command}": ${text.slice(0, KEPT_ERRORS)}`);
    return text;
  }

  stop(): void {
    const { child, ending } = this;
    this.ended("It was stopped.");
    if (ending || !child.pid) return;
    try {
      process.kill(HAS_GROUPS ? -child.pid : child.pid, "SIGKILL");
    } catch {
      // It has just ended by itself.
    }
  }

  private ended(how: string): void {
    this.ending ??= how;
    this.wake();
  }
}
