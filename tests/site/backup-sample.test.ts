// The sample is a backup that release 0.1 made, with workerd's own files. Add samples; never change one.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { SocketPlayer } from "../support/socket-player.js";
import { hinokiGo, scratchFolder, siteForTest } from "./testing/command.js";

function unpack(sample: string): string {
  const folder = scratchFolder();
  const files = unzipSync(readFileSync(join(import.meta.dirname, "testing", sample)));
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  return folder;
}

test("a backup of version 1 restores whole, however old it is, and its game is played to the end", async () => {
  const DATA_DIR = scratchFolder();
  expect(await hinokiGo({ DATA_DIR }, "restore", unpack("backup-version-1.zip"))).toMatchObject({
    status: 0,
  });
  const ben = await SocketPlayer.guest((await siteForTest({ DATA_DIR })).url);
  await ben.request("POST", "session", { name: "Ben", password: "correct horse" });
  expect((await ben.request("GET", "push")).key).toMatch(/^BC1c3Tlx9E5jxrx0/);
  expect((await (await ben.enter("lobby")).next("lobby")).chat).toMatchObject([{ text: "Hello" }]);

  const { games } = await ben.request("GET", "open-games");
  expect(games).toMatchObject([{ opponent: { name: "Anna" }, yourTurn: true, terms: { stake: 100 } }]);
  const room = await ben.enter(`game/${games[0].id}`);
  expect((await room.next("chat-log")).lines).toMatchObject([{ text: "Viel Spaß" }]);
  await room.play("G3");
  room.send({ type: "resign" });
  await room.next("settled");
  expect(room.match.game.moves.map(({ point }) => point)).toEqual(["E5", "C3", "G7", "G3"]);
  expect(await ben.request("GET", `games/${games[0].id}`)).toMatchObject({ result: { winner: "black" } });
});
