import { type ChildProcessWithoutNullStreams, execFileSync, spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const ANSWER_TIMEOUT_MS = 600_000;

/** A program that speaks GTP, started from a shell command. */
export class GtpProgram {
  private readonly child: ChildProcessWithoutNullStreams;
  private output = "";
  /** The end of what it wrote to standard error. */
  errors = "";
  private hasEnded = false;
  private onChange = (): void => undefined;

  constructor(readonly command: string) {
    // With exec the shell becomes the program, so the process id is the program's own.
    this.child = spawn(`exec ${command}`, { shell: true });
    this.child.stdout.setEncoding("utf8").on("data", (text: string) => {
      this.output += text.replaceAll("\r", "");
      this.onChange();
    });
    this.child.stderr
      .setEncoding("utf8")
      .on("data", (text: string) => (this.errors = (this.errors + text).slice(-2000)));
    // A write to a program that has ended is reported by `ask`.
    this.child.stdin.on("error", () => undefined);
    this.child.on("close", () => {
      this.hasEnded = true;
      this.onChange();
    });
  }

  /** @throws if the program refuses the command, ends, or is silent for ten minutes. */
  async ask(request: string): Promise<string> {
    this.child.stdin.write(`${request}\n`);
    const timer = setTimeout(() => this.child.kill("SIGKILL"), ANSWER_TIMEOUT_MS);
    while (!this.output.trimStart().includes("\n\n") && !this.hasEnded) {
      await new Promise<void>((resolve) => (this.onChange = resolve));
    }
    clearTimeout(timer);
    const response = this.output.trim();
    this.output = "";
    if (response.startsWith("=")) return response.slice(1).trim();
    throw new Error(`"${this.command}" failed at "${request}": ${response || `it ended. ${this.errors}`}`);
  }

  /** What all threads of the process have used so far. */
  cpuSeconds(): number {
    const stat = `/proc/${this.child.pid}/stat`;
    if (existsSync(stat)) {
      // After the name in parentheses, the 12th and 13th fields are user and system time, in hundredths.
      const fields = readFileSync(stat, "utf8").split(") ")[1].split(" ");
      return (Number(fields[11]) + Number(fields[12])) / 100;
    }
    const clock = execFileSync("ps", ["-o", "cputime=", "-p", String(this.child.pid)], { encoding: "utf8" });
    return clock.split(":").reduce((seconds, part) => 60 * seconds + Number(part), 0);
  }

  close(): void {
    this.child.stdin.end("quit\n");
    setTimeout(() => this.child.kill("SIGKILL"), 2000).unref();
  }
}
