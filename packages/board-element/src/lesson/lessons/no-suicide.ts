import { captureTask } from "../tasks/chase.js";
import { forbiddenTask } from "../tasks/find.js";
import { gameAt, type Lesson } from "../tasks/task.js";

const oneStone = forbiddenTask({
  game: gameAt(`
    . . . . .
    . . O . .
    . O . O .
    . . O . .
    . . . . .`),
  reason: "suicide",
  about: {
    en: "You may play almost anywhere. But you may not place a stone where it would have no liberty. That would be *suicide*.",
    de: "Du darfst fast überall setzen. Nur nicht dorthin, wo dein Stein keine Freiheit hätte. Das wäre *Selbstmord*.",
  },
  prompt: {
    en: "One empty point is forbidden to you. Try to play there.",
    de: "Ein freier Punkt ist für dich verboten. Versuche, dort zu setzen.",
  },
  praise: {
    en: "Exactly. White is on all four sides, so the move is refused. In a game you would simply choose another.",
    de: "Genau. Auf allen vier Seiten steht Weiß, also wird der Zug abgelehnt. In einer Partie wählst du dann einfach einen anderen.",
  },
  advice: {
    en: "You may play there: your stone would have a liberty. Look for the point with White on every side.",
    de: "Dort darfst du setzen: Dein Stein hätte eine Freiheit. Suche den Punkt, der ringsum von Weiß umgeben ist.",
  },
});

const wholeChain = forbiddenTask({
  game: gameAt(`
    . . . . .
    . . . . .
    . . . . .
    O O O . .
    X X . O .`),
  reason: "suicide",
  about: {
    en: "The same goes for chains: you may not fill your own chain's last liberty.",
    de: "Für Ketten gilt dasselbe: Du darfst deiner eigenen Kette nicht die letzte Freiheit nehmen.",
  },
  prompt: { en: "Find the forbidden point again.", de: "Finde wieder den verbotenen Punkt." },
  praise: {
    en: "Right. All three black stones would be left without a liberty.",
    de: "Richtig. Alle drei schwarzen Steine hätten dann keine Freiheit mehr.",
  },
  advice: {
    en: "That move is allowed. Where is the last liberty of your two stones?",
    de: "Dieser Zug ist erlaubt. Wo liegt die letzte Freiheit deiner beiden Steine?",
  },
});

const captureFirst = captureTask({
  game: gameAt(`
    . . . . . . .
    . . . . . . .
    . . X X O . .
    . X O O . O .
    . . X X O . .
    . . . . . . .
    . . . . . . .`),
  target: "C4",
  about: {
    en: "A move that captures is never suicide. The captured stones come off first, and that gives your stone a liberty.",
    de: "Ein Zug, der schlägt, ist nie Selbstmord. Zuerst kommen die geschlagenen Steine vom Brett, und so erhält dein Stein eine Freiheit.",
  },
  prompt: { en: "Capture the two marked stones.", de: "Schlage die beiden markierten Steine." },
  praise: {
    en: "It looked forbidden, but with the two stones gone, yours can breathe.",
    de: "Es sah verboten aus. Aber ohne die beiden Steine hat deiner wieder Luft.",
  },
  advice: () => ({
    en: "White has connected. Be bold and play right between the white stones: it is allowed, because it captures.",
    de: "Weiß hat verbunden. Trau dich mitten zwischen die weißen Steine: Das ist erlaubt, weil du damit schlägst.",
  }),
});

const whichCorner = captureTask({
  game: gameAt(`
    . O X . .
    O O X . .
    X X . . .
    . . . O O
    . . . O .`),
  target: "B4",
  about: {
    en: "Two corners look alike. In one your move would be suicide; in the other it captures. The liberties on the outside make the difference.",
    de: "Zwei Ecken sehen gleich aus. In der einen wäre dein Zug Selbstmord, in der anderen schlägt er. Den Unterschied machen die Freiheiten außen.",
  },
  prompt: { en: "Play in the corner where you may.", de: "Setze in die Ecke, in der du es darfst." },
  praise: {
    en: "Yes. First surround a chain from outside, and take the liberty inside it last.",
    de: "Ja. Umzingle eine Kette erst von außen, und nimm ihr die innere Freiheit zuletzt.",
  },
  advice: () => ({
    en: "White has broken out. The chain that you had surrounded had just one liberty, in the corner.",
    de: "Weiß ist ausgebrochen. Die Kette, die du umzingelt hattest, besaß nur eine Freiheit, in der Ecke.",
  }),
});

export const noSuicide: Lesson = {
  title: { en: "No suicide", de: "Kein Selbstmord" },
  // Marks would give the last answer away.
  tasks: [oneStone, wholeChain, captureFirst, { ...whichCorner, marked: [] }],
};
