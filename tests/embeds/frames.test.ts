import { afterAll, beforeAll, expect, test } from "vitest";
import { cell, launchBrowser, newVisitor } from "../support/browser.js";
import { startSite } from "../support/site.js";
import { startGame } from "../support/socket-player.js";
import { startStaticHost } from "../support/static-host.js";

const RECORD = '(;SZ[9]C[Grüße, "<b>" & 碁];B[ee];W[aa];B[cc])';
const PUZZLE = "(;SZ[9]AB[ab][bb][cb][db][da]AW[ac][bc][cc][dc][ec][eb][ea]PL[B];B[ba]C[RIGHT])";
let site, browser, host;

beforeAll(async () => {
  [site, browser, host] = await Promise.all([startSite(), launchBrowser(), startStaticHost()]);
});
afterAll(() => Promise.all([site?.dispose(), browser?.close(), host?.close()]));

/** As WordPress does it: find the endpoint in the page, ask it, and put its frame into a sandbox. */
async function embedLink(link) {
  const [, endpoint] = /type="application\/json\+oembed"\s+href="([^"]+)"/.exec(
    await (await fetch(link)).text(),
  );
  const { html } = await (await fetch(endpoint.replaceAll("&amp;", "&").replaceAll("&#39;", "'"))).json();
  return html.replace("<iframe", '<iframe sandbox="allow-scripts"').replace(' loading="lazy"', "");
}

test("every kind of link becomes a frame that works in WordPress's sandbox, and fits its width", async () => {
  const game = await startGame(site.url);
  await game.play("G7");
  const withRecord = (kind, sgf) => `/embed/${kind}?sgf=${encodeURIComponent(sgf)}`;
  const paths = ["/puzzles/daily", "/learn/2", `/game/${game.id}`, "/game/featured"];
  paths.push(withRecord("board", RECORD), withRecord("puzzle", PUZZLE), withRecord("review", RECORD));
  const { page, context, errors } = await newVisitor(browser);
  for (const path of paths) {
    await page.goto(host.page(await embedLink(site.url + path)));
    const frame = page.frameLocator("iframe");
    await frame.getByRole("grid").waitFor();
    if (path.startsWith("/game")) await cell(frame, "G7, black").waitFor();
    expect(await frame.locator("html").evaluate((root) => root.scrollWidth - root.clientWidth), path).toBe(0);
  }
  expect(errors).toEqual([]);
  expect(await context.cookies()).toEqual([]);
  await Promise.all([game.close(), context.close()]);
});

/** What WordPress's wp-embed.js does with a frame, given its secret late. */
const WP_EMBED = `<script>
  const frame = document.querySelector("iframe");
  frame.onload = () => frame.src.includes("#") || (frame.src += "#?secret=a1b2c3d4e5");
  addEventListener("message", ({ data, source }) => {
    if (data.secret !== "a1b2c3d4e5" || source !== frame.contentWindow) return;
    frame.style = "max-width: 100%";
    if (data.message === "height") frame.height = data.value;
  });
</script>`;

/** WordPress keeps a leading quote and the frame. Only with the quote does it load its script, and hide the frame till then. */
function asInWordPress(html) {
  const [, quote, frame] = /^(<blockquote.*?<\/blockquote>)?.*(<iframe.*?><\/iframe>)/s.exec(html);
  const hidden = frame.replace(/style="[^"]*"/, 'style="position: absolute; visibility: hidden"');
  return quote ? hidden + WP_EMBED : frame;
}

test.each([
  ["our script", `/embed/board?sgf=${encodeURIComponent(RECORD)}`, (html) => html],
  ["WordPress", "/puzzles/1-1", asInWordPress],
])("%s fits a frame to its content, also when the page gets narrower", async (_, path, asHosted) => {
  const { page, context } = await newVisitor(browser);
  await page.goto(host.page(asHosted(await embedLink(site.url + path))));
  const frame = page.frameLocator("iframe");
  await frame.getByRole("grid").waitFor();
  const slack = () =>
    frame
      .locator("body")
      .evaluate((body) => innerHeight - Math.max(body.offsetHeight, Math.min(520, innerWidth)));
  await expect.poll(async () => Math.abs(await slack())).toBeLessThanOrEqual(1);
  expect(await frame.locator("html").evaluate((root) => getComputedStyle(root).backgroundColor)).toBe(
    await frame.locator("main > *:not(h1)").evaluate(({ shadowRoot }) => {
      const probe = shadowRoot.appendChild(document.createElement("i"));
      probe.style.color = "var(--go-background)";
      return getComputedStyle(probe).color;
    }),
  );
  const wide = await page.locator("iframe").getAttribute("height");
  await page.setViewportSize({ width: 340, height: 700 });
  await expect.poll(() => page.locator("iframe").getAttribute("height")).not.toBe(wide);
  await expect.poll(async () => Math.abs(await slack())).toBeLessThanOrEqual(1);
  await context.close();
});

test("the site's own pages refuse to be framed", async () => {
  const { page, context, errors } = await newVisitor(browser);
  await page.goto(host.page(`<iframe title="Account" src="${site.url}/account"></iframe>`));
  await expect.poll(() => errors.join()).toContain("frame-ancestors");
  await context.close();
});

test("the Embed page previews a pasted record, and each of its three snippets shows it on another page", async () => {
  const { page, context, errors } = await newVisitor(browser, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.goto(`${site.url}/share`);
  await page.getByRole("radio", { name: "Your SGF" }).check();
  for (const [kind, text] of [
    ["Puzzle", "(;SZ[9])"],
    ["Board", "Dear club"],
  ]) {
    await page.getByRole("radio", { name: kind, exact: true }).check();
    await page.getByLabel("The record").fill(text);
    await page.locator(`.host go-${kind.toLowerCase()} .message.error`).waitFor();
    expect(await page.locator("snippet-field").count()).toBe(0);
  }
  await page.getByLabel("The record").fill(RECORD);
  await page.getByText('Grüße, "<b>" & 碁', { exact: true }).waitFor();
  const copied = [];
  for (const name of ["Script", "Iframe", "Link"]) {
    await page.getByRole("button", { name: new RegExp(`^Copy ?: ${name}`) }).click();
    await page.getByRole("button", { name: new RegExp(`^Copied ?: ${name}`) }).waitFor();
    copied.push(await page.evaluate(() => navigator.clipboard.readText()));
  }
  const [script, iframe, link] = copied;
  for (const markup of [script, iframe, await embedLink(link)]) {
    await page.goto(host.page(markup));
    await (markup === script ? page : page.frameLocator("iframe")).getByText('Grüße, "<b>" & 碁').waitFor();
  }
  expect(errors).toEqual([]);
  await context.close();
});

test("on a failing network the Embed page offers the code for what is chosen, and blames no field", async () => {
  const { page, context } = await newVisitor(browser, { locale: "de" });
  await page.goto(`${site.url}/share?puzzle=1-1`);
  await page.getByRole("grid").waitFor();
  const held = [];
  await context.route("**/assets/*.js", (route) => void held.push(route));
  await page.getByText("Eine Lektion", { exact: true }).click();
  await page.getByText("Die Vorschau wird geladen").waitFor();
  expect(await page.locator("snippet-field textarea").first().inputValue()).toContain("<go-lesson");
  await expect.poll(() => held.length).toBeGreaterThan(0);
  await Promise.all(held.map((route) => route.abort()));
  await context.unrouteAll();
  await page.getByText("Die Vorschau konnte nicht geladen werden").waitFor();

  await page.getByText("Dein SGF", { exact: true }).click();
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "a.sgf", mimeType: "text/plain", buffer: Buffer.from("hallo") });
  expect(await page.getByRole("alert").filter({ hasText: "Datei" }).innerText()).toBe(
    "Diese Datei lässt sich nicht verwenden. Sie enthält keine Partie oder ist beschädigt.",
  );
  await context.close();
});
