import { ContextConsumer } from "@lit/context";
import {
  LitElement,
  type CSSResultGroup,
  type PropertyValues,
  type CSSResult,
  type ReactiveElement,
} from "lit";
import { property } from "lit/decorators.js";
import { coordinatesContext, soundContext, themeContext, type Sounds } from "../context/contexts.js";
import { textsLoading } from "../language/localizer.js";
import { hostStyles } from "../theme/host-styles.js";
import { messageStyles } from "../theme/message-styles.js";
import { THEMES, type Theme } from "../theme/theme.js";
import { ignoreDoubleClicks } from "./double-click.js";

/** What every element has: a theme, coordinates and sounds, from its attributes or else from the context. */
export class GoElement extends LitElement {
  static override styles: CSSResultGroup = [hostStyles, messageStyles];

  /** `teahouse` or `moon-garden`. */
  @property() theme: Theme | undefined;

  /** Shows letters and numbers around the board. `coordinates="false"` hides them whatever the context says. */
  @property({ converter: (value) => (value === null ? undefined : value !== "false") })
  coordinates: boolean | undefined;

  /** For an element whose sentences name points. */
  protected readonly coordinatesByDefault: boolean = false;

  private readonly providedTheme = new ContextConsumer(this, { context: themeContext, subscribe: true });
  private readonly providedSounds = new ContextConsumer(this, { context: soundContext, subscribe: true });
  private readonly providedCoordinates = new ContextConsumer(this, {
    context: coordinatesContext,
    subscribe: true,
  });

  constructor() {
    super();
    ignoreDoubleClicks(this);
  }

  protected get activeTheme(): Theme {
    return THEMES.find((theme) => theme === this.theme) ?? this.providedTheme.value ?? "teahouse";
  }

  protected get showsCoordinates(): boolean {
    // Frameworks hand a bare attribute to the property as "".
    return (this.coordinates ?? this.providedCoordinates.value ?? this.coordinatesByDefault) !== false;
  }

  protected get sounds(): Sounds | undefined {
    return this.providedSounds.value;
  }

  protected override scheduleUpdate(): void | Promise<unknown> {
    const loading = textsLoading(this);
    return loading ? loading.then(() => this.scheduleUpdate()) : super.scheduleUpdate();
  }

  protected override update(changed: PropertyValues): void {
    if (this.dataset["theme"] !== this.activeTheme) this.dataset["theme"] = this.activeTheme;
    super.update(changed);
  }
}

/** Adds the styles of a part that was loaded after its host. */
export function addStyles({ shadowRoot }: ReactiveElement, ...styles: CSSResult[]): void {
  for (const { styleSheet, cssText } of styles) {
    if (styleSheet) shadowRoot!.adoptedStyleSheets = [...shadowRoot!.adoptedStyleSheets, styleSheet];
    else shadowRoot!.appendChild(document.createElement("style")).textContent = cssText;
  }
}
