import { Game } from "@hinoki-go/rules";
import { captureTask, rescueTask } from "../tasks/chase.js";
import { duel } from "../tasks/duel.js";
import { libertiesTask } from "../tasks/find.js";
import { gameAt, type Lesson } from "../tasks/task.js";

const YOUR_TURN = {
  en: "White has answered. Your turn again.",
  de: "Weiß hat geantwortet. Du bist wieder dran.",
};

const roomyPoint = (game: Game): string => ["C3", "D2", "B4", "D4"].find((point) => !game.refusal(point))!;

const firstStones = duel({
  game: Game.start({ size: 5 }),
  about: {
    en: "In Go, Black and White take turns placing stones where the lines cross. A stone never moves. Whoever surrounds more of the board wins.",
    de: "Beim Go setzen Schwarz und Weiß abwechselnd Steine auf die Schnittpunkte der Linien. Gezogen wird nicht. Wer mehr vom Brett umschließt, gewinnt.",
  },
  prompt: {
    en: "You are Black. Place two stones, anywhere you like.",
    de: "Du hast Schwarz. Setze zwei Steine, wohin du möchtest.",
  },
  praise: {
    en: "That is all a move is. Every crossing is called a *point*, and the points on the edge and in the corners count too.",
    de: "Mehr ist ein Zug nicht. Jeder Schnittpunkt heißt *Punkt*, auch am Rand und in den Ecken.",
  },
  reply: roomyPoint,
  hint: roomyPoint,
  judge({ moveNumber }) {
    if (moveNumber === 3) return { verdict: "solved" };
    return moveNumber === 2 ? { says: YOUR_TURN } : undefined;
  },
});

const inTheOpen = libertiesTask({
  game: gameAt(`
    . . . . .
    . . . . .
    . . X . .
    . . . . .
    . . . . .`),
  target: "C3",
  about: {
    en: "A stone needs room to breathe. The empty points right next to it, along the lines, are its *liberties*.",
    de: "Ein Stein braucht Luft zum Atmen. Die freien Punkte direkt neben ihm, entlang der Linien, sind seine *Freiheiten*.",
  },
  prompt: {
    en: "Point out all the liberties of this stone on the board.",
    de: "Zeige auf dem Brett alle Freiheiten dieses Steins.",
  },
  praise: {
    en: "Four liberties: above, below, left and right. Diagonals do not count.",
    de: "Vier Freiheiten: oben, unten, links und rechts. Schräg zählt nicht.",
  },
});

const atTheEdge = libertiesTask({
  game: gameAt(`
    . . . . .
    . . . . .
    . . . . .
    . . . . .
    . O X . .`),
  target: "C1",
  about: {
    en: "At the edge a stone has fewer liberties. And each white stone beside it takes one away.",
    de: "Am Rand hat ein Stein weniger Freiheiten. Und jeder weiße Stein neben ihm nimmt ihm eine weg.",
  },
  prompt: {
    en: "Which liberties does the black stone have left?",
    de: "Welche Freiheiten bleiben dem schwarzen Stein?",
  },
  praise: {
    en: "Only two. Stones at the edge run out of air quickly.",
    de: "Nur noch zwei. Am Rand geht Steinen schnell die Luft aus.",
  },
});

const capture = captureTask({
  game: gameAt(`
    . . . . .
    . . X . .
    . X O X .
    . . . . .
    . . . . .`),
  target: "C3",
  about: {
    en: "Take a stone's last liberty and it is *captured*: it comes off the board.",
    de: "Nimmst du einem Stein die letzte Freiheit, ist er *geschlagen*: Er kommt vom Brett.",
  },
  prompt: { en: "Capture the white stone.", de: "Schlage den weißen Stein." },
  praise: {
    en: "Captured! The point where it stood is empty again.",
    de: "Geschlagen! Der Punkt, auf dem er lag, ist wieder frei.",
  },
  advice: () => ({
    en: "White got there first and has room again. Play on the one empty point next to the white stone.",
    de: "Weiß war schneller und hat wieder Luft. Setze auf den einzigen freien Punkt neben dem weißen Stein.",
  }),
});

const escape = rescueTask({
  game: gameAt(`
    . . . . .
    . . O . .
    . O X . .
    . . O . .
    . . . . .`),
  target: "C3",
  about: {
    en: "Now it is your stone that has only one liberty. That is called *atari*: White threatens to capture it with the next move.",
    de: "Jetzt hat dein Stein nur noch eine Freiheit. Das nennt man *Atari*: Weiß droht, ihn im nächsten Zug zu schlagen.",
  },
  prompt: { en: "Save your stone.", de: "Rette deinen Stein." },
  praise: {
    en: "Saved. Your two stones now share three liberties. The next lesson shows why.",
    de: "Gerettet. Deine beiden Steine teilen sich jetzt drei Freiheiten. Warum, zeigt die nächste Lektion.",
  },
  advice: () => ({
    en: "White took the last liberty. Put a second stone there yourself, and the two can breathe together.",
    de: "Weiß hat die letzte Freiheit genommen. Setze selbst einen zweiten Stein dorthin, dann atmen beide gemeinsam.",
  }),
});

export const liberties: Lesson = {
  title: { en: "Liberties", de: "Freiheiten" },
  tasks: [firstStones, inTheOpen, atTheEdge, capture, escape],
};
