import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { BotPlayer } from "./bot-player.js";
import { GtpProgram } from "./gtp-program.js";
import { matchAfter } from "./testing/matches.js";

function playerWith(...answers: string[]) {
  const folder = mkdtempSync(join(tmpdir(), "hinoki-"));
  const log = join(folder, "log");
  const program = new GtpProgram(
    `node "${import.meta.dirname}/testing/fake-gtp.js" "${log}" ${answers.join(" ")}`,
  );
  onTestFinished(() => {
    vi.useRealTimers();
    vi.unstubAllEnvs();
    program.stop();
    rmSync(folder, { recursive: true });
  });
  const heard = () => readFileSync(log, { encoding: "utf8", flag: "a+" }).trim().split(/ ?\n/);
  return { player: new BotPlayer(program, 60_000, () => {}), heard };
}

test("the program hears the terms, the handicap, the moves and its clock, and never the token", async () => {
  vi.stubEnv("HINOKI_TOKEN", "secret");
  const { player, heard } = playerWith("e5", "PASS", "D4");
  const terms = { handicap: 2, komi: 0.5 };
  expect(await player.move(matchAfter([], terms), () => 0)).toBe("E5");
  expect(await player.move(matchAfter(["E5", "E3"], terms), () => 100_000)).toBe("pass");
  const setUp = [
    "boardsize 9",
    "clear_board",
    "komi 0.5",
    "set_free_handicap C3 G7",
    "kgs-time_settings byoyomi 60 30 3",
  ];
  expect(heard()).toEqual([
    "started",
    "list_commands",
    ...setUp,
    "time_left white 59 0",
    "genmove white",
    "play black E3",
    "time_left white 19 2",
    "genmove white",
  ]);

  // After an undo, it is told the game anew.
  await player.move(matchAfter(["E5", "F3"], terms), () => 0);
  expect(heard().slice(-9, -2)).toEqual([...setUp, "play white E5", "play black F3"]);
  expect(await player.deadStones(matchAfter(["E5", "F3", "D4"], terms))).toBeUndefined();
});

test.each([
  ["crash", "crashed"],
  ["E5", "illegal"],
  ["Z99", "illegal"],
])("a program that answers %s is restarted once in a game", async (answer, kind) => {
  const { player, heard } = playerWith(answer, "C3", answer);
  expect(await player.move(matchAfter(["E5"]), () => 0)).toBe("C3");
  await expect(player.move(matchAfter(["E5", "C3", "G7"]), () => 0)).rejects.toMatchObject({ kind });
  expect(heard().filter((line) => /started|play black E5/.test(line))).toEqual([
    "started",
    "play black E5",
    "started",
    "play black E5",
  ]);
});

test("a program that hangs is restarted once, and given up before its time is over", async () => {
  const { player, heard } = playerWith("hang", "hang");
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"], now: 0 });
  const time = { type: "clock", minutes: 1, increment: 0 } as const;
  const fault = player.move(matchAfter([], { time }), Date.now).catch((error) => error);
  for (const tries of [1, 2]) {
    while (heard().filter((line) => line === "genmove black").length < tries) await sleep(20);
    await vi.advanceTimersToNextTimerAsync();
  }
  expect(await fault).toMatchObject({ kind: "hung" });
  expect(Date.now()).toBe(45_000);
});
