import { StudyClient, StudyWatcher, type RefusedEdits } from "@hinoki-go/board-element/study-client";
import WebSocket from "ws";
import type { SocketPlayer } from "./socket-player.js";
import { waitUntil } from "./wait-until.js";

export async function createStudy(owner: SocketPlayer, sgf: string, node = 0): Promise<string> {
  return (await owner.request<{ id: string }>("POST", "studies", { sgf, node })).id;
}

/** The pages' own client, once it has the record. */
export async function joinStudy(
  player: SocketPlayer,
  id: string,
  refused: (refusal: RefusedEdits) => void = () => undefined,
): Promise<StudyClient> {
  const client = new StudyClient({
    url: `${player.siteUrl}/study/${id}`,
    ticket: () => player.ticket(`study/${id}`),
    changed: () => undefined,
    refused,
    WebSocket,
  });
  await waitUntil("the study has arrived", () => client.status === "open");
  return client;
}

/** The embed's client, in the moment that the room has given it the record. */
export function watchStudy(siteUrl: string, id: string): Promise<StudyWatcher> {
  return new Promise((resolve, reject) => {
    const watcher = new StudyWatcher({
      url: `${siteUrl}/study/${id}`,
      WebSocket,
      changed() {
        if (watcher.status === "open") resolve(watcher);
        if (watcher.status === "closed") reject(new Error("There is no such study."));
      },
    });
  });
}
