import { captureTask } from "../tasks/chase.js";
import { eyeTask } from "../tasks/eyes.js";
import { forbiddenTask } from "../tasks/find.js";
import { gameAt, type Lesson } from "../tasks/task.js";

const oneEye = captureTask({
  game: gameAt(`
    . . . . . . .
    . . X X X . .
    . X O O O X .
    . X O . O X .
    . X O O O X .
    . . X X X . .
    . . . . . . .`),
  target: "C4",
  about: {
    en: "An empty point that is enclosed by one colour is an *eye*. Stones that belong together are a *group*. This one is surrounded, and its eye is its last liberty.",
    de: "Ein freier Punkt, den eine Farbe ganz umschließt, ist ein *Auge*. Steine, die zusammengehören, sind eine *Gruppe*. Diese hier ist umzingelt, und ihr Auge ist ihre letzte Freiheit.",
  },
  prompt: { en: "Capture the white group.", de: "Schlage die weiße Gruppe." },
  praise: {
    en: "Eight stones! One eye is not enough to live.",
    de: "Acht Steine! Ein Auge reicht nicht zum Leben.",
  },
  advice: () => ({
    en: "White has broken out. Play in the eye: it is allowed, because it captures.",
    de: "Weiß ist ausgebrochen. Setze ins Auge: Das ist erlaubt, weil du damit schlägst.",
  }),
});

const twoEyesLive = forbiddenTask({
  game: gameAt(`
    . . . . . . .
    . X X X X X .
    X O O O O O X
    X O . O . O X
    X O O O O O X
    . X X X X X .
    . . . . . . .`),
  reason: "suicide",
  about: {
    en: "This group is surrounded too, but it has two eyes. To capture it you would have to fill both.",
    de: "Auch diese Gruppe ist umzingelt, aber sie hat zwei Augen. Um sie zu schlagen, müsstest du beide füllen.",
  },
  prompt: { en: "Try to play in each of the eyes.", de: "Versuche, in jedes der beiden Augen zu setzen." },
  praise: {
    en: "Both are suicide, because White always keeps the other eye. A group with two eyes can never be captured: it is *alive*.",
    de: "Beides ist Selbstmord, denn Weiß bleibt immer das andere Auge. Eine Gruppe mit zwei Augen kann nie geschlagen werden: Sie *lebt*.",
  },
  advice: {
    en: "Out there you take no liberty from White. Its only liberties are the two points inside.",
    de: "Dort draußen nimmst du Weiß keine Freiheit. Die einzigen beiden liegen innen.",
  },
});

const live = eyeTask({
  game: gameAt(`
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    O O O O O O O
    O X X X X X O
    O X . . . X O`),
  target: "B1",
  space: ["C1", "D1", "E1"],
  about: {
    en: "Now you are the one surrounded. Three empty points in a row are still only one eye, but you can divide them.",
    de: "Jetzt bist du umzingelt. Drei freie Punkte in einer Reihe sind erst ein einziges Auge, aber du kannst sie teilen.",
  },
  prompt: { en: "Make two eyes.", de: "Mach zwei Augen." },
  praise: {
    en: "An eye on the left and an eye on the right. Your group is safe for good, as long as you do not fill one yourself.",
    de: "Ein Auge links, ein Auge rechts. Deine Gruppe ist für immer sicher, solange du keines selbst zusetzt.",
  },
  advice: {
    en: "White has taken the middle. Even if you capture that stone, you get only one eye. Which point splits the space in two?",
    de: "Weiß hat die Mitte besetzt. Selbst wenn du diesen Stein schlägst, bekommst du nur ein Auge. Welcher Punkt teilt den Raum in zwei?",
  },
});

const kill = eyeTask({
  game: gameAt(`
    . . . . . . .
    . . . . . . .
    . . . . . . .
    X X X . . . .
    O O X X . . .
    . O O X . . .
    . . O X . . .`),
  target: "C1",
  space: ["A1", "A2", "B1"],
  about: {
    en: "White needs one more move to make two eyes. But it is your turn, and the best point for White is the best point for you.",
    de: "Weiß fehlt noch ein Zug zu zwei Augen. Aber du bist dran, und der beste Punkt für Weiß ist auch der beste für dich.",
  },
  prompt: { en: "Stop White from making two eyes.", de: "Verhindere, dass Weiß zwei Augen bekommt." },
  praise: {
    en: "White can never get two eyes now, not even by capturing your stone. The group is *dead*: sooner or later you could capture it.",
    de: "Weiß bekommt nie mehr zwei Augen, auch nicht durch Schlagen deines Steins. Die Gruppe ist *tot*: Früher oder später könntest du sie schlagen.",
  },
  advice: {
    en: "White has taken the corner point and lives with two eyes. Get there first.",
    de: "Weiß hat den Eckpunkt besetzt und lebt mit zwei Augen. Sei zuerst dort.",
  },
});

export const twoEyes: Lesson = {
  title: { en: "Two eyes", de: "Zwei Augen" },
  tasks: [{ ...oneEye, marked: [] }, twoEyesLive, live, kill],
};
