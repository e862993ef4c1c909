// A study through the built site, with the real rooms.
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { hinokiGo, scratchFolder, siteForTest } from "../site/testing/command.js";
import { RoomClient, SocketPlayer } from "../support/socket-player.js";
import { createStudy, joinStudy, watchStudy } from "../support/study.js";
import { waitUntil } from "../support/wait-until.js";

test("a study is edited, watched from elsewhere, backed up, restored, closed to a blocked player, and deleted", async () => {
  const site = await siteForTest();
  const [ann, ben] = [await SocketPlayer.guest(site.url), await SocketPlayer.guest(site.url)];
  const id = await createStudy(ann, "(;SZ[9];B[ee])");
  await expect(RoomClient.open(site.url, "study/other")).rejects.toThrow("404");
  const [owner, guest] = [await joinStudy(ann, id), await joinStudy(ben, id)];
  const embed = await watchStudy(site.url, id);
  onTestFinished(() => [owner, guest, embed].forEach((client) => client.close()));

  const foreign = await RoomClient.open(site.url, `study/${id}`, undefined, {
    origin: "https://blog.example",
    cookie: ann.cookie,
  });
  foreign.send({ type: "edit", edits: [{ type: "remove", id: 1 }] });
  expect((await foreign.next("refused")).reason).toBe("not-a-player");

  const comment = "碁".repeat(9000);
  owner.allow(ben.id, true);
  await waitUntil("Ben may edit", () => guest.mayEdit);
  guest.say("Hello");
  guest.edit([{ type: "set", id: 1, name: "C", values: [comment] }]);
  await waitUntil("the edit is seen", () => embed.record.node(1).properties.C && owner.chat.length > 0);

  const folder = join(scratchFolder(), "backup");
  expect(await hinokiGo(site.env, "backup", folder)).toMatchObject({ status: 0 });
  owner.edit([{ type: "remove", id: 1 }]);
  await waitUntil("the removal is seen", () => !embed.record.node(1) && !owner.unsaved);
  await site.dispose();
  expect(await hinokiGo(site.env, "restore", folder)).toMatchObject({ status: 0 });
  await site.start();
  await waitUntil("all are back", () => [owner, guest, embed].every((client) => client.record.node(1)));
  expect([guest.mayEdit, guest.chat[0].text]).toEqual([true, "Hello"]);
  expect(await (await fetch(`${site.url}/api/studies/${id}/sgf`)).text()).toContain(comment);

  await ann.request("PUT", `relations/${ben.id}`, { relation: "block" });
  await waitUntil("Ben only watches", () => !guest.you && guest.status === "open");
  expect([guest.mayEdit, owner.roles.editors]).toEqual([false, []]);

  await ann.request("DELETE", `studies/${id}`);
  await waitUntil("all are out", () => [owner, guest, embed].every(({ status }) => status === "closed"));
  expect(site.log).not.toMatch(/ error /);
});
