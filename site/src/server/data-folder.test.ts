import { readdirSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { expect, test, vi } from "vitest";
import { checkFreeSpace } from "./data-folder.js";
import { Heartbeat } from "./heartbeat.js";
import { testSite } from "./testing/fixtures.js";

vi.mock("node:fs/promises", { spy: true });

/** Like a nearly full disk, it takes the first page of a file and refuses the rest. */
async function fillDisk() {
  const real = await vi.importActual<typeof import("node:fs/promises")>("node:fs/promises");
  vi.mocked(writeFile).mockImplementation(async (file, data) => {
    await real.writeFile(file, data.subarray(0, 4096));
    if (data.length > 4096) throw new Error("ENOSPC: no space left on device");
  });
  return () => vi.mocked(writeFile).mockReset();
}

test("a full disk is an outage although the database still takes beats, and the probe leaves no file", async () => {
  const site = await testSite();
  const { dataDir } = site.settings;
  const heartbeat = new Heartbeat({
    ...site.services,
    steadyNow: site.services.now,
    checkRooms: () => checkFreeSpace(dataDir),
  });
  const beatAt = (second: number) => {
    site.time = 1000 * second;
    return heartbeat.beat();
  };
  await beatAt(0);
  const files = readdirSync(dataDir);

  const freeSpace = await fillDisk();
  await beatAt(5);
  expect(await heartbeat.health()).toEqual({ database: true, rooms: false });
  expect(site.logged.join()).toContain("ENOSPC");
  expect(readdirSync(dataDir)).toEqual(files);

  freeSpace();
  await beatAt(6);
  expect(await heartbeat.outagesSince(0)).toEqual([{ from: 0, to: 6000 }]);
  expect(await heartbeat.health()).toEqual({ database: true, rooms: true });
});
