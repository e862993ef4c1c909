import type { Refusal } from "@hinoki-go/rules";
import type { Words } from "./task.js";

export const REFUSALS: Record<Refusal, Words> = {
  occupied: (text) => text.remarks.refusals.occupied,
  suicide: (text) => text.remarks.refusals.suicide,
  ko: (text) => text.remarks.refusals.ko,
};

export function stillToFind(count: number): Words {
  return (text) => text.remarks.stillToFind(count);
}

export const ALREADY_FOUND: Words = (text) => text.remarks.alreadyFound;
