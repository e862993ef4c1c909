export { coordinatesContext, languageContext, soundContext, themeContext } from "./context/contexts.js";
export type { SoundEffect, Sounds } from "./context/contexts.js";
export { engineContext, type EngineSource } from "./context/engine-context.js";
export type { GoErrorDetail } from "./element/emit.js";
export { chooseLanguage, type Language, type Translations } from "./language/language.js";
export { Localizer } from "./language/localizer.js";
export { controlStyles } from "./theme/control-styles.js";
export { pageThemeCss, THEMES, type Theme } from "./theme/theme.js";
