export { captionOf, FIGURE_WORDS, type FigureWords } from "./caption.js";
export { positionFigure, type Figure, type FigureNote, type FigureStone } from "./figure.js";
export { FIGURE_STYLES, type FigureStyle } from "./looks.js";
export { FigureError, figuresOf, type FigureErrorCode } from "./split.js";
export { figureSvg, type FigureOptions } from "./svg.js";
