import { captureTask, rescueTask } from "../tasks/chase.js";
import { libertiesTask } from "../tasks/find.js";
import { gameAt, type Lesson } from "../tasks/task.js";

const sharedLiberties = libertiesTask({
  game: gameAt(`
    . . . . .
    . . . X .
    . X X . .
    . O O . .
    . . . . .`),
  target: "B3",
  about: {
    en: "Stones of one colour that are joined along the lines form a *chain*. They share all their liberties. A diagonal does not join them.",
    de: "Steine einer Farbe, die entlang der Linien verbunden sind, bilden eine *Kette*. Sie teilen sich alle Freiheiten. Schräg sind sie nicht verbunden.",
  },
  prompt: {
    en: "Find all the liberties of the chain with the triangles.",
    de: "Finde alle Freiheiten der Kette mit den Dreiecken.",
  },
  praise: {
    en: "Four liberties for the two of them. The third black stone is on its own.",
    de: "Vier Freiheiten für beide zusammen. Der dritte schwarze Stein steht für sich.",
  },
});

const captureChain = captureTask({
  game: gameAt(`
    . . . . . . .
    . . X X . . .
    . X O O X . .
    . . X O X . .
    . . . . . . .
    . . . . . . .
    . . . . . . .`),
  target: "D4",
  about: {
    en: "A chain stands or falls as one. When its last liberty is taken, all its stones are captured at once.",
    de: "Eine Kette steht und fällt als Ganzes. Verliert sie ihre letzte Freiheit, werden alle ihre Steine auf einmal geschlagen.",
  },
  prompt: { en: "Capture the white chain.", de: "Schlage die weiße Kette." },
  praise: { en: "Three stones with one move!", de: "Drei Steine mit einem Zug!" },
  advice: () => ({
    en: "White has extended, and is out of atari. Go round the chain, stone by stone, and look for its only liberty.",
    de: "Weiß hat gestreckt und steht nicht mehr im Atari. Geh die Kette Stein für Stein ab und suche ihre einzige Freiheit.",
  }),
});

const connect = rescueTask({
  game: gameAt(`
    . . . . . . .
    . . . . . . .
    . . O O . . .
    . O X X . X .
    . . O O . X .
    . . . . . . .
    . . . . . . .`),
  target: "C4",
  about: {
    en: "Two of your stones are in atari, but friends are near. *Connect* two chains and they become one, with all the liberties of both.",
    de: "Zwei deiner Steine stehen im Atari, aber Hilfe ist nah. *Verbindest* du zwei Ketten, wird daraus eine, mit den Freiheiten von beiden.",
  },
  prompt: { en: "Save the marked stones.", de: "Rette die markierten Steine." },
  praise: {
    en: "One strong chain of five. Connected stones are hard to capture.",
    de: "Eine starke Kette aus fünf Steinen. Verbundene Steine sind schwer zu schlagen.",
  },
  advice: () => ({
    en: "White took the point between your chains, and both stones with it. That point was yours to take.",
    de: "Weiß hat den Punkt zwischen deinen Ketten besetzt und damit beide Steine geschlagen. Dorthin gehört dein Stein.",
  }),
});

const strikeBack = rescueTask({
  game: gameAt(`
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . X O O . .
    . X O X X O .
    . . . . O . .`),
  target: "D2",
  about: {
    en: "Sometimes running does not help. Then look at the stones that surround you: one of them may be in atari itself.",
    de: "Manchmal hilft Weglaufen nicht. Dann sieh dir die Steine an, die dich umzingeln: Vielleicht steht einer von ihnen selbst im Atari.",
  },
  prompt: { en: "Save the marked stones.", de: "Rette die markierten Steine." },
  praise: {
    en: "Well spotted. Where the white stone stood, your chain has a new liberty.",
    de: "Gut gesehen. Wo der weiße Stein lag, hat deine Kette eine neue Freiheit.",
  },
  advice: () => ({
    en: "Your chain was left with one liberty, and White took it. Count the liberties of the white stone on its left.",
    de: "Deiner Kette blieb nur eine Freiheit, und Weiß hat sie genommen. Zähle die Freiheiten des weißen Steins links neben ihr.",
  }),
});

export const chains: Lesson = {
  title: { en: "Chains", de: "Ketten" },
  tasks: [sharedLiberties, captureChain, connect, strikeBack],
};
