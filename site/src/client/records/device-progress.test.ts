import fc from "fast-check";
import { expect, test } from "vitest";
import { mergeProgress, NO_PROGRESS } from "../../api/progress.js";
import { fromVersion1, grow, handOver, missingFrom, withAccount } from "./device-progress.js";

const [ANNA, BEN] = ["anna", "ben"].map((id) => ({ id, guest: false }));
const GUEST = { id: "guest", guest: true };
const some = (more) => mergeProgress(NO_PROGRESS, more);
const earned = (...ids) => ids.map((id) => ({ id, at: 1 }));
const idsOf = ({ achievements }) => achievements.map(({ id }) => id);
const deviceOf = (owner) => ({
  ...fromVersion1(
    { puzzles: ["1-1"], achievements: earned("first-puzzle", "online-win") },
    { "1-2": "2026-12-24" },
    owner,
  ),
  lessonSteps: { 3: [1, 2] },
});

test.each([null, GUEST, BEN])("what a member leaves is not shown to %o, and comes back whole", (next) => {
  const between = handOver(deviceOf(ANNA), next);
  expect([between.progress, between.lessonSteps]).toEqual([NO_PROGRESS, {}]);
  const back = handOver(between, ANNA);
  expect([back.progress, back.lessonSteps]).toEqual([deviceOf(ANNA).progress, { 3: [1, 2] }]);
  expect(back.putAway).not.toHaveProperty("anna");
});

test.each([null, GUEST])(
  "%o brings along puzzles and lessons, but nothing that was earned online",
  (first) => {
    const { progress, lessonSteps } = handOver(deviceOf(first), ANNA);
    expect(progress).toEqual(
      some({ puzzles: ["1-1"], revealed: ["1-2"], achievements: earned("first-puzzle") }),
    );
    expect(lessonSteps).toEqual({ 3: [1, 2] });
  },
);

test("a guest who secures the account keeps all, and from then on keeps it to themselves", () => {
  const secured = handOver(deviceOf(GUEST), { ...GUEST, guest: false });
  expect(secured.progress).toEqual(deviceOf(GUEST).progress);
  expect(handOver(secured, null).progress).toEqual(NO_PROGRESS);
});

test("whoever comes and goes, each solve ends up with the one who made it or next logged in, and nobody else", () => {
  const property = fc.property(fc.array(fc.constantFrom(null, GUEST, ANNA, BEN)), (comers) => {
    const owners = [...comers, ANNA, BEN];
    let device = fromVersion1({}, {}, null);
    const expected = { anna: [], ben: [] };
    for (const [index, owner] of owners.entries()) {
      device = handOver(device, owner);
      device = { ...device, progress: grow(device.progress, { puzzles: [`p${index}`] }, [], 0) };
      expected[owners.slice(index).find((later) => later?.guest === false).id].push(`p${index}`);
    }
    for (const member of [ANNA, BEN])
      expect(handOver(device, member).progress.puzzles).toEqual(expected[member.id].sort());
  });
  fc.assert(property, { seed: 1 });
});

test("an online achievement that the account lacks is somebody else's", () => {
  const { progress } = deviceOf(ANNA);
  expect(idsOf(withAccount(progress, some({ achievements: earned("dan") }), 2))).toEqual([
    "dan",
    "first-puzzle",
  ]);
});

test("an achievement is earned once, and keeps its date", () => {
  const first = grow(NO_PROGRESS, { puzzles: ["1-1"] }, ["beat-easy"], 1);
  expect(grow(first, { puzzles: ["1-2"] }, ["beat-easy"], 0).achievements).toEqual(
    earned("beat-easy", "first-puzzle"),
  );
});

test("the account is sent what it lacks in parts, shown solutions too, until nothing is missing", () => {
  const puzzles = Array.from({ length: 450 }, (_, index) => `p${index}`);
  const device = mergeProgress(deviceOf(ANNA).progress, { puzzles });
  let [account, requests] = [NO_PROGRESS, 0];
  for (let part; (part = missingFrom(account, device)); requests++) account = mergeProgress(account, part);
  expect([requests, account]).toEqual([3, { ...device, achievements: earned("first-puzzle") }]);
});
