import { Game } from "@hinoki-go/rules";
import { expect, onTestFinished, test, vi } from "vitest";
import { StandIn } from "./stand-in.js";

const never = () => new Promise(() => {});

test.each([
  ["fails to start", () => Promise.reject(new Error("No worker."))],
  ["never starts", never],
  ["fails", async () => ({ deadStones: () => Promise.reject(new Error("Broken.")), dispose() {} })],
  ["hangs", async () => ({ deadStones: never, dispose() {} })],
])("an engine that %s costs one answer, and a new one gives the next", async (_, startBroken) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const start = vi.fn().mockImplementationOnce(startBroken);
  const standIn = new StandIn(start.mockResolvedValue({ deadStones: async () => ["C3"], dispose() {} }));
  const game = Game.start({ size: 9 });
  const answers = Promise.allSettled([standIn.deadStones(game), standIn.deadStones(game)]);
  await vi.advanceTimersByTimeAsync(20_000);
  expect(await answers).toMatchObject([{ status: "rejected" }, { value: ["C3"] }]);
});
