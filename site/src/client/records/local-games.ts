import type { SavedGame } from "@hinoki-go/board-element";
import type { Level, Rank } from "@hinoki-go/engine";
import type { Color } from "@hinoki-go/rules";
import type { Match, Result } from "@hinoki-go/rules/match";
import { pictureOf } from "../../api/picture.js";
import { indexedStore, isOwn, loadOwn, reassign } from "../indexed-store.js";
import { askToKeepStorage } from "../keep-storage.js";

/** Who played the computer, if it was not two at one device. `color` is the player's. */
interface AgainstComputer {
  level: Level;
  /** If there is one, it was played in place of the level. */
  rank?: Rank;
  color: Color;
}

/** A finished game that was played on this device, and stays on it. */
export interface LocalGame {
  id: string;
  endedAt: number;
  size: number;
  handicap: number;
  moves: number;
  computer?: AgainstComputer;
  result: Result;
  picture: string;
  sgf: string;
  /** What `<go-game>` replays it from. */
  saved?: SavedGame;
  /** Set once the member who had it has left the device: nobody else is shown it. */
  owner?: string;
}

const withStore = indexedStore("hinoki-games", 1, "games");

/** Where storage is full, forbidden or from a newer release, games last as long as the page. */
const unsaved = new Map<string, LocalGame>();

/** Keeps a finished match. Saving it again is harmless. False if storage refused it. */
export async function saveLocalGame(
  id: string,
  match: Match,
  sgf: string,
  computer?: AgainstComputer,
  saved?: SavedGame,
): Promise<boolean> {
  const { result, endedAt = Date.now(), terms, game } = match;
  if (!result) throw new Error("Only a finished game is saved.");
  const summary = {
    size: terms.size,
    handicap: terms.handicap,
    moves: game.moveNumber,
    picture: pictureOf(game.position),
  };
  const localGame: LocalGame = { id, endedAt, ...summary, computer, result, sgf, saved };
  unsaved.set(id, localGame);
  askToKeepStorage();
  return withStore("readwrite", (store) => {
    const before: IDBRequest<LocalGame | undefined> = store.get(id);
    before.onsuccess = () => store.put({ ...localGame, owner: before.result?.owner });
    return before;
  }).then(
    () => (unsaved.delete(id), true),
    () => false,
  );
}

export const reassignLocalGames = (from: string | undefined, to: string | undefined): Promise<void> =>
  reassign(withStore, unsaved, from, to);

export const loadLocalGame = (id: string): Promise<LocalGame | undefined> => loadOwn(withStore, unsaved, id);

/** Those of whoever is at the device, newest first. */
export async function allLocalGames(): Promise<LocalGame[]> {
  const saved = await withStore<LocalGame[]>("readonly", (store) => store.getAll()).catch(() => []);
  return [...unsaved.values(), ...saved.filter(({ id }) => !unsaved.has(id))]
    .filter(isOwn)
    .sort((a, b) => b.endedAt - a.endedAt);
}
