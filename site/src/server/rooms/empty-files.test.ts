import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { removeEmptyRoomFiles } from "./empty-files.js";

test("only files that can hold no game, and have lain for an hour, are removed", async () => {
  const dataDir = mkdtempSync(join(tmpdir(), "hinoki-"));
  onTestFinished(() => rmSync(dataDir, { recursive: true }));
  await removeEmptyRoomFiles(dataDir, Date.now());

  const folder = join(dataDir, "game");
  const [empty, logged, full] = [..."abc"].map((letter) => `${letter.repeat(64)}.sqlite`);
  const sizes = {
    [empty]: 4096,
    [logged]: 4096,
    [`${logged}-wal`]: 100,
    [full]: 8192,
    "metadata.sqlite": 4096,
  };
  mkdirSync(folder);
  for (const [name, size] of Object.entries(sizes)) writeFileSync(join(folder, name), Buffer.alloc(size));
  await removeEmptyRoomFiles(dataDir, Date.now());
  expect(readdirSync(folder).sort()).toEqual(Object.keys(sizes));
  await removeEmptyRoomFiles(dataDir, Date.now() + 2 * 3_600_000);
  expect(readdirSync(folder).sort()).toEqual(Object.keys(sizes).slice(1));
});
