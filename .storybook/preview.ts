import { pageThemeCss, themeContext, type Theme } from "@hinoki-go/board-element";
import { ContextProvider } from "@lit/context";
import { setCustomElementsManifest, type Preview } from "@storybook/web-components-vite";
import { html } from "lit";
import manifest from "../packages/board-element/custom-elements.json?raw";

// Each element's reference page is made from the doc tags on its class.
setCustomElementsManifest(JSON.parse(manifest));

const tokens = new CSSStyleSheet();
tokens.replaceSync(pageThemeCss());
document.adoptedStyleSheets.push(tokens);
const theme = new ContextProvider(document.body, { context: themeContext });

export default {
  tags: ["autodocs"],
  parameters: { layout: "fullscreen" },
  initialGlobals: { theme: "teahouse", language: "en" },
  globalTypes: {
    theme: { toolbar: { icon: "paintbrush", items: ["teahouse", "moon-garden"], dynamicTitle: true } },
    language: { toolbar: { icon: "globe", items: ["en", "de"], dynamicTitle: true } },
  },
  decorators: [
    (story, { globals }) => {
      theme.setValue(globals.theme as Theme);
      document.documentElement.lang = globals.language as string;
      return html`<div
        data-go-theme=${globals.theme}
        style="padding: 1rem; background: var(--go-background); color: var(--go-text)"
      >
        ${story()}
      </div>`;
    },
  ],
} satisfies Preview;
