import { coordinatesContext, soundContext, themeContext } from "@hinoki-go/board-element";
import { ContextProvider } from "@lit/context";
import { currentTheme, viewChanges, viewSettings } from "./settings.js";
import { followSoundSettings, siteSounds } from "./site-sounds.js";

/** Gives the page and every board on it the visitor's theme, coordinates and sounds. */
export function provideView(): void {
  const theme = new ContextProvider(document.body, { context: themeContext });
  const coordinates = new ContextProvider(document.body, { context: coordinatesContext });
  new ContextProvider(document.body, { context: soundContext, initialValue: siteSounds });

  function apply(): void {
    const page = document.documentElement;
    page.dataset["goTheme"] = currentTheme();
    theme.setValue(currentTheme());
    coordinates.setValue(viewSettings().coordinates);
    const background = getComputedStyle(page).getPropertyValue("--go-background");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", background);
  }

  apply();
  viewChanges.subscribe(apply);
  followSoundSettings();
}
