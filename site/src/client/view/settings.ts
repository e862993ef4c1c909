import type { Piece, Theme } from "@hinoki-go/board-element";
import { stored } from "../stored.js";
import type { Watchable } from "../watch.js";

interface ViewSettings {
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

const storedView = stored<Partial<ViewSettings>>("view", 1, {});

export function viewSettings(): ViewSettings {
  return { ...DEFAULTS, ...storedView.get() };
}

export function changeView(change: Partial<ViewSettings>): void {
  storedView.set({ ...storedView.get(), ...change });
}

const darkMode = (): MediaQueryList => matchMedia("(prefers-color-scheme: dark)");

/** Tells of every change to the view: a choice, or the device going into dark mode. */
export const viewChanges: Watchable = {
  subscribe(listener) {
    const device = darkMode();
    const unsubscribe = storedView.subscribe(listener);
    device.addEventListener("change", listener);
    return () => {
      unsubscribe();
      device.removeEventListener("change", listener);
    };
  },
};

export function currentTheme(): Theme {
  const { theme } = viewSettings();
  if (theme === "teahouse" || theme === "moon-garden") return theme;
  return darkMode().matches ? "moon-garden" : "teahouse";
}
