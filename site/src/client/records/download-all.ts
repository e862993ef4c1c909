import { strToU8, Zip, ZipDeflate } from "fflate";
import { sgfOf } from "../../api/game-file.js";
import type { Player } from "../../api/players.js";
import { fetchGames, localEntry, onlineEntry, type Entry } from "./entries.js";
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
  const add = ({ fileName, endedAt }: Entry, sgf: string): void => {
    const file = Object.assign(new ZipDeflate(fileName), { mtime: endedAt });
    zip.add(file);
    file.push(strToU8(sgf), true);
    onProgress(++count);
  };

  for (const game of localGames) add(localEntry(game), game.sgf);
  let before: string | undefined;
  while (player) {
    const page = await fetchGames(player.name, { limit: 100, before, events: true });
    for (const game of page.games)
      add(onlineEntry(game, player.id), sgfOf(game, game.events ?? [], location.origin));
    before = page.next;
    if (!before) break;
  }
  zip.end();
  saveFile("hinoki-games.zip", new Blob(chunks), "application/zip");
}
