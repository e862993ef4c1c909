import { setTimeout as sleep } from "node:timers/promises";
import type { StudyClient } from "@hinoki-go/board-element/study-client";
import { packRecord } from "@hinoki-go/rules/protocol";
import { writeSgf } from "@hinoki-go/rules/sgf";
import { startSite } from "../support/site.js";
import { SocketPlayer } from "../support/socket-player.js";
import { createStudy, joinStudy, watchStudy } from "../support/study.js";
import { waitUntil } from "../support/wait-until.js";
import { Faults } from "./faults.js";
import { Ledger } from "./ledger.js";
import { seeded, victimOf, type CrashOptions } from "./run.js";

export interface StudyFindings {
  acknowledged: number;
  lost: number;
  refused: number;
  /** How many of the three editors' records, and the site's file, differ from what a newcomer gets. */
  differing: number;
}

export function isStudyClean({ acknowledged, lost, refused, differing }: StudyFindings): boolean {
  return acknowledged > 0 && lost + refused + differing === 0;
}

/** Three people add nodes to one study without a pause, while the rooms and the site are killed. */
export async function studyCrashRun(options: Omit<CrashOptions, "pairs">): Promise<StudyFindings> {
  const site = await startSite();
  const random = seeded(options.seed);
  const clients: StudyClient[] = [];
  const acknowledged: number[] = [];
  const refused = new Set<number>();
  let [lastId, isOver] = [0, false];

  async function keepEditing(client: StudyClient): Promise<void> {
    while (!isOver) {
      const ids = Array.from({ length: 1 + Math.floor(random() * 3) }, () => {
        const parent = packRecord(client.record!).nodes.at(-Math.ceil(random() * 5))?.id ?? 0;
        const id = ++lastId;
        if (client.edit([{ type: "add", nodes: [{ id, parent, properties: { C: [`Node ${id}`] } }] }], id))
          refused.add(id);
        return id;
      });
      await waitUntil("the room has answered", () => !client.unsaved || client.status === "closed");
      acknowledged.push(...ids.filter((id) => !refused.has(id)));
      await sleep(random() * 50);
    }
  }
  const editAWhile = async (): Promise<void> => {
    const goal = acknowledged.length + 1 + random() * 20;
    await waitUntil("edits are acknowledged", () => acknowledged.length >= goal);
    await sleep(random() * 50);
  };

  try {
    const players = await Promise.all([1, 2, 3].map(() => SocketPlayer.guest(site.url)));
    const study = await createStudy(players[0], "(;SZ[19])");
    for (const player of players) {
      const client = await joinStudy(player, study, ({ edits }) => {
        for (const edit of edits) if (edit.type === "add") refused.add(edit.nodes[0].id);
      });
      clients.push(client);
      clients[0].allow(player.id, true);
      await waitUntil("all may edit", () => client.mayEdit);
    }
    const editing = Promise.all(clients.map(keepEditing));
    editing.catch(() => undefined);
    const faults = new Faults(site, new Ledger());
    for (let kill = 1; kill <= options.kills; kill++) {
      await editAWhile();
      const victim = victimOf(kill, random);
      await faults.kill(victim, () => sleep(random() * 1000));
      options.progress?.(`Kill ${kill}: ${victim}, after ${acknowledged.length} edits`);
    }
    await editAWhile();
    if (options.sabotage) await faults.forgetWrites(editAWhile);
    isOver = true;
    await editing;

    const newcomer = await watchStudy(site.url, study);
    newcomer.close();
    const record = newcomer.record!;
    const expected = writeSgf(record.root);
    const file = await (await fetch(`${site.url}/api/studies/${study}/sgf`)).text();
    const differing = (): number =>
      [...clients.map((each) => writeSgf(each.record!.root)), file].filter((sgf) => sgf !== expected).length;
    // An editor with nothing to send may still be reconnecting.
    await waitUntil("all are back", () => clients.every(({ status }) => status === "open"));
    for (let tries = 0; tries < 100 && file === expected && differing() > 0; tries++) await sleep(100);
    const lost = acknowledged.filter((id) => !record.node(id)).length;
    return { acknowledged: acknowledged.length, lost, refused: refused.size, differing: differing() };
  } finally {
    isOver = true;
    for (const client of clients) client.close();
    await site.dispose();
  }
}
