// What a browser downloads until each thing can be used: every script, style sheet and document, gzipped.
import { gzipSync } from "node:zlib";
import { launchBrowser, logIn, newVisitor } from "../tests/support/browser.js";
import { startSite } from "../tests/support/site.js";
import { SocketPlayer, startGame } from "../tests/support/socket-player.js";
import { startStaticHost } from "../tests/support/static-host.js";

const [site, browser, host] = await Promise.all([startSite(), launchBrowser(), startStaticHost()]);
const game = await startGame(site.url);
await game.play("E5");

const study = await game.players.black.request<{ id: string }>("POST", "studies", { sgf: "(;SZ[9];B[ee])" });

const embed = (markup: string, script = "hinoki.js"): string =>
  host.page(`<script type="module" src="${site.url}/embed/${script}"></script>${markup}`);

async function measure(name: string, url: string, player?: SocketPlayer): Promise<void> {
  const { page, context } = await newVisitor(browser);
  if (player) await logIn(context, site.url, player.cookie);
  const sizes: Promise<number>[] = [];
  page.on("response", (response) => {
    if (!response.url().startsWith(site.url) || response.url().includes("/api/")) return;
    sizes.push(response.body().then((body) => gzipSync(body, { level: 9 }).length));
  });
  await page.goto(url, { waitUntil: "networkidle" });
  await page.locator("[role=grid]").first().waitFor({ state: "attached" });
  const total = (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0);
  console.log(
    `${(total / 1000).toFixed(1).padStart(6)} kB in ${String(sizes.length).padStart(2)} files  ${name}`,
  );
  await context.close();
}

try {
  const board = '<go-board size="19" interactive></go-board>';
  await measure("<go-board>, from go-board.js", embed(board, "go-board.js"));
  await measure("<go-board>, from hinoki.js", embed(board));
  const record = '<go-board sgf="(;SZ[9];B[ee])"></go-board>';
  await measure("<go-board sgf>, from go-board.js", embed(record, "go-board.js"));
  await measure("<go-board sgf>, from hinoki.js", embed(record));
  await measure("<go-board editable>", embed("<go-board editable></go-board>"));
  const live = `<go-board live="${site.url}/study/${study.id}"></go-board>`;
  await measure("<go-board live>, from go-board.js", embed(live, "go-board.js"));
  await measure("<go-board live>, from hinoki.js", embed(live));
  await measure("<go-puzzle daily>", embed("<go-puzzle daily></go-puzzle>"));
  await measure("<go-game live>", embed(`<go-game live="${site.url}/game/${game.id}"></go-game>`));
  await measure("<go-lesson>", embed('<go-lesson lesson="1"></go-lesson>'));
  await measure("the start page, with a running game", site.url);
  await measure("the same with an account", site.url, await SocketPlayer.guest(site.url));
} finally {
  await game.close();
  await Promise.all([site.dispose(), browser.close(), host.close()]);
}
