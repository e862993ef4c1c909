import type { Translations } from "../language/language.js";

const inBrackets = (status?: number): string => (status ? ` (HTTP ${status})` : "");

const en = {
  unreachable: (status?: number): string => `The record could not be loaded${inBrackets(status)}.`,
  tooLarge: "The record is larger than 32 MB.",
  unreadable: (error: Error): string => `The record cannot be read. ${error.message}`,
};

const de: typeof en = {
  unreachable: (status) => `Die Partie konnte nicht geladen werden${inBrackets(status)}.`,
  tooLarge: "Die Datei ist größer als 32 MB.",
  unreadable: (error) => `Die Datei ist nicht lesbar. ${error.message}`,
};

export const loaderText: Translations<typeof en> = { en, de };
