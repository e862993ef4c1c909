import type { Refusal } from "@hinoki-go/rules";
import type { Words } from "./task.js";

export const REFUSALS: Record<Refusal, Words> = {
  occupied: {
    en: "There is a stone there already. Stones go on empty points.",
    de: "Dort liegt schon ein Stein. Gesetzt wird nur auf freie Punkte.",
  },
  suicide: {
    en: "Not allowed: your stone would have no liberty there, and it would capture nothing.",
    de: "Nicht erlaubt: Dein Stein hätte dort keine Freiheit und würde nichts schlagen.",
  },
  ko: {
    en: "Not yet: that would bring back an earlier position. Play somewhere else first.",
    de: "Noch nicht: Das würde eine frühere Stellung wiederholen. Spiele erst woanders.",
  },
};

export function stillToFind(count: number): Words {
  return { en: `Yes. ${count} more to find.`, de: `Ja. Noch ${count} zu finden.` };
}

export const ALREADY_FOUND: Words = {
  en: "You have that one already. Look for another.",
  de: "Den hast du schon. Suche einen anderen.",
};
