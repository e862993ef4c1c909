// Programs that were written against the first release, run against the built packages.
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { cell, launchBrowser, newVisitor } from "../../support/browser.js";
import { runNode } from "../../support/run.js";
import { startStaticHost } from "../../support/static-host.js";
import { CHECKOUT, GAME, PROBLEM } from "../checkout.js";

const source = (name) => readFileSync(new URL(name, import.meta.url), "utf8");

test.each(["rules.js", "engine.js"])("%s runs in Node", async (name) => {
  const options = { cwd: CHECKOUT, env: { GAME, PROBLEM }, input: source(name) };
  expect(await runNode(["--input-type=module"], options)).toEqual({
    out: "as promised\n",
    err: "",
    status: 0,
  });
});

test("page.html runs in a browser, with the import map that it had", async () => {
  const [browser, host] = await Promise.all([launchBrowser(), startStaticHost(CHECKOUT)]);
  onTestFinished(() => Promise.all([browser.close(), host.close()]));
  const { page, errors } = await newVisitor(browser);
  await page.goto(host.file("page.html", source("page.html")));
  expect(errors).toEqual([]);
  expect(await page.locator("#name").textContent()).toBe("흑 불계승");
  await expect.poll(() => page.locator("#move").textContent()).toMatch(/^[A-J]\d$/);

  const [own, record, game] = ["#own", "#record", "go-game"].map((selector) => page.locator(selector));
  await cell(own, "A1").click();
  await own.getByText("Not there: suicide").first().waitFor();
  await cell(own, "C3").click();
  await cell(own, "C3, white").waitFor();

  await cell(record, "C7, white").waitFor();
  expect(await cell(record, "G3, black").count()).toBe(0);
  await record.evaluate((board) => (board.move = "last"));
  await cell(record, "G3, black").waitFor();

  await cell(game, "D4").click();
  await cell(game, "D4, black").waitFor();
  await page.reload();
  await cell(game, "D4, black").waitFor();
  expect(errors).toEqual([]);
});
