import { join } from "node:path";
import { DEFAULT_TERMS } from "@hinoki-go/party/protocol";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { challenge, GNU_GO_FLAGS, RunningBridge } from "../support/bridge.js";
import { findGnuGo } from "../support/requirements.js";
import { startSite, type Site } from "../support/site.js";
import { SocketPlayer, watchGame } from "../support/socket-player.js";
import { hinokiGo, scratchFolder } from "./testing/command.js";

const gnugo = findGnuGo();
const FAKE_GTP = join(import.meta.dirname, "../../site/src/server/bridge/testing/fake-gtp.js");
const time = { type: "byo-yomi", minutes: 0, periods: 5, seconds: 60 } as const;
const TERMS = { ...DEFAULT_TERMS, kind: "friendly", time } as const;

let site: Site;
beforeAll(async () => void (site = await startSite()));
afterAll(() => site.dispose());

async function bridgeFor(name: string, ...flags: string[]) {
  const bridge = await RunningBridge.add(site, name, ...flags);
  onTestFinished(() => bridge.stop());
  return bridge;
}

test.skipIf(!gnugo)(
  "GNU Go plays our engine to a result, with a handicap and byo-yomi, and through a restart",
  async () => {
    const [gnu, own] = await Promise.all([
      bridgeFor("Gnu", "--gtp", `${gnugo} ${GNU_GO_FLAGS} --level 1 --never-resign`),
      bridgeFor("House", "--level", "beginner"),
    ]);
    const id = await challenge(gnu.player, own);
    const room = await gnu.player.enter(`game/${id}`);
    await room.next("set-up", ({ present }) => present.length === 2);
    room.send({ type: "change-terms", terms: { ...TERMS, handicap: 2, komi: 0.5 } });
    await room.until(() => room.match?.game.moveNumber >= 6);
    await room.close();
    await gnu.stop();
    await gnu.start();

    const watcher = await watchGame(site.url, id);
    while (!watcher.match.result) await watcher.next("events");
    expect(watcher.match.result.reason).toMatch(/count|resignation/);
    expect(watcher.match.game.moveNumber).toBeGreaterThan(15);
    expect(gnu.log + own.log).not.toMatch(/Restarting|failed/);
    const sgf = () => fetch(`${site.url}/api/games/${id}/sgf`).then((response) => response.text());
    await expect.poll(sgf).toMatch(/HA\[2\][^]*Gnu \(bot\)[^]*OT\[5x60 byo-yomi\][^]*WL\[60\]\s*OW\[\d\]/);
  },
);

test("a bot names its terms, resigns with a word when its program fails twice, and ends with its token", async () => {
  const command = `node "${FAKE_GTP}" "${join(scratchFolder(), "log")}" crash crash`;
  const bot = await bridgeFor("Shaky", "--gtp", command, "--sizes", "13");
  const guest = await SocketPlayer.guest(site.url);
  const room = await guest.enter(`game/${await challenge(guest, bot)}`);
  const { setUp } = await room.next(
    "set-up",
    ({ setUp, present }) => setUp.terms.size === 13 && present.length === 2,
  );
  expect(setUp.terms.kind).toBe("friendly");
  room.send({ type: "accept-terms", revision: setUp.revision });
  await room.until(() => room.match);
  if (room.seat === "black") await room.play("D4");
  const { line } = await room.next("chat", ({ line }) => line.text.includes("resign"));
  expect(line).toMatchObject({ from: { name: "Shaky (bot)" }, text: expect.stringContaining("crashed") });
  expect(await room.until(() => room.match.result)).toMatchObject({
    winner: room.seat,
    reason: "resignation",
  });
  await room.close();

  await hinokiGo(site.env, "withdraw-bot", "Shaky");
  expect(await bot.ended).toBe(1);
  expect(bot.log).toContain("it was withdrawn");
});
