import { createHash } from "node:crypto";

/** Numbers from 0 up to 1, the same for the same seed. */
export type Dice = () => number;

export function seededDice(seed: string): Dice {
  let throws = 0;
  return () => createHash("sha256").update(`${seed} ${throws++}`).digest().readUInt32BE() / 2 ** 32;
}

export function pick<Item>(items: Item[], dice: Dice): Item {
  return items[Math.floor(dice() * items.length)];
}
