import type { Translations } from "../../language/language.js";
import { endingText } from "./ending-text.js";
import { playText } from "./play-text.js";
import { problemText } from "./problem-text.js";
import { roomText } from "./room-text.js";

const en = { ...playText.en, ...endingText.en, ...roomText.en, ...problemText.en };
const de = { ...playText.de, ...endingText.de, ...roomText.de, ...problemText.de };

export type GameText = typeof en;

export const gameText: Translations<GameText> = { en, de };
