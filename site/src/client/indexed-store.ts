import { session } from "./account/session.js";

type WithStore = <T>(mode: IDBTransactionMode, use: (store: IDBObjectStore) => IDBRequest<T>) => Promise<T>;

function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Whether whoever is at the device may see it. */
export const isOwn = ({ owner }: { owner?: string }): boolean => !owner || owner === session.player?.id;

/** An item, stored or not. Another member's stays hidden, as the browser's history still has its address. */
export async function loadOwn<Item extends { owner?: string }>(
  withStore: WithStore,
  unsaved: Map<string, Item>,
  id: string,
): Promise<Item | undefined> {
  const item =
    unsaved.get(id) ??
    (await withStore<Item | undefined>("readonly", (store) => store.get(id)).catch(() => undefined));
  return item && isOwn(item) ? item : undefined;
}

/** Gives what one owner has, stored or not, to another. `undefined` stands for whoever is at the device. */
export async function reassign<Item extends { id: string; owner?: string }>(
  withStore: WithStore,
  unsaved: Map<string, Item>,
  from: string | undefined,
  to: string | undefined,
): Promise<void> {
  const reassigned = (items: Item[]): Item[] =>
    items.filter(({ owner }) => owner === from).map((item) => ({ ...item, owner: to }));
  for (const item of reassigned([...unsaved.values()])) unsaved.set(item.id, item);
  await withStore("readwrite", (store) => {
    const all: IDBRequest<Item[]> = store.getAll();
    all.onsuccess = () => reassigned(all.result).forEach((item) => store.put(item));
    return all;
  }).catch(() => undefined);
}

/**
 * Runs transactions on a database's one store, whose values have an `id`. The browser refuses to open a database of a
 * higher version, and leaves it untouched.
 */
export function indexedStore(name: string, version: number, store: string): WithStore {
  return async <T>(mode: IDBTransactionMode, use: (store: IDBObjectStore) => IDBRequest<T>) => {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => opening.result.createObjectStore(store, { keyPath: "id" });
    const database = await settled(opening);
    return new Promise<T>((resolve, reject) => {
      const transaction = database.transaction(store, mode);
      const request = use(transaction.objectStore(store));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    }).finally(() => database.close());
  };
}
