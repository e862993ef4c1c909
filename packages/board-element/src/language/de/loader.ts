import { SgfError, type SgfErrorCode } from "@hinoki-go/rules/sgf";
import type { LoaderText } from "../en/loader.js";

const inBrackets = (status?: number): string => (status ? ` (HTTP ${status})` : "");

const GERMAN_CAUSES: Record<SgfErrorCode, string> = {
  "too-large": "Sie ist größer als 32 MB oder hat mehr als 6.000.000 Knoten",
  "no-record": "Sie enthält kein SGF, das mit „(;“ beginnt",
  "unclosed-value": "Dem Wert von % fehlt das „]“",
  "unclosed-record": "Am Ende fehlt das „)“",
  "missing-value": "% hat keinen Wert",
  "unexpected-character": "„%“ gehört nicht hierher",
  "not-go": "GM[%] ist kein Go",
  "bad-size": "SZ[%] ist kein Brett mit 1 bis 25 Linien",
  "bad-point": "% ist kein Punkt des Bretts",
  "too-long": "Eine Variante hat mehr als 200.000 Knoten",
  "bad-archive": "Das Archiv ist beschädigt, gesperrt oder hat über 10.000 Partien",
  encrypted: "Sie ist verschlüsselt",
};

function inGerman(error: Error): string {
  if (!(error instanceof SgfError)) return error.message;
  const cause = GERMAN_CAUSES[error.code].replace("%", () => error.detail);
  return `${error.message.startsWith("Line") ? `Zeile ${error.line}: ` : ""}${cause}.`;
}

export const text: LoaderText = {
  unreachable: (status) => `Die Partie konnte nicht geladen werden${inBrackets(status)}.`,
  tooLarge: "Die Datei ist größer als 32 MB.",
  unreadable: (error) => `Die Datei ist nicht lesbar. ${inGerman(error)}`,
  komi: (komi) => `Die Partie nennt kein Komi, angenommen wird ${komi.replace(".", ",")}.`,
  unfinished: () => "Die Datei endet vorzeitig, es können also Züge fehlen.",
  skipped: (names) => `Nicht lesbar und deshalb ausgelassen: ${names}.`,
};
