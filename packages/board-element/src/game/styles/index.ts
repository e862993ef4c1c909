import { deskStyles } from "./desk-styles.js";
import { journalStyles } from "./journal-styles.js";
import { layoutStyles } from "./layout-styles.js";
import { playerStyles } from "./player-styles.js";

// The layout comes last, as it changes the others where the controls stand beside the board.
export const gameStyles = [playerStyles, deskStyles, journalStyles, layoutStyles];
