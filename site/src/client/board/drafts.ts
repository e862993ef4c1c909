import { indexedStore, isOwn, loadOwn, reassign } from "../indexed-store.js";
import { askToKeepStorage } from "../keep-storage.js";

/** A record of the board page, kept on this device. */
export interface BoardDraft {
  id: string;
  /** Another at every save. */
  revision: string;
  savedAt: number;
  title: string;
  sgf: string;
  /** Set once the member who had it has left the device: nobody else is shown it. */
  owner?: string;
}

const withStore = indexedStore("hinoki-drafts", 1, "drafts");

/** Where storage is full, forbidden or from a newer release, drafts last as long as the tab. */
const unsaved = new Map<string, BoardDraft>();

globalThis.addEventListener?.("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());

const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

export const isStored = ({ id }: BoardDraft): boolean => !unsaved.has(id);

/** Replaces `earlier`. If another tab has changed that meanwhile, it stays, and this becomes a draft of its own. */
export async function saveDraft(sgf: string, title: string, earlier?: BoardDraft): Promise<BoardDraft> {
  const draft = { id: earlier?.id ?? newId(), revision: newId(), savedAt: Date.now(), title, sgf };
  askToKeepStorage();
  try {
    await withStore("readwrite", (store) => {
      const before: IDBRequest<BoardDraft | undefined> = store.get(draft.id);
      before.onsuccess = () => {
        if (before.result && before.result.revision !== earlier?.revision) draft.id = newId();
        store.put({ ...draft, owner: before.result?.owner });
      };
      return before;
    });
    if (earlier) unsaved.delete(earlier.id);
  } catch {
    unsaved.set(draft.id, draft);
  }
  return draft;
}

export const loadDraft = (id: string): Promise<BoardDraft | undefined> => loadOwn(withStore, unsaved, id);

export const reassignDrafts = (from: string | undefined, to: string | undefined): Promise<void> =>
  reassign(withStore, unsaved, from, to);

/** Those of whoever is at the device, newest first. */
export async function allDrafts(): Promise<BoardDraft[]> {
  const saved = await withStore<BoardDraft[]>("readonly", (store) => store.getAll()).catch(() => []);
  return [...unsaved.values(), ...saved.filter(isStored)].filter(isOwn).sort((a, b) => b.savedAt - a.savedAt);
}

export async function deleteDraft(id: string): Promise<void> {
  unsaved.delete(id);
  await withStore("readwrite", (store) => store.delete(id)).catch(() => undefined);
}
