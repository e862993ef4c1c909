import { setTimeout as sleep } from "node:timers/promises";
import type { StudyClient } from "@hinoki-go/board-element/study-client";
import { packRecord, STUDY_LIMITS } from "@hinoki-go/rules/protocol";
import { writeSgf } from "@hinoki-go/rules/sgf";
import { SocketPlayer } from "../support/socket-player.js";
import { createStudy, joinStudy, watchStudy } from "../support/study.js";
import { waitUntil } from "../support/wait-until.js";

/** So many edits go on while a fault strikes. More would fill the study before the run is over. */
const EDITS_INTO_A_FAULT = 30;

/** Three people who add nodes to one study, each without waiting for the others. */
export class StudyEditors {
  private readonly clients: StudyClient[] = [];
  private readonly acknowledged: number[] = [];
  private readonly refused = new Set<number>();
  private players: SocketPlayer[] = [];
  private study = "";
  private lastId = 0;
  private lastIdWanted = 0;
  private isOver = false;
  private editing?: Promise<unknown>;

  constructor(
    private readonly siteUrl: string,
    private readonly random: () => number,
  ) {}

  async start(): Promise<void> {
    this.players = await Promise.all([1, 2, 3].map(() => SocketPlayer.guest(this.siteUrl)));
    this.study = await createStudy(this.players[0], "(;SZ[19])");
    for (const player of this.players) {
      const client = await joinStudy(player, this.study, ({ edits }) => {
        for (const edit of edits) if (edit.type === "add") this.refused.add(edit.nodes[0].id);
      });
      this.clients.push(client);
      this.clients[0].allow(player.id, true);
      await waitUntil("all may edit", () => client.mayEdit);
    }
    this.editing = Promise.all(this.clients.map((client) => this.keepEditing(client)));
    this.editing.catch(() => undefined);
  }

  /** Returns once new edits have been acknowledged, while more are on their way. */
  async editAWhile(): Promise<void> {
    const newest = this.lastId;
    if (newest + 2 * EDITS_INTO_A_FAULT > STUDY_LIMITS.nodes) return;
    this.lastIdWanted = newest + EDITS_INTO_A_FAULT;
    await waitUntil("edits are acknowledged", () => this.acknowledged.some((id) => id > newest));
  }

  async finish(): Promise<void> {
    this.isOver = true;
    await this.editing;
    // An editor with nothing to send may still be reconnecting.
    await waitUntil("all are back", () => this.clients.every(({ status }) => status === "open"));
  }

  /** A sabotage: an editor edits without the right to, and then misses an edit of the owner's. */
  async goAstray(): Promise<void> {
    const [owner, editor] = this.clients;
    owner.allow(this.players[1].id, false);
    await waitUntil("the right is gone", () => !editor.mayEdit);
    this.addNode(editor);
    editor.close();
    this.addNode(owner);
    await waitUntil("the room has answered", () => !owner.unsaved);
  }

  async audit() {
    const newcomer = await watchStudy(this.siteUrl, this.study);
    newcomer.close();
    const record = newcomer.record!;
    const expected = writeSgf(record.root);
    const file = await (await fetch(`${this.siteUrl}/api/studies/${this.study}/sgf`)).text();
    const differing = (): number =>
      [...this.clients.map((each) => writeSgf(each.record!.root)), file].filter((sgf) => sgf !== expected)
        .length;
    for (let tries = 0; tries < 30 && file === expected && differing() > 0; tries++) await sleep(100);
    const faults = {
      lostEdits: this.acknowledged.filter((id) => !record.node(id)).length,
      refusedEdits: this.refused.size,
      /** How many of the editors' records, and the site's file, differ from what a newcomer gets. */
      differingRecords: differing(),
    };
    return { edits: this.acknowledged.length, faults };
  }

  close(): void {
    this.isOver = true;
    for (const client of this.clients) client.close();
  }

  private async keepEditing(client: StudyClient): Promise<void> {
    for (; !this.isOver; await sleep(this.random() * 50)) {
      if (this.lastId >= this.lastIdWanted) continue;
      const ids = Array.from({ length: 1 + Math.floor(this.random() * 3) }, () => this.addNode(client));
      // An outage may be longer than any patience.
      while (client.unsaved && client.status !== "closed") await sleep(20);
      this.acknowledged.push(...ids.filter((id) => !this.refused.has(id)));
    }
  }

  private addNode(client: StudyClient): number {
    const parent = packRecord(client.record!).nodes.at(-Math.ceil(this.random() * 5))?.id ?? 0;
    const id = ++this.lastId;
    if (client.edit([{ type: "add", nodes: [{ id, parent, properties: { C: [`Node ${id}`] } }] }], id))
      this.refused.add(id);
    return id;
  }
}
