import { Game } from "@hinoki-go/rules";
import { drawn, marked, type Chapter } from "../chapter.js";

export const board: Chapter = {
  id: "board",
  title: { en: "The board and the moves", de: "Brett und Züge" },
  blocks: [
    {
      en: "Black and White take turns placing a stone on an empty *point*, where two lines meet. Black begins. Stones never move, but they can be captured. Whoever holds more of the board at the end wins. Boards have 9×9, 13×13 or 19×19 lines; the smallest is best for learning.",
      de: "Schwarz und Weiß setzen abwechselnd einen Stein auf einen freien *Punkt*, also dorthin, wo sich zwei Linien treffen. Schwarz beginnt. Steine werden nie gezogen, können aber geschlagen werden. Wer am Ende mehr vom Brett besitzt, gewinnt. Die Bretter haben 9×9, 13×13 oder 19×19 Linien; zum Lernen eignet sich das kleinste am besten.",
    },
    {
      en: "A point is named by its column and row. Columns are lettered from the left, A to T without I; rows are counted from the bottom. So A1 is the lower left corner.",
      de: "Ein Punkt heißt nach seiner Spalte und Reihe. Die Spalten tragen von links die Buchstaben A bis T, ohne I; die Reihen werden von unten gezählt. A1 ist also die linke untere Ecke.",
    },
    {
      figures: [
        {
          game: Game.start({ size: 9 }).play("C3").play("G6"),
          coordinates: true,
          caption: {
            en: "Black has played C3 and White G6. A dot shows the last move.",
            de: "Schwarz hat C3 gespielt, Weiß G6. Ein Tupfen zeigt den letzten Zug.",
          },
        },
      ],
    },
  ],
};

const atari = drawn(`
  . . . . .
  . X X . .
  X O O X .
  . X . . .
  . . . . .`);

export const capturing: Chapter = {
  id: "capturing",
  title: { en: "Liberties and capturing", de: "Freiheiten und Schlagen" },
  blocks: [
    {
      en: "Stones of one colour that are joined along the lines form a *chain*. The empty points next to a chain are its *liberties*; diagonals do not count. A chain with one liberty is in *atari*. When its last liberty is filled, it is captured and goes into the lid of the capturer's bowl, which shows how many stones it holds.",
      de: "Steine einer Farbe, die entlang der Linien verbunden sind, bilden eine *Kette*. Die freien Punkte neben einer Kette sind ihre *Freiheiten*; schräg zählt nicht. Eine Kette mit nur einer Freiheit steht im *Atari*. Wird die letzte besetzt, ist sie geschlagen und wandert in den Deckel dessen, der geschlagen hat. Der Deckel zeigt, wie viele Steine er enthält.",
    },
    {
      figures: [
        {
          game: drawn(`
            . . . . .
            . . . . .
            . X X . .
            . . . . .
            . . . . .`),
          marks: marked("circle", "A3 B4 C4 D3 C2 B2"),
          caption: {
            en: "A chain of two stones and its six liberties.",
            de: "Eine Kette aus zwei Steinen und ihre sechs Freiheiten.",
          },
        },
        {
          game: atari,
          marks: marked("circle", "C2"),
          caption: { en: "Two white stones in atari.", de: "Zwei weiße Steine im Atari." },
        },
        {
          game: atari.play("C2"),
          caption: {
            en: "Black fills the last liberty and captures them.",
            de: "Schwarz besetzt die letzte Freiheit und schlägt sie.",
          },
        },
      ],
    },
  ],
};

const corners = drawn(`
  . O X . .
  O O X . .
  X X . . .
  . . . O O
  . . . O .`);

const koShape = drawn(`
  . . . . .
  . X O . .
  X O . O .
  . X O . .
  . . . . .`);

export const forbidden: Chapter = {
  id: "forbidden",
  title: { en: "Suicide and ko", de: "Selbstmord und Ko" },
  blocks: [
    {
      en: "*Suicide* is forbidden: you may not play so that your own stone or chain is left without a liberty. A move that captures is never suicide, because the captured stones come off first.",
      de: "*Selbstmord* ist verboten: Du darfst nicht so setzen, dass dein eigener Stein oder deine Kette ohne Freiheit bleibt. Ein Zug, der schlägt, ist nie Selbstmord, denn zuerst kommen die geschlagenen Steine vom Brett.",
    },
    {
      figures: [
        {
          game: corners,
          marks: [...marked("circle", "A5"), ...marked("cross", "E1")],
          caption: {
            en: "Black may not play on the cross, but may on the circle.",
            de: "Auf das Kreuz darf Schwarz nicht setzen, auf den Kreis schon.",
          },
        },
        {
          game: corners.play("A5"),
          caption: { en: "That move captures three stones.", de: "Dieser Zug schlägt drei Steine." },
        },
      ],
    },
    {
      en: "*No move may bring back an earlier position* of the whole board, whoever was to move then (positional superko). Mostly this concerns a *ko*, where two single stones could capture each other for ever: you have to play elsewhere before you take back. Every point that the rule bars carries a small square, in rare longer cycles too. Passing is always allowed.",
      de: "*Kein Zug darf eine frühere Stellung des ganzen Bretts wiederholen*, egal, wer damals am Zug war (positionelles Superko). Meist betrifft das ein *Ko*, in dem zwei einzelne Steine einander endlos schlagen könnten: Du musst woanders setzen, bevor du zurückschlägst. Jeder Punkt, den die Regel sperrt, trägt ein kleines Quadrat, auch bei den seltenen längeren Zyklen. Passen ist immer erlaubt.",
    },
    {
      figures: [
        {
          game: koShape,
          marks: marked("circle", "C3"),
          caption: { en: "Black can capture on the circle.", de: "Schwarz kann auf dem Kreis schlagen." },
        },
        {
          game: koShape.play("C3"),
          caption: {
            en: "White may not take back at once on the square.",
            de: "Weiß darf auf dem Quadrat nicht sofort zurückschlagen.",
          },
        },
      ],
    },
    {
      en: "If a move is refused, the board says why: the point is occupied, it would be suicide or ko, or it is not your turn.",
      de: "Wird ein Zug abgelehnt, sagt das Brett, warum: Der Punkt ist besetzt, es wäre Selbstmord oder Ko, oder du bist nicht dran.",
    },
  ],
};

export const life: Chapter = {
  id: "life",
  title: { en: "Life and death", de: "Leben und Tod" },
  blocks: [
    {
      en: "An *eye* is an empty space that a group encloses. A group with two eyes is *alive*: the opponent could only fill one at a time, and that would be suicide. A group that can neither make two eyes nor escape is *dead*. In a *seki*, two groups share liberties that neither side dares to fill; both count as alive.",
      de: "Ein *Auge* ist ein freier Raum, den eine Gruppe umschließt. Eine Gruppe mit zwei Augen *lebt*: Der Gegner könnte immer nur eines füllen, und das wäre Selbstmord. Eine Gruppe, die weder zwei Augen bekommen noch entkommen kann, ist *tot*. In einem *Seki* teilen sich zwei Gruppen Freiheiten, die keine Seite zu füllen wagt; beide gelten als lebendig.",
    },
    {
      figures: [
        {
          game: drawn(`
            . . . . . .
            . . . . . .
            . . . . . .
            X X X X X .
            O O O O X .
            . O . O X .`),
          marks: marked("circle", "A1 C1"),
          caption: { en: "Two eyes: White is alive.", de: "Zwei Augen: Weiß lebt." },
        },
        {
          game: drawn(`
            . . . . . .
            . . . . . .
            . . . . . .
            X X X X . .
            O O O X X .
            . O . O X .`),
          marks: [...marked("circle", "A1"), ...marked("cross", "C1")],
          caption: {
            en: "The cross is a false eye: Black can capture there. White is dead.",
            de: "Das Kreuz ist ein falsches Auge: Schwarz kann dort schlagen. Weiß ist tot.",
          },
        },
        {
          game: drawn(`
            . . X O . .
            . . X O . .
            . . X O . .
            X X X O O O
            O O O X X X
            . O . X . X`),
          marks: marked("cross", "C1"),
          caption: {
            en: "Seki: whoever plays on the cross is captured.",
            de: "Seki: Wer auf das Kreuz setzt, wird geschlagen.",
          },
        },
      ],
    },
  ],
};
