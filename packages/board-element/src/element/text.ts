import { SgfError, type SgfErrorCode } from "@hinoki-go/rules/sgf";
import type { Translations } from "../language/language.js";

const inBrackets = (status?: number): string => (status ? ` (HTTP ${status})` : "");

const en = {
  unreachable: (status?: number): string => `The record could not be loaded${inBrackets(status)}.`,
  tooLarge: "The record is larger than 32 MB.",
  unreadable: (error: Error): string => `The record cannot be read. ${error.message}`,
};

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
};

function inGerman(error: Error): string {
  if (!(error instanceof SgfError)) return error.message;
  const cause = GERMAN_CAUSES[error.code].replace("%", () => error.detail);
  return `${error.message.startsWith("Line") ? `Zeile ${error.line}: ` : ""}${cause}.`;
}

const de: typeof en = {
  unreachable: (status) => `Die Partie konnte nicht geladen werden${inBrackets(status)}.`,
  tooLarge: "Die Datei ist größer als 32 MB.",
  unreadable: (error) => `Die Datei ist nicht lesbar. ${inGerman(error)}`,
};

export const loaderText: Translations<typeof en> = { en, de };
