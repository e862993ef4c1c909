// A classic script in the document's head. It runs before the first paint, so the night theme never flashes light.
import { currentTheme } from "./settings.js";

document.documentElement.dataset["goTheme"] = currentTheme();
