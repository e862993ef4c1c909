import { createContext } from "@lit/context";
import type { Language } from "../language/languages.js";
import type { Theme } from "../theme/theme.js";

// The keys are registered symbols, so that two copies of this package on one page understand each other.

/** The theme of every element below the provider. Without one: `teahouse`. */
export const themeContext = createContext<Theme | undefined>(Symbol.for("hinoki-go.theme"));

/** The language of every element below the provider. Without one: the page's, then the browser's. */
export const languageContext = createContext<Language | undefined>(Symbol.for("hinoki-go.language"));

/** Whether boards below the provider show coordinates. Without one: they do not. */
export const coordinatesContext = createContext<boolean | undefined>(Symbol.for("hinoki-go.coordinates"));

export type SoundEffect = "stone" | "capture" | "low-time" | "countdown";

export interface Sounds {
  /** `count` is the number of stones in a capture, or of seconds left in a countdown. */
  play(effect: SoundEffect, count?: number): void;
}

/** What elements below the provider sound through. Without one: silence. */
export const soundContext = createContext<Sounds | undefined>(Symbol.for("hinoki-go.sound"));
