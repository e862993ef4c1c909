import type { ExerciseText } from "../en/exercise.js";

export const text: ExerciseText = {
  hint: "Tipp",
  where: "Zeig mir, wo",
  thinking: "Ein Tipp wird gesucht …",
  ideas: {
    atari: "Die Idee ist ein Atari: Nimm alle Freiheiten bis auf eine, und zwar von der richtigen Seite.",
    "double atari": "Die Idee ist ein Doppel-Atari: ein Zug, der zwei Ketten zugleich bedroht.",
    ladder: "Die Idee ist eine Treppe: Atari auf Atari, bis es nicht mehr weitergeht.",
    net: "Die Idee ist ein Netz: Schließe die Steine ein, ohne Atari zu geben.",
    snapback: "Die Idee ist eine Mausefalle: Opfere einen Stein und schlage mehr zurück.",
    "capturing race": "Es ist ein Wettlauf: Zähle die Freiheiten beider Seiten.",
    "under the stones":
      "Die Idee heißt „unter den Steinen“: Lass Steine schlagen und setze dann, wo sie standen.",
    seki: "Die Idee ist ein Seki: Leben ohne zwei Augen.",
    "throw-in": "Die Idee ist ein Einwurf: Irgendwann opferst du einen Stein.",
    "shortage of liberties":
      "Die Idee ist Freiheitsnot: Einigen Steinen werden die Freiheiten zum Verbinden fehlen.",
    "false eye": "Die Idee ist ein falsches Auge: Es sieht aus wie ein Auge und muss doch gefüllt werden.",
    "vital point": "Die Idee ist der vitale Punkt: Wo würde dein Gegner gern setzen?",
    "eye space": "Die Idee ist der Augenraum: Schau auf seinen Rand, nicht in seine Mitte.",
    reading: "Frage dich, wo dein Gegner setzen würde, wenn du passt.",
    capture: "Du kannst etwas schlagen.",
    rescue: "Steine von dir stehen im Atari.",
    threat: "Du kannst Steine ins Atari setzen.",
    connection: "Steine von dir lassen sich verbinden.",
    nearby: "Ein besserer Zug liegt nahe bei dem, den du gespielt hast.",
    elsewhere: "Suche abseits des Zuges, den du gespielt hast.",
    "play on": "Auf dem Brett ist noch etwas zu holen.",
  },
  area: (points) => `Sieh dir die Punkte mit den Kreisen an: ${points}.`,
  mistake: {
    prompt: (point) =>
      `In deiner Partie hast du ${point} gespielt, hier mit einem Kreuz. Finde einen besseren Zug.`,
    promptAfterPass: "In deiner Partie hast du hier gepasst. Finde einen besseren Zug.",
    repeated: "Das ist der Zug aus deiner Partie.",
    failed: "Die Nachbetrachtung hat einen besseren Zug gefunden.",
  },
  broken: "Die Stellung dieses Rätsels lässt sich nicht aufbauen.",
};
