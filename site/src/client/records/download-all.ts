import { readSgfText, sgfFileName, writeSgf, type SgfNode } from "@hinoki-go/rules/sgf";
import { strToU8, Zip, ZipDeflate } from "fflate";
import { recordOf } from "../../api/game-file.js";
import type { Player } from "../../api/players.js";
import { fetchGames } from "./entries.js";
import type { LocalGame } from "./local-games.js";
import { saveFile } from "./save-file.js";

/** Saves a zip with one SGF for each game, as many programs open only the first game of a file. */
export async function downloadAll(
  player: Player | undefined,
  localGames: LocalGame[],
  onProgress: (games: number) => void,
): Promise<void> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(new Uint8Array(chunk));
  });
  let count = 0;
  const add = (
    { id, endedAt }: { id: string; endedAt: number },
    record: SgfNode,
    sgf: string = writeSgf(record),
  ): void => {
    const file = Object.assign(new ZipDeflate(sgfFileName(record, id)), { mtime: endedAt });
    zip.add(file);
    file.push(strToU8(sgf), true);
    onProgress(++count);
  };

  for (const game of localGames) add(game, readSgfText(game.sgf)[0], game.sgf);
  let before: string | undefined;
  while (player) {
    const page = await fetchGames(player.name, { limit: 100, before, events: true });
    for (const game of page.games) add(game, recordOf(game, game.events ?? [], location.origin));
    before = page.next;
    if (!before) break;
  }
  zip.end();
  saveFile("hinoki-games.zip", new Blob(chunks), "application/zip");
}
