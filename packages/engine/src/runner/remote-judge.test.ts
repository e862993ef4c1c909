import { Game } from "@hinoki-go/rules";
import { expect, test, vi } from "vitest";
import { toGameData } from "../api/game-data.js";
import { Random } from "../board/index.js";
import { startSearch } from "../jobs/job.js";
import { loadNetwork } from "../network/index.js";
import { situationOf } from "../search/situation.js";
import { JudgeAtPort, judgeFor } from "./remote-judge.js";

test("a search counts the verdicts from a channel, also those that come after it was narrowed", async () => {
  const network = await loadNetwork();
  const { port1, port2 } = new MessageChannel();
  const judge = new JudgeAtPort(port1);
  const asked = vi.spyOn(judge, "ask");
  const tools = { network, random: new Random(1), memory: {}, remoteJudges: [judge] };
  const search = startSearch(tools, situationOf(toGameData(Game.start({ size: 7 }))));
  const simulate = (times) => Array.from({ length: times }, () => search.simulate());

  simulate(30);
  expect(asked).not.toHaveBeenCalled();
  judgeFor(port2, network);
  await vi.waitFor(() => expect(judge.isFree).toBe(true), { timeout: 60_000 });
  simulate(5);
  expect([asked.mock.calls.length, search.visits]).toEqual([4, 36]);
  await vi.waitFor(() => expect([search.visits, search.playouts]).toEqual([40, 78]), { timeout: 60_000 });

  simulate(1);
  const last = search.candidates().at(-1);
  search.narrow([last.cell]);
  await vi.waitFor(() => expect(search.playouts).toBe(88), { timeout: 60_000 });
  expect(search.candidates()).toMatchObject([{ cell: last.cell, visits: 0 }]);
  port1.close();
});
