import type { Game } from "@hinoki-go/rules";
import { duel } from "../tasks/duel.js";
import { territoryTask } from "../tasks/find.js";
import { markingTask } from "../tasks/marking.js";
import { gameAt, type Lesson } from "../tasks/task.js";

const territory = territoryTask({
  game: gameAt(
    `
    . X O . .
    . X O . .
    . X X O .
    . . X O .
    . X X O .`,
    "black",
    0,
  ),
  about: {
    en: "Capturing is only a means: the game is about room. Empty points that only your stones surround are your *territory*. The edge helps as a wall.",
    de: "Schlagen ist nur ein Mittel, es geht um Raum. Freie Punkte, die nur deine Steine umschließen, sind dein *Gebiet*. Der Rand hilft als Mauer.",
  },
  prompt: { en: "Find every point of Black's territory.", de: "Finde alle Punkte des schwarzen Gebiets." },
  praise: {
    en: "Each point of territory scores one, and so does each of your stones on the board. Black is ahead by one.",
    de: "Jeder Gebietspunkt zählt einen Punkt, jeder eigene Stein auf dem Brett ebenfalls. Schwarz liegt einen Punkt vorn.",
  },
});

const nearlyOver = gameAt(`
  . . . . X O .
  O X . . X O .
  . X . X X O .
  . X . X O O .
  . . . . O . .
  . . X X O . X
  . . . X O . .`);
const GAP = "D3";
const DEAD = ["A6", "G2"];
const hasTerritory = (game: Game): boolean => game.score(DEAD).territory.black.includes("A1");

const closeTheBorder = duel({
  game: nearlyOver,
  about: {
    en: "This game is nearly over, and the left side should be yours. But territory only counts when its border is closed.",
    de: "Diese Partie ist fast zu Ende, und die linke Seite sollte dir gehören. Gebiet zählt aber nur, wenn seine Grenze geschlossen ist.",
  },
  prompt: { en: "Close the gap in your wall.", de: "Schließe die Lücke in deiner Mauer." },
  praise: {
    en: "Closed. Your wall runs from edge to edge; stones that touch diagonally are enough for that.",
    de: "Geschlossen. Deine Mauer reicht von Rand zu Rand; dafür genügt es, wenn sich Steine schräg berühren.",
  },
  hint: () => GAP,
  reply: () => GAP,
  judge(game) {
    if (game.toPlay === "white") return hasTerritory(game) ? { verdict: "solved" } : undefined;
    return {
      verdict: "failed",
      says: {
        en: "White has pushed in through the gap. Follow your wall from top to bottom: where is a stone missing?",
        de: "Weiß dringt durch die Lücke ein. Folge deiner Mauer von oben nach unten: Wo fehlt ein Stein?",
      },
    };
  },
});

const whitePassed = nearlyOver.play(GAP).play("pass");

const pass = duel({
  game: whitePassed,
  button: "pass",
  about: {
    en: "When no move gains anything, you *pass* instead of playing. White has just done so. Two passes in a row end the play.",
    de: "Wenn kein Zug mehr etwas einbringt, *passt* du, statt zu setzen. Weiß hat das gerade getan. Passen beide nacheinander, endet das Spiel.",
  },
  prompt: { en: "All borders are closed. Pass.", de: "Alle Grenzen sind geschlossen. Passe." },
  praise: {
    en: "Now it is time to count. Because Black had the first move, White gets 7.5 extra points: the *komi*. The half point rules out a draw.",
    de: "Jetzt wird gezählt. Weil Schwarz anfangen durfte, bekommt Weiß 7,5 Punkte dazu: das *Komi*. Der halbe Punkt verhindert ein Unentschieden.",
  },
  hint: () => "pass",
  reply: () => "pass",
  judge({ lastMove, toPlay, previous }) {
    if (toPlay === "white") return lastMove?.point === "pass" ? { verdict: "solved" } : undefined;
    const wasOwn = whitePassed.score(DEAD).territory.black.includes(previous!.lastMove!.point);
    const own = {
      en: "That gains nothing: the point was yours already. White simply passes again, and you can do the same.",
      de: "Das bringt nichts: Der Punkt gehörte dir schon. Weiß passt einfach wieder, und das kannst du auch.",
    };
    const theirs = {
      en: "There is no room for two eyes in there, so White does not even need to answer. You can pass.",
      de: "Dort ist kein Platz für zwei Augen, Weiß muss also nicht einmal antworten. Du kannst passen.",
    };
    return { verdict: "failed", says: wasOwn ? own : theirs };
  },
});

const markAndCount = markingTask({
  game: whitePassed.play("pass"),
  dead: DEAD,
  about: {
    en: "A lone stone deep in the other side's area has no room for two eyes. It is dead. You need not capture it: you just *mark* it.",
    de: "Ein einzelner Stein tief im fremden Gebiet hat keinen Platz für zwei Augen. Er ist tot. Du musst ihn nicht schlagen, nur *markieren*.",
  },
  prompt: {
    en: "Choose the dead stones of both colours, then press Count.",
    de: "Wähle die toten Steine beider Farben und drücke dann auf Zählen.",
  },
  praise: {
    en: "White agrees, and you win by 5.5 points. You now know all the rules of Go. Time for your first game!",
    de: "Weiß stimmt zu, und du gewinnst mit 5,5 Punkten. Jetzt kennst du alle Regeln des Go. Zeit für deine erste Partie!",
  },
});

export const counting: Lesson = {
  title: { en: "Counting", de: "Zählen" },
  tasks: [territory, closeTheBorder, pass, markAndCount],
};
