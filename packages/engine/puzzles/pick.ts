import type { Random } from "../src/board/index.js";

export function pick<Item>(items: readonly Item[], random: Random): Item | undefined {
  return items[random.below(items.length)];
}
