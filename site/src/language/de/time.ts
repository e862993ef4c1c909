import type { SiteCatalogue } from "../en/index.js";

const minutesEach = (minutes: number): string => `Je ${minutes} ${minutes === 1 ? "Minute" : "Minuten"}`;

export const time: SiteCatalogue["time"] = {
  other: "Andere",
  kind: "Art der Uhr",
  kinds: { "byo-yomi": "Byo-Yomi", clock: "Zugabe" },
  figures: { minutes: "Minuten", increment: "Sekunden pro Zug", periods: "Perioden", seconds: "Sekunden" },
  outOfRange: (name, least, most) => `${name}: Gib eine ganze Zahl von ${least} bis ${most} ein.`,
  clock: (minutes, seconds) =>
    seconds === 0
      ? `${minutesEach(minutes)} für die ganze Partie.`
      : `${minutesEach(minutes)}, dazu ${seconds} ${seconds === 1 ? "Sekunde" : "Sekunden"} für jeden Zug.`,
  byoYomi: (minutes, periods, seconds) =>
    `${minutes ? `${minutesEach(minutes)}, dann ` : ""}${periods} ${periods === 1 ? "Periode" : "Perioden"} zu ${seconds} Sekunden. Wer innerhalb einer Periode zieht, behält sie.`,
  noClock: "Nur wer zehn Minuten lang nicht zieht, verliert.",
  correspondence: "Eine Fernpartie: Komm wieder, wenn du dran bist.",
  atOneDevice: "Die Uhr läuft ab dem ersten Zug und steht, solange die Partie nicht zu sehen ist.",
};
