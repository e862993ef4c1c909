import { css } from "lit";
import type { Theme } from "../theme/theme.js";

/** The colours that a canvas is painted in, as the page's custom properties have them now. */
export interface Palette {
  theme: Theme;
  line: string;
  black: string;
  white: string;
  lastMove: string;
  font: string;
  /** Forced colours: no textures, and an outline around every stone. */
  flat: boolean;
}

/** Reads the colours from properties that `paletteStyles` sets on a canvas, where the browser resolves them. */
export function readPalette(canvas: Element, theme: Theme): Palette {
  const style = getComputedStyle(canvas);
  return {
    theme,
    line: style.color,
    black: style.borderTopColor,
    white: style.borderBottomColor,
    lastMove: style.borderLeftColor,
    font: style.fontFamily,
    flat: matchMedia("(forced-colors: active)").matches,
  };
}

/** Red, green and blue of any CSS colour. */
export function toChannels(color: string): number[] {
  // Reading pixels back is the last resort: browsers that resist fingerprinting answer with noise.
  if (color.startsWith("rgb")) return color.match(/[\d.]+/g)!.map(Number);
  const context = document.createElement("canvas").getContext("2d")!;
  context.fillStyle = color;
  context.fillRect(0, 0, 1, 1);
  return [...context.getImageData(0, 0, 1, 1).data];
}

/** The transition's end tells an element that the page has changed a colour, so that it can paint again. */
export const paletteStyles = css`
  canvas.painted {
    color: var(--go-line);
    border-color: var(--go-black-stone) var(--go-last-move, #e0502e) var(--go-white-stone);
    transition:
      color 1ms,
      border-color 1ms !important;
    forced-color-adjust: none;
  }
  @media (forced-colors: active) {
    canvas.painted {
      color: CanvasText;
      border-color: #000 #e0502e #fff;
    }
  }
`;
