// The elements and the main journeys in WebKit, which is Safari's engine.
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { testMainJourneys } from "./support/main-journeys.js";
import { PlainPage } from "./support/plain-page.js";
import { findWebKit } from "./support/requirements.js";
import { startSite } from "./support/site.js";
import { SocketPlayer, startGame } from "./support/socket-player.js";
import { startStaticHost } from "./support/static-host.js";
import { createStudy, joinStudy } from "./support/study.js";
import { waitUntil } from "./support/wait-until.js";
import { WebKit } from "./support/webkit.js";

const RECORD = "(;SZ[9];B[ee];W[aa];B[cc])";
const CANDIDATE = "\\w+, .*(best move|read too little)";
const command = findWebKit();

describe.skipIf(!command)("in WebKit", () => {
  let site, host, webkit, page;

  beforeAll(async () => {
    [site, host, webkit] = await Promise.all([startSite(), startStaticHost(), WebKit.launch(command)]);
    page = new PlainPage(webkit);
  });
  afterAll(() => Promise.all([site?.dispose(), host?.close(), webkit?.close()]));
  afterEach(async () => expect(await webkit.takeErrors()).toEqual([]));

  test("every element shows in a frame with WordPress's sandbox", async () => {
    const game = await startGame(site.url);
    await game.play("G7");
    const sgf = encodeURIComponent(RECORD);
    const frames = {
      [`board?sgf=${sgf}&move=2`]: "A9, white",
      daily: "\\w+, black",
      "lesson/1": "C3, empty",
      [`game/${game.id}`]: "G7, black",
      [`study/${await createStudy(game.players.black, RECORD, 3)}`]: "C7, black",
      [`review?sgf=${sgf}`]: CANDIDATE,
    };
    for (const [path, cell] of Object.entries(frames)) {
      const src = `${site.url}/embed/${path}`;
      await webkit.goto(
        host.page(`<iframe sandbox="allow-scripts" width="560" height="760" src="${src}"></iframe>`),
      );
      await webkit.enterFrame(0);
      await page.shows(cell);
    }
    await game.close();
  });

  test("on another origin's page, the engine thinks in several workers, with its network", async () => {
    await webkit.goto(
      host.page(`<script>
        Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 });
        window.heard = { hasHelper: false, usedNetwork: false };
        window.Worker = class extends Worker {
          constructor(url) {
            super(url);
            this.addEventListener("message", ({ data }) => {
              if (data.result?.usedNetwork) heard.usedNetwork = true;
            });
          }
          postMessage(message, ports) {
            if (message.type === "help") heard.hasHelper = true;
            super.postMessage(message, ports);
          }
        };
      </script>
      <script type="module" src="${site.url}/embed/hinoki.js"></script>
      <go-review sgf="${RECORD}"></go-review><go-game size="9" opponent="easy" color="white"></go-game>`),
    );
    await page.shows("\\w+, .*best move");
    await expect.poll(() => webkit.evaluate(() => heard)).toEqual({ hasHelper: true, usedNetwork: true });
  });

  testMainJourneys(() => ({ site, driver: webkit }));

  test("a record is edited, outlasts a reload, and is analysed", async () => {
    await webkit.goto(`${site.url}/board`);
    await page.find("[role=tree]");
    await webkit.evaluate(() => {
      const persist = async () => (document.body.dataset.askedToKeep = "yes");
      Object.defineProperty(navigator, "storage", { value: { persist } });
    });
    await page.play("Q16");
    await page.click("[part=comment]");
    await webkit.type("calm");
    await page.play("D4");
    await expect.poll(() => webkit.evaluate(() => location.search)).toMatch(/draft=\w+&node=2/);
    expect(await webkit.evaluate(() => document.body.dataset.askedToKeep)).toBe("yes");
    await webkit.reload();
    await page.shows("D4, white");
    expect(await webkit.evaluate(() => document.querySelector("go-board").toSgf())).toContain("B[pd]C[calm]");
    await page.click("board-page > .row button", "^Review");
    await page.shows(CANDIDATE);
  });

  test("a try in the training is rated, and outlasts a reload", async () => {
    await webkit.goto(`${site.url}/puzzles/training`);
    await page.press("Show solution");
    await page.find("training-page .rating .down");
    await webkit.reload();
    await page.find("[role=slider]");
  });

  test("a study shows another's edit, and takes one's own", async () => {
    const owner = await SocketPlayer.guest(site.url);
    const id = await createStudy(owner, RECORD, 3);
    const study = await joinStudy(owner, id);
    await webkit.setCookie(site.url, owner.cookie);
    await webkit.goto(`${site.url}/study/${id}`);
    await page.shows("C7, black");
    study.edit([{ type: "set", id: 1, name: "B", values: ["ff"] }]);
    await page.shows("F4, black");
    await page.play("G3");
    await waitUntil("the move has arrived", () => study.record.stored(3).children.length === 1);
    study.close();
  });

  test("a visitor becomes a guest in the lobby, and accepts a challenge", async () => {
    const rival = await SocketPlayer.guest(site.url);
    const lobby = await rival.enter("lobby");
    await webkit.setCookie(site.url, "other=1");
    await webkit.goto(`${site.url}/lobby`);
    const { joined } = await lobby.next("people", ({ joined }) => joined.some(({ id }) => id !== rival.id));
    lobby.send({ type: "challenge", player: joined.find(({ id }) => id !== rival.id).id });
    await page.press("Accept");
    await lobby.next("game");
    await lobby.close();
  });
});
