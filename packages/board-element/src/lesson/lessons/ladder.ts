import type { Game, Point } from "@hinoki-go/rules";
import { ladderTask } from "../tasks/chase.js";
import { catchingMove } from "../tasks/reading.js";
import { chainAt, gameAt, libertiesAt, type Lesson, type Words } from "../tasks/task.js";

const NOT_TAKEN: Words = {
  en: "White was in atari, and you did not capture. Try again, and take the last liberty.",
  de: "Weiß stand im Atari, und du hast nicht geschlagen. Versuch es noch einmal und nimm die letzte Freiheit.",
};
const NO_ATARI: Words = {
  en: "You played a move that was no atari, so White had time to get out. Take one of the two liberties with every move.",
  de: "Ein Zug von dir war kein Atari, also hatte Weiß Zeit herauszukommen. Nimm mit jedem Zug eine der beiden Freiheiten.",
};
const WRONG_SIDE: Words = {
  en: "You gave atari from the wrong side, and White has got out of the ladder. Try again, and take the other liberty.",
  de: "Dein Atari kam von der falschen Seite, und Weiß ist aus der Treppe heraus. Versuch es noch einmal und nimm die andere Freiheit.",
};
const BROKEN: Words = {
  en: "White has reached its friend, and the ladder is broken. Start with the other atari, so that it runs the other way.",
  de: "Weiß hat seinen Helfer erreicht, die Treppe ist gebrochen. Beginne mit dem anderen Atari, dann läuft sie in die andere Richtung.",
};

/** Speaks of the move that lost the ladder, which may lie some way back: Try again leads to just before it. */
function whyItEscaped(game: Game, target: Point, breaker?: Point): Words {
  let afterMistake = game.previous!;
  while (!catchingMove(afterMistake.previous!, target)) afterMistake = afterMistake.previous!.previous!;
  if (libertiesAt(afterMistake.previous!, target).length === 1) return NOT_TAKEN;
  if (libertiesAt(afterMistake, target).length > 1) return NO_ATARI;
  const isBroken = afterMistake.moveNumber === 1 && breaker && chainAt(game, target).includes(breaker);
  return isBroken ? BROKEN : WRONG_SIDE;
}

const toTheEdge = ladderTask({
  game: gameAt(`
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . X . . .
    . . X O . . .
    . . . . . . .`),
  target: "D2",
  about: {
    en: "A stone with two liberties can be put in atari from two sides. It will run out of the other, so you choose where it goes.",
    de: "Einen Stein mit zwei Freiheiten kannst du von zwei Seiten ins Atari setzen. Er läuft zur anderen hinaus, du bestimmst also, wohin.",
  },
  prompt: {
    en: "Drive the white stone to the edge and capture it.",
    de: "Treibe den weißen Stein zum Rand und schlage ihn.",
  },
  praise: {
    en: "At the edge there is nowhere left to run.",
    de: "Am Rand ist jede Flucht zu Ende.",
  },
  advice: (game) => whyItEscaped(game, "D2"),
});

const zigzag = ladderTask({
  game: gameAt(`
    . . . . . . . . .
    . . . . . . . . .
    . . . X . . . . .
    . . X O . . . . .
    . . X . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .`),
  target: "D6",
  about: {
    en: "This works from far away, too. Give atari again and again, always stepping into White's path. The chase zigzags across the board: a *ladder*.",
    de: "Das klappt auch von weit her. Gib immer wieder Atari und stell dich Weiß dabei stets in den Weg. Die Jagd läuft im Zickzack übers Brett: eine *Treppe*.",
  },
  prompt: {
    en: "Chase the white stone until you capture it.",
    de: "Jage den weißen Stein, bis du ihn schlägst.",
  },
  praise: {
    en: "The whole ladder is yours. Remember it when you are the one caught: running only makes the loss bigger.",
    de: "Die ganze Treppe gehört dir. Denk daran, wenn du selbst einmal in einer steckst: Weglaufen macht den Verlust nur größer.",
  },
  advice: (game) => whyItEscaped(game, "D6"),
});

const breaker = ladderTask({
  game: gameAt(`
    . . . . . . . . .
    . . . . . . . O .
    . . . . . . . . .
    . . . . X . . . .
    . . . X O . . . .
    . . . . . X . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .`),
  target: "E5",
  about: {
    en: "A white stone in the ladder's path rescues the runner: a *ladder breaker*. Here the ladder can run two ways, so look ahead first.",
    de: "Ein weißer Stein im Weg der Treppe rettet den Flüchtenden: ein *Treppenbrecher*. Hier kann die Treppe in zwei Richtungen laufen, also schau erst voraus.",
  },
  prompt: { en: "Capture the marked stone.", de: "Schlage den markierten Stein." },
  praise: {
    en: "You chased White away from its friend. Playing moves through in your head like that is called *reading*.",
    de: "Du hast Weiß von seinem Helfer weggejagt. Züge so im Kopf durchzuspielen, nennt man *Lesen*.",
  },
  advice: (game) => whyItEscaped(game, "E5", "H8"),
});

export const ladder: Lesson = {
  title: { en: "The ladder", de: "Die Treppe" },
  tasks: [toTheEdge, zigzag, breaker],
};
