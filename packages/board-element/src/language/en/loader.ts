import { part } from "../part.js";

const inBrackets = (status?: number): string => (status ? ` (HTTP ${status})` : "");

export const loaderText = part("loader", {
  unreachable: (status?: number): string => `The record could not be loaded${inBrackets(status)}.`,
  tooLarge: "The record is larger than 32 MB.",
  unreadable: (error: Error): string => `The record cannot be read. ${error.message}`,
  komi: (komi: string): string => `The record names no komi, so ${komi} is assumed.`,
  unfinished: (): string => "The file ends early, so moves may be missing.",
  skipped: (names: string): string => `Left out as unreadable: ${names}.`,
});

export type LoaderText = typeof loaderText.english;
