import type { Piece, Theme } from "@hinoki-go/board-element";
import { stored } from "../stored.js";

export interface ViewSettings {
  /** Until the visitor chooses, the theme follows the device: the moon garden in dark mode. */
  theme: Theme | null;
  coordinates: boolean;
  stoneSounds: boolean;
  backgroundSound: boolean;
  music: Piece | null;
}

const DEFAULTS: ViewSettings = {
  theme: null,
  coordinates: true,
  stoneSounds: false,
  backgroundSound: false,
  music: null,
};

export const storedView = stored<Partial<ViewSettings>>("view", 1, {});

export function viewSettings(): ViewSettings {
  return { ...DEFAULTS, ...storedView.get() };
}

export function changeView(change: Partial<ViewSettings>): void {
  storedView.set({ ...storedView.get(), ...change });
}

export const darkMode = (): MediaQueryList => matchMedia("(prefers-color-scheme: dark)");

export function currentTheme(): Theme {
  const { theme } = viewSettings();
  if (theme === "teahouse" || theme === "moon-garden") return theme;
  return darkMode().matches ? "moon-garden" : "teahouse";
}
