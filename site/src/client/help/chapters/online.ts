import type { Chapter } from "../chapter.js";

export const online: Chapter = {
  id: "online",
  title: { en: "Playing online", de: "Online spielen" },
  blocks: [
    {
      en: "In the [lobby](/lobby), choose a name to send a challenge, or let *Quick game* find someone of your strength; it looks more widely the longer you wait. You can also invite a friend with a link, challenge someone who is away to a correspondence game, or watch a running game.",
      de: "Im [Wartesaal](/lobby) wählst du einen Namen, um jemanden herauszufordern, oder lässt dir mit *Schnelle Partie* einen ähnlich starken Gegner suchen; je länger du wartest, desto weiter wird gesucht. Du kannst auch Freunde mit einem Link einladen, Abwesende zu einer Fernpartie herausfordern oder bei laufenden Partien zusehen.",
    },
    {
      en: "Then you agree on time, board, komi, handicap, colours and kind. Either of you can change something; the change is highlighted, and the game starts only when both have accepted the same terms and, unless it is by correspondence, are both there. Colours go by lot, or the weaker player takes Black.",
      de: "Dann einigt ihr euch auf Zeit, Brett, Komi, Vorgabe, Farben und Art. Jeder kann etwas ändern; die Änderung wird hervorgehoben, und die Partie beginnt erst, wenn beide dieselben Bedingungen angenommen haben und, außer bei Fernpartien, anwesend sind. Die Farben werden ausgelost, oder wer schwächer ist, nimmt Schwarz.",
    },
    {
      terms: [
        [
          { en: "Rated", de: "Gewertet" },
          {
            en: "Moves points and Elo, and may have a stake in Taler. There is no undo, and Show territory shows only what is already completely enclosed. Spectators get no estimate either.",
            de: "Zählt für Punkte und Elo und kann einen Einsatz in Talern haben. Züge lassen sich nicht zurücknehmen, und „Gebiet zeigen“ zeigt nur, was schon ganz umschlossen ist. Auch Zuschauer bekommen keine Schätzung.",
          },
        ],
        [
          { en: "Friendly", de: "Freundschaft" },
          {
            en: "Nothing is at stake. You may take back your last move if your opponent agrees; that gains no time. A game with a handicap is always friendly.",
            de: "Es steht nichts auf dem Spiel. Du darfst deinen letzten Zug zurücknehmen, wenn dein Gegner zustimmt; Zeit gewinnst du dadurch nicht. Partien mit Vorgabe sind immer Freundschaftspartien.",
          },
        ],
      ],
    },
    {
      en: "*Offer abort* ends a game without a result if both agree, and stakes go back. Offers to undo or abort lapse with the next move. Each game has a chat; you see what the spectators wrote once it is over, and can then offer a rematch.",
      de: "*Abbruch anbieten* beendet eine Partie ohne Ergebnis, wenn beide zustimmen; Einsätze gehen zurück. Bitten um Zurücknahme oder Abbruch verfallen mit dem nächsten Zug. Jede Partie hat einen Chat; was die Zuschauer schreiben, siehst du nach dem Ende, und dann kannst du auch eine Revanche anbieten.",
    },
    {
      en: "You play at once as a guest. Under [Account](/account) you can secure the same account with a name and a password, export its data or delete it. If someone bothers you, mute or block them.",
      de: "Du spielst sofort als Gast. Unter [Konto](/account) kannst du dasselbe Konto mit Name und Passwort sichern, seine Daten exportieren oder es löschen. Wer dich stört, den kannst du stummschalten oder blockieren.",
    },
  ],
};

export const clocks: Chapter = {
  id: "clocks",
  title: { en: "Clocks and leaving", de: "Uhren und Verlassen" },
  blocks: [
    {
      terms: [
        [
          "5+3, 10+5, 20+10, 30+15",
          {
            en: "The minutes that each player has, plus the seconds added for every move. Running out of time loses. Up to half a second of network delay per move is not charged.",
            de: "Die Minuten für jede Seite, dazu die Sekunden, die es für jeden Zug gibt. Wem die Zeit ausgeht, der verliert. Bis zu einer halben Sekunde Netzverzögerung pro Zug wird nicht angerechnet.",
          },
        ],
        [
          { en: "No clock", de: "Ohne Uhr" },
          {
            en: "Only ten minutes without a move loses.",
            de: "Nur wer zehn Minuten lang nicht zieht, verliert.",
          },
        ],
        [
          { en: "Correspondence", de: "Fernpartie" },
          {
            en: "1, 3 or 7 days for each move; only letting that pass loses. You can try moves out in private, and you confirm yours before it is sent. Several such games can run beside one live game.",
            de: "1, 3 oder 7 Tage für jeden Zug; nur wer diese Frist verstreichen lässt, verliert. Du kannst Züge für dich ausprobieren und bestätigst deinen, bevor er gesendet wird. Neben einer Live-Partie können mehrere Fernpartien laufen.",
          },
        ],
      ],
    },
    {
      en: "*Your turn* lists the correspondence games that wait for your move or your Count. The tab's title shows them too, and notifications do if you ask for them.",
      de: "*Du bist dran* listet die Fernpartien, die auf deinen Zug oder dein Zählen warten. Auch der Titel des Tabs zeigt sie an, und auf Wunsch bekommst du Benachrichtigungen.",
    },
    {
      en: "Reloading, a second tab or a short loss of connection costs you nothing but the time on your clock. *Leaving* loses the game: that is the Leave button, or two minutes disconnected on your own turn in a game with a clock, but never during marking. Another page of the site counts as disconnected, so you are asked before you go there. Time during which the site is down is charged to nobody.",
      de: "Neu laden, ein zweiter Tab oder ein kurzer Verbindungsabbruch kosten dich nichts außer der Zeit auf deiner Uhr. Wer die Partie *verlässt*, verliert sie: durch den Knopf „Verlassen“ oder, in Partien mit Uhr, durch zwei Minuten ohne Verbindung am eigenen Zug, nie aber beim Markieren. Eine andere Seite von Hinoki gilt als getrennt; deshalb wirst du vorher gefragt. Zeit, in der die Seite ausfällt, wird niemandem angerechnet.",
    },
  ],
};

export const rating: Chapter = {
  id: "rating",
  title: { en: "Points, Elo and Taler", de: "Punkte, Elo und Taler" },
  blocks: [
    {
      terms: [
        [
          { en: "Points", de: "Punkte" },
          {
            en: "A rated win gives 10, and a rated loss takes 10.",
            de: "Ein gewerteter Sieg bringt 10, eine gewertete Niederlage kostet 10.",
          },
        ],
        [
          "Elo",
          {
            en: "Measures strength: beating a stronger player gains more than beating a weaker one, up to 24 a game. You start at 1000, or say before your first rated game how strong you are, up to 3 dan.",
            de: "Misst die Spielstärke: Ein Sieg gegen Stärkere bringt mehr als einer gegen Schwächere, bis zu 24 pro Partie. Du beginnst bei 1000 oder gibst vor deiner ersten gewerteten Partie an, wie stark du bist, bis 3 Dan.",
          },
        ],
        [
          { en: "Rank", de: "Rang" },
          {
            en: "Runs from 30 kyu up to 1 kyu, and on from 1 dan to 9 dan. One rank is 100 Elo: 1950 to 2049 is 1 kyu, and 2050 to 2149 is 1 dan. For your first ten rated games the rank has a “?”, Elo moves by up to 80, and you are not yet on the [leaderboard](/leaderboard).",
            de: "Steigt von 30 Kyu bis 1 Kyu und weiter von 1 Dan bis 9 Dan. Ein Rang entspricht 100 Elo: 1950 bis 2049 ist 1 Kyu, 2050 bis 2149 ist 1 Dan. In deinen ersten zehn gewerteten Partien trägt der Rang ein „?“, die Elo ändert sich um bis zu 80, und du stehst noch nicht in der [Rangliste](/leaderboard).",
          },
        ],
        [
          "Taler",
          {
            en: "Play money, 1000 to start. Both stakes are held when a game begins, and the winner takes the whole pot. You cannot stake more than you have.",
            de: "Spielgeld, zu Beginn 1000. Beide Einsätze werden beim Start der Partie hinterlegt, und wer gewinnt, bekommt den ganzen Topf. Mehr, als du hast, kannst du nicht setzen.",
          },
        ],
        [
          { en: "Achievements", de: "Erfolge" },
          {
            en: "For beating Strong in an even game on each board, a win with handicap, seven daily puzzles in a row, and more. A win in which you used Undo earns none.",
            de: "Für einen Sieg gegen Stark ohne Vorgabe auf jedem Brett, einen Sieg mit Vorgabe, sieben Tagesrätsel in Folge und mehr. Ein Sieg mit zurückgenommenen Zügen bringt keinen.",
          },
        ],
      ],
    },
    {
      en: "A rated game counts from 20 moves on 9×9, 40 on 13×13 and 60 on 19×19, or from three minutes of play. The moves of both sides count, passes too. A game that ends sooner keeps its winner, but moves no points, Elo or Taler.",
      de: "Eine gewertete Partie zählt ab 20 Zügen auf 9×9, 40 auf 13×13 und 60 auf 19×19 oder ab drei Minuten Spielzeit. Gezählt werden die Züge beider Seiten, auch das Passen. Endet eine Partie früher, hat sie zwar einen Sieger, doch Punkte, Elo und Taler bleiben, wie sie sind.",
    },
  ],
};
