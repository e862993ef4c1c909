import { ContextProvider } from "@lit/context";
import type { CSSResultGroup, PropertyValues } from "lit";
import { coordinatesContext, languageContext, themeContext } from "../context/contexts.js";
import { boardText } from "../language/en/board.js";
import type { Language } from "../language/languages.js";
import { Localizer } from "../language/localizer.js";
import { containerStyles } from "../theme/container-styles.js";
import { controlStyles } from "../theme/control-styles.js";
import { GoElement } from "./go-element.js";

/** An element with boards inside, which follow its `theme`, `coordinates` and `lang` through the context. */
export class GoContainer extends GoElement {
  static override styles: CSSResultGroup = [GoElement.styles, controlStyles, containerStyles];

  private readonly innerTheme = new ContextProvider(this, { context: themeContext });
  private readonly innerCoordinates = new ContextProvider(this, { context: coordinatesContext });
  private readonly innerLanguage = new ContextProvider(this, { context: languageContext });
  /** The boards' texts, which so are downloaded together with the element's own. */
  protected readonly boardLocalizer = new Localizer(this, boardText);

  protected override update(changed: PropertyValues): void {
    this.innerTheme.setValue(this.activeTheme);
    this.innerCoordinates.setValue(this.showsCoordinates);
    this.innerLanguage.setValue(this.boardLocalizer.language as Language);
    super.update(changed);
  }
}
