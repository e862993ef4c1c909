import type { ReviewStore } from "@hinoki-go/board-element";
import type { Coaching } from "@hinoki-go/engine";
import { indexedStore } from "../indexed-store.js";

interface KeptReview {
  id: string;
  review: Coaching;
}

const withStore = indexedStore("hinoki-reviews", 1, "reviews");

/** Finished reviews are the device's. They hold no names, and only the game itself leads to one. */
export const keptReviews: ReviewStore = {
  get: async (id) => (await withStore<KeptReview | undefined>("readonly", (store) => store.get(id)))?.review,
  set: (id, review) => withStore("readwrite", (store) => store.put({ id, review } satisfies KeptReview)),
};
