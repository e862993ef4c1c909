import type { Chapter } from "../chapter.js";

export const computer: Chapter = {
  id: "computer",
  title: { en: "The computer, and two at one device", de: "Computer und Spiel zu zweit" },
  blocks: [
    {
      en: "[The computer](/play) has four levels: Beginner, Easy, Medium and Strong. Choose any board, colour and handicap; there is no clock and no rating. It thinks on your own device, Strong for about 3, 5 or 8 seconds a move by the size of the board, and it tells you why when it passes or resigns. *Undo* takes back your move together with its reply. Your device remembers your wins and losses at each level.",
      de: "[Der Computer](/play) hat vier Stufen: Anfänger, Leicht, Mittel und Stark. Brett, Farbe und Vorgabe wählst du frei; es gibt keine Uhr und keine Wertung. Er rechnet auf deinem Gerät, Stark je nach Brett etwa 3, 5 oder 8 Sekunden pro Zug, und wenn er passt oder aufgibt, sagt er dir, warum. *Zug zurück* nimmt deinen Zug samt seiner Antwort zurück. Dein Gerät merkt sich Siege und Niederlagen für jede Stufe.",
    },
    {
      en: "[Two people](/play/together) can also play at one device. Either kind of game survives a reload, and works offline once you have opened the site.",
      de: "Ihr könnt auch [zu zweit an einem Gerät](/play/together) spielen. Beide Arten von Partien überstehen das Neuladen und laufen auch offline, sobald du die Seite einmal geöffnet hast.",
    },
  ],
};

export const review: Chapter = {
  id: "review",
  title: { en: "Estimate, review and SGF", de: "Schätzung, Nachbetrachtung und SGF" },
  blocks: [
    {
      en: "*Show territory* puts a square on each point for its likely owner, the larger the surer, and estimates the score and your chance of winning.",
      de: "*Gebiet zeigen* setzt auf jeden Punkt ein Quadrat in der Farbe, der er wahrscheinlich gehört, je sicherer, desto größer, und schätzt Spielstand und Gewinnchance.",
    },
    {
      en: "After any game, the [review](/review) draws the chance of winning move by move and names the three moves that cost the most, each with a better one. You can try moves of your own there. In a one-sided game, the score view shows the mistakes more clearly.",
      de: "Nach jeder Partie zeichnet die [Nachbetrachtung](/review) die Gewinnchance Zug für Zug und nennt die drei teuersten Züge, jeweils mit einem besseren. Dort kannst du auch eigene Züge ausprobieren. In einseitigen Partien zeigt die Punkteansicht die Fehler deutlicher.",
    },
    {
      en: "[My games](/games) keeps your finished games, statistics and achievements. Games download as *SGF*, the format that other Go programs open, and you can drop any SGF file into the review. In a result, B+3.5 means that Black won by 3.5 points, W+R that White won by resignation, and B+T that Black won on time.",
      de: "[Meine Partien](/games) sammelt deine beendeten Partien, Statistiken und Erfolge. Partien lädst du als *SGF* herunter, das Format, das auch andere Go-Programme öffnen, und jede SGF-Datei kannst du in die Nachbetrachtung ziehen. Im Ergebnis heißt B+3.5, dass Schwarz (Black) mit 3,5 Punkten gewonnen hat, W+R, dass Weiß durch Aufgabe gewann, und B+T, dass Schwarz auf Zeit gewann.",
    },
  ],
};

export const puzzles: Chapter = {
  id: "puzzles",
  title: { en: "Puzzles", de: "Rätsel" },
  blocks: [
    {
      en: "The [puzzles](/puzzles), in five levels, ask you to kill or to save the marked group, playing inside the highlighted region. Every move that works is accepted, and a wrong one is refuted on the board. Seki counts as life. A move that only gets a ko is not enough.",
      de: "In den [Rätseln](/puzzles), in fünf Stufen, sollst du die markierte Gruppe töten oder retten und setzt dazu im hervorgehobenen Bereich. Jeder Zug, der funktioniert, gilt; ein falscher wird auf dem Brett widerlegt. Seki zählt als Leben. Ein Zug, der nur ein Ko erreicht, genügt nicht.",
    },
    {
      en: "The [puzzle of the day](/puzzles/daily) is the same for everyone: easy on Monday, harder toward Sunday. Solve it on consecutive days, by your own calendar, to build a *streak*. Once you have had the solution shown, a puzzle does not count as solved. Your progress stays on your device and, with an account, follows you to others.",
      de: "Das [Rätsel des Tages](/puzzles/daily) ist für alle dasselbe: montags leicht, zum Sonntag hin schwerer. Löst du es an aufeinanderfolgenden Tagen deines Kalenders, wächst deine *Serie*. Hast du dir die Lösung zeigen lassen, gilt ein Rätsel nicht als gelöst. Dein Fortschritt bleibt auf deinem Gerät und folgt dir mit einem Konto auf andere.",
    },
  ],
};

export const controls: Chapter = {
  id: "controls",
  title: { en: "Touch, keyboard and view", de: "Bedienung und Ansicht" },
  blocks: [
    {
      en: "On 9×9 one tap places a stone. On the larger boards a touch shows a loupe and a preview, which you can drag; a second tap places it. The arrows and the list of moves step through a game, also while it runs.",
      de: "Auf 9×9 setzt ein Tippen den Stein. Auf den größeren Brettern erscheinen erst eine Lupe und eine Vorschau, die du verschieben kannst; ein zweites Tippen setzt. Mit den Pfeilen und der Zugliste blätterst du durch eine Partie, auch während sie läuft.",
    },
    {
      terms: [
        [
          { en: "Arrow keys", de: "Pfeiltasten" },
          {
            en: "Move over the board once you have reached it with Tab. Elsewhere, left and right step through the game.",
            de: "Bewegen dich über das Brett, wenn du es mit Tab erreicht hast. Sonst blättern links und rechts durch die Partie.",
          },
        ],
        [
          { en: "D4 and so on", de: "D4 und so weiter" },
          {
            en: "Type a point's name to jump to it.",
            de: "Tippe den Namen eines Punkts ein, um dorthin zu springen.",
          },
        ],
        [
          { en: "Enter or Space", de: "Enter oder Leertaste" },
          {
            en: "Plays there, or flips a group when marking.",
            de: "Setzt dort oder schaltet beim Markieren eine Gruppe um.",
          },
        ],
        ["?", { en: "Tells the liberties of the chain there.", de: "Nennt die Freiheiten der Kette dort." }],
      ],
    },
    {
      en: "Screen readers hear every move, capture and atari. Under *View* you choose the teahouse or the moon garden, coordinates, background sound and music; nothing sounds until you ask for it. Boards, puzzles, lessons and live games also [go on your own pages](/share).",
      de: "Screenreader sagen jeden Zug, jedes Schlagen und jedes Atari an. Unter *Ansicht* wählst du Teehaus oder Mondgarten, Koordinaten, Hintergrundgeräusche und Musik; zu hören ist erst etwas, wenn du es einschaltest. Bretter, Rätsel, Lektionen und laufende Partien lassen sich auch [in eigene Seiten einbetten](/share).",
    },
  ],
};
