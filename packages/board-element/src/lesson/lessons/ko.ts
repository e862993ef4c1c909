import { captureTask, rescueTask } from "../tasks/chase.js";
import { duel } from "../tasks/duel.js";
import { forbiddenTask } from "../tasks/find.js";
import { gameAt, libertiesAt, type Lesson } from "../tasks/task.js";

const shape = gameAt(`
  . . . . . . .
  . . . . . . .
  . . X O . . .
  . X O . O . .
  . . X O . . .
  . . . . . . .
  . . . . . . .`);

const take = captureTask({
  game: shape,
  target: "C4",
  about: {
    en: "This shape turns up in nearly every game, and it has a rule of its own.",
    de: "Diese Form kommt in fast jeder Partie vor, und für sie gibt es eine eigene Regel.",
  },
  prompt: { en: "Capture the marked stone.", de: "Schlage den markierten Stein." },
  praise: {
    en: "Now your stone is in atari. White could take it back, then you again, for ever. This is a *ko*, and the rule is: no move may bring back an earlier position.",
    de: "Jetzt steht dein Stein im Atari. Weiß könnte zurückschlagen, dann wieder du, ohne Ende. Das ist ein *Ko*, und die Regel lautet: Kein Zug darf eine frühere Stellung wiederholen.",
  },
  advice: () => ({
    en: "White has connected. Play on the stone's last liberty: a move that captures is allowed.",
    de: "Weiß hat verbunden. Setze auf die letzte Freiheit des Steins: Ein Zug, der schlägt, ist erlaubt.",
  }),
});

const fill = rescueTask({
  game: shape.play("D4").play("F6"),
  target: "D4",
  about: {
    en: "White was not allowed to take back, and has played somewhere else. That has changed the board, so next time White may capture.",
    de: "Weiß durfte nicht zurückschlagen und hat woanders gesetzt. Damit ist die Stellung eine neue, und beim nächsten Mal darf Weiß schlagen.",
  },
  prompt: { en: "End the ko: make your stone safe.", de: "Beende das Ko: Bring deinen Stein in Sicherheit." },
  praise: {
    en: "Connected. You have won the ko.",
    de: "Verbunden. Du hast das Ko gewonnen.",
  },
  advice: () => ({
    en: "White has taken the ko back. Fill the point where the white stone stood, and there is nothing left to capture.",
    de: "Weiß hat das Ko zurückgeschlagen. Besetze den Punkt, auf dem der weiße Stein lag, dann gibt es nichts mehr zu schlagen.",
  }),
});

const justLost = gameAt(
  `
  . . . . . . . . .
  . . X O . . . . .
  . X . X O . . . .
  . . X O . . . . .
  . . . . . X X . .
  . . . . X O O . .
  . . . . . X . O .
  . . . . . . . O .
  . . . . . . . . .`,
  "white",
).play("C7");
const [KO_STONE, KO_POINT, HOSTAGE] = ["C7", "D7", "F4"];

const wait = forbiddenTask({
  game: justLost,
  reason: "ko",
  about: {
    en: "This time White has just captured in a ko, at the top left. A small square shows the point that the rule bars.",
    de: "Diesmal hat Weiß gerade in einem Ko geschlagen, oben links. Ein kleines Quadrat zeigt den Punkt, den die Regel sperrt.",
  },
  prompt: { en: "Try to take back at once.", de: "Versuche, sofort zurückzuschlagen." },
  praise: {
    en: "Refused: the board would look just as it did a move ago. You have to play somewhere else first.",
    de: "Abgelehnt: Das Brett sähe genauso aus wie einen Zug zuvor. Du musst erst woanders setzen.",
  },
  advice: {
    en: "That move is allowed. Just this once, try the point with the small square.",
    de: "Dieser Zug ist erlaubt. Probiere ausnahmsweise den Punkt mit dem kleinen Quadrat.",
  },
});

const threaten = duel({
  game: justLost,
  marked: [KO_STONE],
  about: {
    en: "If you play just anywhere, White will end the ko. So make a move that White has to answer: a *ko threat*. After that you may take back.",
    de: "Setzt du einfach irgendwo, beendet Weiß das Ko. Mach also einen Zug, den Weiß beantworten muss: eine *Ko-Drohung*. Danach darfst du zurückschlagen.",
  },
  prompt: {
    en: "Put two white stones in atari, then capture the marked stone.",
    de: "Setze zwei weiße Steine ins Atari und schlage dann den markierten Stein.",
  },
  praise: {
    en: "Threat, answer, take back: that is a ko fight. Now it is White who needs a threat.",
    de: "Drohen, antworten, zurückschlagen: So geht ein Ko-Kampf. Jetzt braucht Weiß eine Drohung.",
  },
  hint: (game) => (game.refusal(KO_POINT) ? libertiesAt(game, HOSTAGE)[0] : KO_POINT),
  reply(game) {
    const [way, another] = libertiesAt(game, HOSTAGE);
    return way && !another ? way : KO_POINT;
  },
  judge({ position, toPlay, moveNumber }) {
    if (!position.at(KO_STONE)) return { verdict: "solved" };
    if (toPlay === "white") return undefined;
    if (!position.at(KO_POINT)) {
      return {
        says: {
          en: "White has saved the two stones, and the square is gone. Now!",
          de: "Weiß hat die beiden Steine gerettet, und das Quadrat ist weg. Jetzt!",
        },
      };
    }
    const noThreat = {
      en: "White could ignore that, and has ended the ko. Look at the lower right: which white chain has only two liberties?",
      de: "Das konnte Weiß ignorieren und hat das Ko beendet. Sieh nach rechts unten: Welche weiße Kette hat nur zwei Freiheiten?",
    };
    const tooLate = {
      en: "Your threat worked, but then you gave White time to end the ko. Take back straight after the answer.",
      de: "Deine Drohung hat gewirkt, aber dann hatte Weiß Zeit, das Ko zu beenden. Schlage gleich nach der Antwort zurück.",
    };
    return { verdict: "failed", says: moveNumber > justLost.moveNumber + 2 ? tooLate : noThreat };
  },
});

export const ko: Lesson = { title: { en: "Ko", de: "Ko" }, tasks: [take, fill, wait, threaten] };
