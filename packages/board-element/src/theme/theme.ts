export const THEMES = ["teahouse", "moon-garden"] as const;

export type Theme = (typeof THEMES)[number];

type Token = readonly [teahouse: string, moonGarden?: string];

/** Each `--go-NAME` custom property: paper, ink and wood by day, indigo by night. */
export const TOKENS = {
  background: ["#f6f0e4", "#11162a"],
  surface: ["#fffcf5", "#1b223b"],
  sunken: ["#ede4d1", "#283050"],
  text: ["#2b2219", "#e9ebf4"],
  muted: ["#685a48", "#a9b1cc"],
  accent: ["#9a3b1e", "#e6cf94"],
  "on-accent": ["#fffcf5", "#171c31"],
  good: ["#2f6838", "#8fd3a8"],
  danger: ["#ab2328", "#ff9f98"],
  border: ["#ddd0b6", "#353f63"],
  "border-strong": ["#8c7b62", "#7882a8"],
  focus: ["#1659a8", "#8fc1ff"],
  shadow: ["0 1px 2px #3c280f14,0 6px 20px #3c280f14", "0 1px 2px #0005,0 8px 24px #0004"],
  wood: ["#e3b566", "#dcc8a6"],
  line: ["#33200c", "#262838"],
  "black-stone": ["#212225", "#222226"],
  "white-stone": ["#faf7f0", "#f6f8fc"],
  radius: ["10px"],
  font: ['system-ui,"Segoe UI",Roboto,Inter,sans-serif'],
  "heading-font": ['"Iowan Old Style","Palatino Linotype",Palatino,"Noto Serif",Georgia,serif'],
} as const satisfies Record<string, Token>;

/** One declaration for each token, written by `declare`. */
export function declareTokens(theme: Theme, declare: (name: string, value: string) => string): string {
  const night = theme === "moon-garden";
  return Object.entries<Token>(TOKENS)
    .map(([name, [byDay, byNight = byDay]]) => declare(name, night ? byNight : byDay))
    .join(";");
}

/**
 * A style sheet that gives a whole page the elements' `--go-*` tokens.
 * `data-go-theme="moon-garden"` on `<html>`, or on any part of the page, switches them. So does an element's `theme`.
 */
export function pageThemeCss(): string {
  const tokens = (theme: Theme): string => declareTokens(theme, (name, value) => `--go-${name}:${value}`);
  return (
    `:root,[data-go-theme=teahouse],[theme=teahouse]{color-scheme:light;${tokens("teahouse")}}` +
    `[data-go-theme=moon-garden],[theme=moon-garden]{color-scheme:dark;${tokens("moon-garden")}}`
  );
}
