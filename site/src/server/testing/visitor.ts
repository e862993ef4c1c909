import type { Hono } from "hono";

export const ORIGIN = "http://go.test";
export const PASSWORD = "correct horse";

/** One browser: an address, and a cookie once it has got one. */
export class Visitor {
  cookie = "";
  id = "";
  name = "";

  constructor(
    private readonly app: Hono,
    readonly address: string,
  ) {}

  /** A string is sent as it is, anything else as JSON. */
  async send(method: string, path: string, body?: unknown, headers: Record<string, string> = {}) {
    const init = {
      method,
      headers: { origin: ORIGIN, cookie: this.cookie, ...headers },
      body: typeof body === "string" ? body : JSON.stringify(body),
    };
    const incoming = { socket: { remoteAddress: this.address }, headers };
    const response = await this.app.request(`${ORIGIN}/api/${path}`, init, { incoming });
    this.cookie = response.headers.get("set-cookie")?.split(";")[0] ?? this.cookie;
    const text = await response.text();
    const json = response.headers.get("content-type")?.includes("json") ? JSON.parse(text) : undefined;
    return { status: response.status, headers: response.headers, text, json, error: json?.error };
  }

  async get(path: string) {
    return (await this.send("GET", path)).json;
  }

  async account() {
    return (await this.get("account")).account;
  }

  profile() {
    return this.get(`players/${encodeURIComponent(this.name)}`);
  }

  becomeGuest() {
    return this.#become("guest");
  }

  secure(name: string) {
    return this.#become("account/secure", { name, password: PASSWORD });
  }

  logIn(name: string, password = PASSWORD) {
    return this.#become("session", { name, password });
  }

  async #become(path: string, body?: object) {
    const { json, error } = await this.send("POST", path, body);
    if (error) throw new Error(error);
    return Object.assign(this, { id: json.id, name: json.name });
  }
}
