import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Driver } from "./plain-page.js";
import { processTree } from "./processes.js";
import { freePort } from "./site.js";
import { waitUntil } from "./wait-until.js";

type Noting = { errors?: string[] };

// These two run in the page, since WebKit shows its console to no driver.
function notePageErrors() {
  const errors: string[] = ((globalThis as Noting).errors = []);
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => errors.push(`Blocked: ${blockedURI}`));
}
const takePageErrors = () => (globalThis as Noting).errors?.splice(0) ?? [];

/** WebKitGTK's own browser on a virtual screen, driven by the W3C WebDriver protocol. */
export class WebKit implements Driver {
  private log = "";
  private session = "";
  private readonly errors: string[] = [];
  private readonly home = mkdtempSync(join(tmpdir(), "hinoki-webkit-"));
  private readonly process;

  private constructor(
    command: string,
    private readonly port: number,
  ) {
    const env = {
      PATH: process.env.PATH,
      HOME: this.home,
      TMPDIR: this.home,
      LANG: "C.UTF-8",
      NO_AT_BRIDGE: "1",
      // Without a graphics card, compositing takes most of the time.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    };
    const driver = [command, "--host=127.0.0.1", `--port=${port}`];
    this.process = spawn("xvfb-run", ["-a", "-s", "-screen 0 1280x1024x24", ...driver], { env });
    for (const stream of [this.process.stdout, this.process.stderr])
      stream.on("data", (text) => (this.log += text));
  }

  static async launch(command: string): Promise<WebKit> {
    const webkit = new WebKit(command, await freePort());
    try {
      await webkit.start();
      return webkit;
    } catch (cause) {
      await webkit.close();
      throw new Error(`WebKit did not start:\n${webkit.log}`, { cause });
    }
  }

  private async start() {
    const answers = () => this.send("GET", "status").catch(() => this.process.exitCode !== null);
    await waitUntil("WebKit's driver answers", answers);
    const args = ["--automation", "--geometry=1280x1000"];
    const alwaysMatch = { "webkitgtk:browserOptions": { args } };
    const { sessionId } = await this.send("POST", "session", { capabilities: { alwaysMatch } });
    this.session = `session/${sessionId}/`;
  }

  private async send(method: string, path: string, body?: object) {
    const url = `http://127.0.0.1:${this.port}/${this.session}${path}`;
    const response = await fetch(url, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  /** What pages and frames have thrown or been refused since this was last asked, from the end of their loading. */
  async takeErrors(): Promise<string[]> {
    this.errors.push(...(await this.evaluate(takePageErrors)));
    return this.errors.splice(0);
  }

  /** Goes to another document, and keeps the errors of the one that it leaves. */
  private async leaveBy(path: string, body: object) {
    this.errors.push(...(await this.evaluate(takePageErrors)));
    await this.send("POST", path, body);
    await this.evaluate(notePageErrors);
  }

  goto = (url: string) => this.leaveBy("url", { url });
  reload = () => this.leaveBy("refresh", {});
  /** Until the next `goto`, everything happens in this frame of the page. */
  enterFrame = (index: number) => this.leaveBy("frame", { id: index });

  evaluate: Driver["evaluate"] = (call, ...args) =>
    this.send("POST", "execute/sync", { script: `return (${call})(...arguments)`, args });

  clickAt(x: number, y: number) {
    const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    const actions = [{ type: "pointerMove", x, y, duration: 0 }, down, up];
    return this.send("POST", "actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  type(text: string) {
    const actions = [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    return this.send("POST", "actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  async setCookie(url: string, cookie: string) {
    const [name, value] = cookie.split("=");
    await this.goto(`${url}/healthz`);
    await this.send("DELETE", "cookie");
    await this.send("POST", "cookie", { cookie: { name, value, path: "/" } });
  }

  async close() {
    if (this.process.exitCode === null) {
      const ended = once(this.process, "close");
      // xvfb-run passes no signal on.
      for (const { pid } of processTree(this.process.pid)) {
        try {
          process.kill(pid);
        } catch {
          // It has ended with its parent.
        }
      }
      await ended;
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}
