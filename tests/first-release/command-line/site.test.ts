// What an operator's scripts got from the first release's `hinoki-go`. Add to it; change nothing.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../../site/testing/command.js";
import { runNode } from "../../support/run.js";
import { startSite } from "../../support/site.js";
import { CHECKOUT } from "../checkout.js";

const COMMAND = join(CHECKOUT, "dist/hinoki-go.js");

test("an operator's day: a ban, a new password, a backup, and a move to another folder", async () => {
  const site = await startSite({}, COMMAND);
  onTestFinished(() => site.dispose());
  const hinokiGo = (...args) => runNode([COMMAND, ...args], { env: site.env });
  const done = (pattern) => ({ status: 0, out: expect.stringMatching(pattern), err: "" });
  const failed = { status: 1, out: "", err: expect.stringMatching(/^hinoki-go: .*\n$/) };
  const post = (path, body, cookie = "") =>
    fetch(`${site.url}/api/${path}`, {
      method: "POST",
      headers: { origin: site.url, cookie },
      body: JSON.stringify(body),
    });
  const logIn = async (password) => (await post("session", { name: "Anna", password })).status;

  const [cookie] = (await post("guest", {})).headers.get("set-cookie").split(";");
  await post("account/secure", { name: "Anna", password: "correct horse" }, cookie);
  expect(existsSync(join(site.dataDir, "hinoki.db"))).toBe(true);

  expect(await hinokiGo("ban", "Anna")).toEqual(done(/^Anna is banned/));
  expect((await post("tickets", { room: "lobby" }, cookie)).status).toBe(403);
  expect(await hinokiGo("unban", "Anna")).toEqual(done(/^Anna may play again/));
  expect((await post("tickets", { room: "lobby" }, cookie)).status).toBe(200);
  const reset = await hinokiGo("reset-password", "Anna");
  expect(reset).toEqual(done(/password: \S+\n$/));
  const password = reset.out.trim().split(" ").at(-1);
  expect([await logIn("correct horse"), await logIn(password)]).toEqual([401, 200]);
  expect(await hinokiGo("ban", "Nobody")).toEqual(failed);
  expect(await hinokiGo("cancel-game", "none")).toEqual(failed);
  expect(await hinokiGo("start")).toEqual(failed);
  expect(await hinokiGo("frobnicate")).toMatchObject({ status: 2, out: "" });
  expect(await hinokiGo("--version")).toEqual(done(/^\d+\.\d+\.\d+\n$/));

  const backup = join(scratchFolder(), "backup");
  expect(await hinokiGo("backup", backup)).toMatchObject({ status: 0, err: "" });
  await site.dispose();
  expect(site.process.exitCode).toBe(0);
  expect(await hinokiGo("restore", backup)).toMatchObject({ status: 0, err: "" });
  await site.start();
  expect(await logIn(password)).toBe(200);
});
