import { Game } from "@hinoki-go/rules";
import { drawn, type Chapter } from "../chapter.js";

const finished = drawn(`
  . . . . X O .
  O X . . X O .
  . X . X X O .
  . X . X O O .
  . . . X O . .
  . . X X O . .
  . . . X O . .`);

export const counting: Chapter = {
  id: "counting",
  title: { en: "Ending and counting", de: "Ende und Zählen" },
  blocks: [
    {
      en: "You can *pass* or *resign* at any time. Two passes in a row end the play, and the clocks stop. The computer then proposes which groups are dead. Choose a group to flip it between dead and alive; small squares show the territory that results. When both players press *Count*, that marking is scored.",
      de: "Du kannst jederzeit *passen* oder *aufgeben*. Passen beide nacheinander, endet das Spiel, und die Uhren halten an. Der Computer schlägt dann vor, welche Gruppen tot sind. Wähle eine Gruppe, um sie zwischen tot und lebendig umzuschalten; kleine Quadrate zeigen das Gebiet, das sich daraus ergibt. Drücken beide auf *Zählen*, wird diese Markierung gewertet.",
    },
    {
      en: "Hinoki counts by *area*: you get a point for each of your living stones, and for each empty point that only your stones surround. Captured stones give no extra points. White adds the *komi*, usually 7.5, to make up for Black's first move. Komi always ends in a half, so there are no draws.",
      de: "Hinoki zählt nach *Fläche*: Du bekommst einen Punkt für jeden deiner lebenden Steine und für jeden freien Punkt, den nur deine Steine umschließen. Geschlagene Steine bringen keine Extrapunkte. Weiß erhält dazu das *Komi*, meist 7,5, als Ausgleich für den ersten Zug von Schwarz. Das Komi endet immer auf einen halben Punkt, deshalb gibt es kein Unentschieden.",
    },
    {
      figures: [
        {
          game: finished,
          caption: {
            en: "Both have passed. The lone white stone cannot live.",
            de: "Beide haben gepasst. Der einzelne weiße Stein kann nicht leben.",
          },
        },
        {
          game: finished,
          dead: ["A6"],
          caption: {
            en: "Black has 12 stones and 19 points of territory: 31. White has 8 and 10, plus komi: 25.5.",
            de: "Schwarz hat 12 Steine und 19 Gebietspunkte: 31. Weiß hat 8 und 10, dazu Komi: 25,5.",
          },
        },
      ],
    },
    {
      en: "Every flip withdraws both confirmations, so you never agree to a marking that you have not seen. A group that could not be captured even if its owner only ever passed cannot be marked dead.",
      de: "Jedes Umschalten nimmt beide Bestätigungen zurück; du stimmst also nie einer Markierung zu, die du nicht gesehen hast. Eine Gruppe, die selbst dann nicht zu schlagen wäre, wenn ihr Besitzer nur noch passte, lässt sich nicht als tot markieren.",
    },
  ],
};

export const disputes: Chapter = {
  id: "disputes",
  title: { en: "If you disagree", de: "Wenn ihr uneins seid" },
  blocks: [
    {
      list: [
        {
          en: "*Play it out.* Either player may press *Resume*, but a game has only one Resume. Whoever passed first moves next, and earlier positions still may not be repeated. If you then pass while stones that you had marked dead still stand, you are asked first.",
          de: "*Spielt es aus.* Jeder darf auf *Weiterspielen* drücken, aber nur einmal pro Partie. Wer zuerst gepasst hat, ist am Zug, und frühere Stellungen dürfen weiterhin nicht wiederholt werden. Passt du danach, während noch Steine stehen, die du als tot markiert hattest, wirst du erst gefragt.",
        },
        {
          en: "*Online, a countdown runs.* Each player's device proposes dead stones; if one does not answer within 15 seconds, the site stands in for it. The stones that both call dead are the *fallback*, and marking starts from it. With no agreement after 3 minutes (in correspondence, after the agreed period), the fallback is scored, not what is on the screen. You both see the countdown and the result that it would give.",
          de: "*Online läuft eine Frist.* Beide Geräte schlagen tote Steine vor; antwortet eines nicht binnen 15 Sekunden, springt die Seite dafür ein. Die Steine, die beide für tot halten, sind die *Ersatzmarkierung*, und mit ihr beginnt das Markieren. Gibt es nach 3 Minuten (in Fernpartien nach der vereinbarten Frist) keine Einigung, wird sie gewertet, nicht das, was gerade zu sehen ist. Ihr seht beide die Frist und das Ergebnis, das dann gelten würde.",
        },
        {
          en: "*No last-second tricks.* A flip in the last 20 seconds puts the countdown back to 30, five times at most.",
          de: "*Keine Tricks in letzter Sekunde.* Wer in den letzten 20 Sekunden umschaltet, setzt die Frist auf 30 zurück, höchstens fünfmal.",
        },
        {
          en: "*After a Resume, the count can be strict.* If you again do not agree, every stone on the board lives. So capture the dead stones before you pass. It costs you nothing, as your stones count just like your territory.",
          de: "*Nach dem Weiterspielen kann streng gezählt werden.* Einigt ihr euch wieder nicht, lebt jeder Stein auf dem Brett. Schlage tote Steine also, bevor du passt. Das kostet nichts, denn deine Steine zählen genauso wie dein Gebiet.",
        },
        {
          en: "*The computer checks your marking.* It objects if you mark a living group of its own as dead, or leave dead stones of yours standing. You then resume or take its proposal; after a Resume, the choice is its proposal or the strict count.",
          de: "*Der Computer prüft deine Markierung.* Er widerspricht, wenn du eine seiner lebenden Gruppen als tot markierst oder eigene tote Steine stehen lässt. Dann spielst du weiter oder nimmst seinen Vorschlag an; nach dem Weiterspielen bleibt die Wahl zwischen seinem Vorschlag und der strengen Zählung.",
        },
        {
          en: "*No game lasts for ever.* After four times as many moves as the board has points (324 on 9×9), marking begins, with no Resume. If the two devices then propose different stones, the site's own proposal is the fallback.",
          de: "*Keine Partie dauert ewig.* Nach viermal so vielen Zügen, wie das Brett Punkte hat (324 auf 9×9), beginnt das Markieren, ohne Weiterspielen. Schlagen die beiden Geräte dann Verschiedenes vor, gilt ohne Einigung der Vorschlag der Seite.",
        },
      ],
    },
  ],
};

export const handicap: Chapter = {
  id: "handicap",
  title: { en: "Handicap", de: "Vorgabe" },
  blocks: [
    {
      en: "A *handicap* lets players of different strength have a close game. The weaker takes Black and starts with 2 to 9 stones on the star points, at most 5 on 9×9. White moves first, komi is 0.5, and White gets nothing else in return. On 19×19, one stone makes up for about one rank; on smaller boards it is worth much more.",
      de: "Mit einer *Vorgabe* wird auch die Partie zwischen ungleich starken Gegnern spannend. Wer schwächer ist, nimmt Schwarz und beginnt mit 2 bis 9 Steinen auf den Sternpunkten, auf 9×9 mit höchstens 5. Weiß zieht zuerst, das Komi beträgt 0,5, und einen weiteren Ausgleich gibt es nicht. Auf 19×19 gleicht ein Stein etwa einen Rang aus; auf kleineren Brettern ist er viel mehr wert.",
    },
    {
      figures: [
        {
          game: Game.start({ size: 9, handicap: 2 }),
          caption: { en: "Two stones on 9×9.", de: "Zwei Steine auf 9×9." },
        },
        {
          game: Game.start({ size: 13, handicap: 5 }),
          caption: { en: "Five on 13×13.", de: "Fünf auf 13×13." },
        },
        {
          game: Game.start({ size: 19, handicap: 9 }),
          caption: { en: "Nine on 19×19.", de: "Neun auf 19×19." },
        },
      ],
    },
  ],
};
