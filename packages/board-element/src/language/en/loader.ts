import { part } from "../part.js";

const inBrackets = (status?: number): string => (status ? ` (HTTP ${status})` : "");

export const loaderText = part("loader", {
  unreachable: (status?: number): string => `The record could not be loaded${inBrackets(status)}.`,
  tooLarge: "The record is larger than 32 MB.",
  unreadable: (error: Error): string => `The record cannot be read. ${error.message}`,
});

export type LoaderText = typeof loaderText.english;
