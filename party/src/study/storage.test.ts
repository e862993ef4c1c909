// The sample is what a study's room stored in version 2. Never change it: add a sample for each new version instead.
import { unpackRecord } from "@hinoki-go/rules/protocol";
import { expect, test } from "vitest";
import { STORAGE_VERSION } from "../room/storage.js";
import { FakePlatform } from "../testing/fake-platform.js";
import { FakeSite, SECOND, useFakeTime } from "../testing/fake-site.js";
import { ANN, BEN, CAT, comment, member, seenBy, sgfOf, studyRoom } from "../testing/study-in-room.js";
import sample from "../testing/study-version-2.json" with { type: "json" };
import StudyRoom from "./study-room.js";

useFakeTime();

const open = (stored: object, site: FakeSite) =>
  new FakePlatform(StudyRoom, site.ask, new Map(Object.entries(structuredClone(stored))));

test("a study stored in version 2 opens whole, goes on, and hands the site what it lacks", async () => {
  const { site, kept } = studyRoom();
  const room = open(sample, site);
  const ben = await room.connect(BEN);
  expect(ben.last("study")).toMatchObject({
    number: 103,
    focus: { node: 2, pointer: "D4" },
    roles: { owner: member(ANN), editors: [member(BEN), member(CAT)], presenter: "ben" },
  });
  expect(ben.last("chat-log").lines).toMatchObject([{ from: member(CAT), text: "Warum hier?" }]);
  await ben.say({ ...comment(2, "Sent before"), ref: "sample" });
  await ben.say(comment(0, "New"));
  await room.wait(6 * SECOND);
  const sgf = "(;SZ[9]PB[ANN]PW[BEN]C[New]CA[UTF-8];B[ee]C[Take 100](;W[gg]TR[ee])(;W[cc]C[Zu früh]))";
  for (const seen of [seenBy(ben), sgfOf(unpackRecord(kept.record))]) expect(seen).toBe(sgf);
  expect(site.asked("load-study")).toEqual([]);
});

test("a study stored by a newer release is refused untouched", async () => {
  const newer = { ...sample, version: STORAGE_VERSION + 1 };
  const room = open(newer, new FakeSite());
  expect(await room.connect(ANN)).toMatchObject({ closeCode: 4500, inbox: [] });
  expect(await room.tell({ type: "erase" })).toBe(409);
  await expect((await room.awake()).onAlarm()).rejects.toThrow("newer release");
  expect(Object.fromEntries(room.stored)).toEqual(newer);
});
