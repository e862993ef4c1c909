import type { SiteCatalogue } from "../en/index.js";

export const help: SiteCatalogue["help"] = {
  title: "Regeln und Hilfe",
  contents: "Inhalt",
  lead: "So wird Go gespielt, und so läuft es hier. Du hast noch nie gespielt? [Die sieben Lektionen](/learn) sind der leichtere Einstieg.",
  inFigures: { black: "Schwarz", white: "Weiß", marked: "Markiert" },
  sections: [
    {
      title: "Das Spiel",
      chapters: [
        {
          id: "board",
          title: "Brett und Züge",
          blocks: [
            "Schwarz und Weiß setzen abwechselnd einen Stein auf einen freien *Punkt*, also dorthin, wo sich zwei Linien treffen. Schwarz beginnt. Steine werden nie gezogen, können aber geschlagen werden. Wer am Ende mehr vom Brett besitzt, gewinnt. Die Bretter haben 9×9, 13×13 oder 19×19 Linien; zum Lernen eignet sich das kleinste am besten.",
            "Ein Punkt heißt nach seiner Spalte und Reihe. Die Spalten tragen von links die Buchstaben A bis T, ohne I; die Reihen werden von unten gezählt. A1 ist also die linke untere Ecke.",
            {
              figures: { coordinates: "Schwarz hat C3 gespielt, Weiß G6. Ein Tupfen zeigt den letzten Zug." },
            },
          ],
        },
        {
          id: "capturing",
          title: "Freiheiten und Schlagen",
          blocks: [
            "Steine einer Farbe, die entlang der Linien verbunden sind, bilden eine *Kette*. Die freien Punkte neben einer Kette sind ihre *Freiheiten*; schräg zählt nicht. Eine Kette mit nur einer Freiheit steht im *Atari*. Wird die letzte besetzt, ist sie geschlagen und wandert in den Deckel dessen, der geschlagen hat. Der Deckel zeigt, wie viele Steine er enthält.",
            {
              figures: {
                liberties: "Eine Kette aus zwei Steinen und ihre sechs Freiheiten.",
                atari: "Zwei weiße Steine im Atari.",
                captured: "Schwarz besetzt die letzte Freiheit und schlägt sie.",
              },
            },
          ],
        },
        {
          id: "forbidden",
          title: "Selbstmord und Ko",
          blocks: [
            "*Selbstmord* ist verboten: Du darfst nicht so setzen, dass dein eigener Stein oder deine Kette ohne Freiheit bleibt. Ein Zug, der schlägt, ist nie Selbstmord, denn zuerst kommen die geschlagenen Steine vom Brett.",
            {
              figures: {
                suicide: "Auf das Kreuz darf Schwarz nicht setzen, auf den Kreis schon.",
                capturingSuicide: "Dieser Zug schlägt drei Steine.",
              },
            },
            "*Kein Zug darf eine frühere Stellung des ganzen Bretts wiederholen*, egal, wer damals am Zug war (positionelles Superko). Meist betrifft das ein *Ko*, in dem zwei einzelne Steine einander endlos schlagen könnten: Du musst woanders setzen, bevor du zurückschlägst. Jeder Punkt, den die Regel sperrt, trägt ein kleines Quadrat, auch bei den seltenen längeren Zyklen. Passen ist immer erlaubt.",
            {
              figures: {
                ko: "Schwarz kann auf dem Kreis schlagen.",
                koBarred: "Weiß darf auf dem Quadrat nicht sofort zurückschlagen.",
              },
            },
            "Wird ein Zug abgelehnt, sagt das Brett, warum: Der Punkt ist besetzt, es wäre Selbstmord oder Ko, oder du bist nicht dran.",
          ],
        },
        {
          id: "life",
          title: "Leben und Tod",
          blocks: [
            "Ein *Auge* ist ein freier Raum, den eine Gruppe umschließt. Eine Gruppe mit zwei Augen *lebt*: Der Gegner könnte immer nur eines füllen, und das wäre Selbstmord. Eine Gruppe, die weder zwei Augen bekommen noch entkommen kann, ist *tot*. In einem *Seki* teilen sich zwei Gruppen Freiheiten, die keine Seite zu füllen wagt; beide gelten als lebendig.",
            {
              figures: {
                twoEyes: "Zwei Augen: Weiß lebt.",
                falseEye: "Das Kreuz ist ein falsches Auge: Schwarz kann dort schlagen. Weiß ist tot.",
                seki: "Seki: Wer auf das Kreuz setzt, wird geschlagen.",
              },
            },
          ],
        },
        {
          id: "counting",
          title: "Ende und Zählen",
          blocks: [
            "Du kannst jederzeit *passen* oder *aufgeben*. Passen beide nacheinander, endet das Spiel, und die Uhren halten an. Der Computer schlägt dann vor, welche Gruppen tot sind. Wähle eine Gruppe, um sie zwischen tot und lebendig umzuschalten; kleine Quadrate zeigen das Gebiet, das sich daraus ergibt. Drücken beide auf *Zählen*, wird diese Markierung gewertet.",
            "Hinoki zählt nach *Fläche*: Du bekommst einen Punkt für jeden deiner lebenden Steine und für jeden freien Punkt, den nur deine Steine umschließen. Geschlagene Steine bringen keine Extrapunkte. Weiß erhält dazu das *Komi*, meist 7,5, als Ausgleich dafür, dass Schwarz beginnt. Das Komi endet immer auf einen halben Punkt, deshalb gibt es kein Unentschieden.",
            {
              figures: {
                bothPassed: "Beide haben gepasst. Der einzelne weiße Stein kann nicht leben.",
                counted:
                  "Schwarz hat 12 Steine und 19 Gebietspunkte: 31. Weiß hat 8 und 10, dazu Komi: 25,5.",
              },
            },
            "Jedes Umschalten nimmt beide Bestätigungen zurück; du stimmst also nie einer Markierung zu, die du nicht gesehen hast. Eine Gruppe, die selbst dann nicht zu schlagen wäre, wenn ihr Besitzer nur noch passte, lässt sich nicht als tot markieren.",
          ],
        },
        {
          id: "disputes",
          title: "Wenn ihr uneins seid",
          blocks: [
            {
              list: [
                "*Spielt es aus.* Jeder darf auf *Weiterspielen* drücken, aber nur einmal pro Partie. Wer zuerst gepasst hat, ist am Zug, und frühere Stellungen dürfen weiterhin nicht wiederholt werden. Passt du danach, während noch Steine stehen, die du als tot markiert hattest, wirst du erst gefragt.",
                "*Online läuft eine Frist.* Beide Geräte schlagen tote Steine vor; antwortet eines nicht binnen 15 Sekunden, springt die Seite dafür ein. Die Steine, die beide für tot halten, sind die *Ersatzmarkierung*, und mit ihr beginnt das Markieren. Gibt es nach 3 Minuten (in Fernpartien nach der vereinbarten Frist) keine Einigung, wird sie gewertet, nicht das, was gerade zu sehen ist. Ihr seht beide die Frist und das Ergebnis, das dann gelten würde.",
                "*Keine Tricks in letzter Sekunde.* Wer in den letzten 20 Sekunden umschaltet, setzt die Frist auf 30 zurück, höchstens fünfmal.",
                "*Nach dem Weiterspielen kann streng gezählt werden.* Einigt ihr euch wieder nicht, lebt jeder Stein auf dem Brett. Schlage tote Steine also, bevor du passt. Das kostet nichts, denn deine Steine zählen genauso wie dein Gebiet.",
                "*Der Computer prüft deine Markierung.* Er widerspricht, wenn du eine seiner lebenden Gruppen als tot markierst oder eigene tote Steine stehen lässt. Dann spielst du weiter oder nimmst seinen Vorschlag an; nach dem Weiterspielen bleibt die Wahl zwischen seinem Vorschlag und der strengen Zählung.",
                "*Keine Partie dauert ewig.* Nach viermal so vielen Zügen, wie das Brett Punkte hat (324 auf 9×9), beginnt das Markieren, ohne Weiterspielen. Schlagen die beiden Geräte dann Verschiedenes vor, gilt ohne Einigung der Vorschlag der Seite.",
              ],
            },
          ],
        },
        {
          id: "handicap",
          title: "Vorgabe",
          blocks: [
            "Mit einer *Vorgabe* wird auch die Partie zwischen ungleich starken Gegnern spannend. Wer schwächer ist, nimmt Schwarz und beginnt mit 2 bis 9 Steinen auf den Sternpunkten, auf 9×9 mit höchstens 5. Weiß zieht zuerst, das Komi beträgt 0,5, und einen weiteren Ausgleich gibt es nicht. Auf 19×19 gleicht ein Stein etwa einen Rang aus; auf 13×13 drei und auf 9×9 sechs. Bei verschiedenen Rängen schlägt die Absprache einer Online-Partie die Vorgabe für das Brett vor, und *Ausgleichen* stellt sie ein. Weniger als zwei Steine Unterschied gleicht das Komi aus.",
            {
              figures: {
                handicapOf2: "Zwei Steine auf 9×9.",
                handicapOf5: "Fünf auf 13×13.",
                handicapOf9: "Neun auf 19×19.",
              },
            },
          ],
        },
      ],
    },
    {
      title: "Auf Hinoki",
      chapters: [
        {
          id: "computer",
          title: "Computer und Spiel zu zweit",
          blocks: [
            "[Der Computer](/play) hat vier Stufen: Anfänger, Leicht, Mittel und Stark. Bei jeder steht, welchem Rang sie etwa entspricht, und statt einer Stufe kannst du einen Rang wählen. Nach deinen Partien ohne Vorgabe wird der nächste vorgeschlagen: ein stärkerer nach einem Sieg ohne Zugrücknahme, ein schwächerer nach einer Niederlage. Brett, Farbe und Vorgabe wählst du frei; es gibt keine Uhr und keine Wertung. Er rechnet auf deinem Gerät, Stark je nach Brett etwa 3, 5 oder 8 Sekunden pro Zug, und wenn er passt oder aufgibt, sagt er dir, warum. *Zug zurück* nimmt deinen Zug samt seiner Antwort zurück. Dein Gerät merkt sich Siege und Niederlagen für jede Stufe und jeden Rang.",
            "Ihr könnt auch [zu zweit an einem Gerät](/play/together) spielen, mit beliebigem Komi und auf Wunsch mit Uhr. Sie läuft ab dem ersten Zug und steht, solange die Partie nicht zu sehen ist. Beide Arten von Partien überstehen das Neuladen und laufen auch offline, sobald du die Seite einmal geöffnet hast.",
          ],
        },
        {
          id: "online",
          title: "Online spielen",
          blocks: [
            "Im [Wartesaal](/lobby) wählst du einen Namen, um jemanden herauszufordern, oder lässt dir mit *Schnelle Partie* einen ähnlich starken Gegner suchen; je länger du wartest, desto weiter wird gesucht, auch während du gegen den Computer spielst oder andere Seiten besuchst. Du kannst auch Freunde mit einem Link einladen, Abwesende zu einer Fernpartie herausfordern oder bei laufenden Partien zusehen.",
            "Ein *offenes Angebot* nennt deine Bedingungen und, wenn du willst, die Ränge, für die es gilt; die Vorgabe kann sich nach euren Rängen richten. Für eine Live-Partie steht es, solange du hier bist, und nimmt es jemand an, wirst du zur Absprache gerufen. Für eine Fernpartie wartet es zwei Wochen, auch wenn du weg bist, und die Partie beginnt dann sofort. Fünf Angebote kannst du zugleich machen.",
            "Sobald du ein Konto hast, auch als Gast, giltst du auf jeder Seite als anwesend, und eine Herausforderung erreicht dich auch beim Rätsel oder in einer Partie gegen den Computer. Diese Partie bleibt für später erhalten. Mit einem Programm bringt dich die Schnelle Partie nur auf Wunsch zusammen.",
            "Dann einigt ihr euch auf Zeit, Brett, Komi, Vorgabe, Farben und Art. Jeder kann etwas ändern; die Änderung wird hervorgehoben, und die Partie beginnt erst, wenn beide dieselben Bedingungen angenommen haben und, außer bei Fernpartien, anwesend sind. Die Farben werden ausgelost, oder wer schwächer ist, nimmt Schwarz.",
            {
              terms: [
                [
                  "Gewertet",
                  "Zählt für Punkte und Elo und kann einen Einsatz in Talern haben. Züge lassen sich nicht zurücknehmen, und „Gebiet zeigen“ zeigt nur, was schon ganz umschlossen ist. Auch Zuschauer bekommen keine Schätzung.",
                ],
                [
                  "Freundschaft",
                  "Es steht nichts auf dem Spiel. Du darfst deinen letzten Zug zurücknehmen, wenn dein Gegner zustimmt; Zeit gewinnst du dadurch nicht. Partien mit Vorgabe sind immer Freundschaftspartien.",
                ],
              ],
            },
            "*Abbruch anbieten* beendet eine Partie ohne Ergebnis, wenn beide zustimmen; Einsätze gehen zurück. Bitten um Zugrücknahme oder Abbruch verfallen mit dem nächsten Zug. Jede Partie hat einen Chat; was die Zuschauer schreiben, siehst du nach dem Ende, und dann kannst du auch eine Revanche anbieten.",
            "Ein Name, der auf *(bot)* endet, ist ein Programm, das der Betreiber der Seite zugelassen hat. Du forderst es heraus wie alle anderen. Es spielt nur Live-Freundschaftspartien, erlaubt Zugrücknahmen und schlägt andere Bedingungen vor, wenn ihm deine nicht passen. Die Schnelle Partie bringt dich nur auf Wunsch mit einem Programm zusammen.",
            "Du spielst sofort als Gast. Unter [Konto](/account) kannst du dasselbe Konto mit Name und Passwort sichern, seine Daten exportieren oder es löschen. Wer dich stört, den kannst du stummschalten oder blockieren.",
          ],
        },
        {
          id: "clocks",
          title: "Uhren und Verlassen",
          blocks: [
            {
              terms: [
                [
                  "5+3, 10+5, 20+10, 30+15",
                  "Die Minuten für jede Seite, dazu die Sekunden, die es für jeden Zug gibt. Wem die Zeit ausgeht, der verliert. Bis zu einer halben Sekunde Netzverzögerung pro Zug wird nicht angerechnet.",
                ],
                ["Andere", "Beliebige Minuten und Sekunden pro Zug, oder Byo-Yomi."],
                [
                  "Byo-Yomi",
                  "10+5×30 heißt 10 Minuten Grundzeit und danach 5 Perioden zu 30 Sekunden. Ziehst du innerhalb einer Periode, bekommst du sie ganz zurück. Lässt du sie ablaufen, ist sie verbraucht, und mit der letzten verlierst du. Die letzten zehn Sekunden jeder Periode werden hörbar gezählt, wenn der Ton an ist, und für Screenreader.",
                ],
                ["Ohne Uhr", "Nur wer zehn Minuten lang nicht zieht, verliert."],
                [
                  "Fernpartie",
                  "1, 3 oder 7 Tage für jeden Zug; nur wer diese Frist verstreichen lässt, verliert. Du kannst Züge für dich ausprobieren und bestätigst deinen, bevor er gesendet wird. Neben einer Live-Partie können mehrere Fernpartien laufen.",
                ],
              ],
            },
            "*Du bist dran* listet die Fernpartien, die auf deinen Zug oder dein Zählen warten. Auch der Titel des Tabs zeigt sie an, und auf Wunsch bekommst du Benachrichtigungen.",
            "Neu laden, ein zweiter Tab oder ein kurzer Verbindungsabbruch kosten dich nichts außer der Zeit auf deiner Uhr. Wer die Partie *verlässt*, verliert sie: durch den Knopf „Verlassen“ oder, in Partien mit Uhr, durch zwei Minuten ohne Verbindung am eigenen Zug, nie aber beim Markieren. Eine andere Seite von Hinoki gilt als getrennt; deshalb wirst du vorher gefragt. Zeit, in der die Seite ausfällt, wird niemandem angerechnet.",
          ],
        },
        {
          id: "rating",
          title: "Punkte, Elo und Taler",
          blocks: [
            {
              terms: [
                ["Punkte", "Ein gewerteter Sieg bringt 10, eine gewertete Niederlage kostet 10."],
                [
                  "Elo",
                  "Misst die Spielstärke: Ein Sieg gegen Stärkere bringt mehr als einer gegen Schwächere, bis zu 24 pro Partie. Du beginnst bei 1000 oder gibst vor deiner ersten gewerteten Partie an, wie stark du bist, bis 3 Dan.",
                ],
                [
                  "Rang",
                  "Steigt von 30 Kyu bis 1 Kyu und weiter von 1 Dan bis 9 Dan. Ein Rang entspricht 100 Elo: 1950 bis 2049 ist 1 Kyu, 2050 bis 2149 ist 1 Dan. In deinen ersten zehn gewerteten Partien trägt der Rang ein „?“, die Elo ändert sich um bis zu 80, und du stehst noch nicht in der [Rangliste](/leaderboard).",
                ],
                [
                  "Taler",
                  "Spielgeld, zu Beginn 1000. Beide Einsätze werden beim Start der Partie hinterlegt, und wer gewinnt, bekommt den ganzen Topf. Mehr, als du hast, kannst du nicht setzen.",
                ],
                [
                  "Erfolge",
                  "Für einen Sieg gegen Stark ohne Vorgabe auf jedem Brett, einen Sieg mit Vorgabe, sieben Rätsel des Tages in Folge und mehr. Ein Sieg mit zurückgenommenen Zügen bringt keinen.",
                ],
              ],
            },
            "Eine gewertete Partie zählt ab 20 Zügen auf 9×9, 40 auf 13×13 und 60 auf 19×19 oder ab drei Minuten Spielzeit. Gezählt werden die Züge beider Seiten, auch das Passen. Endet eine Partie früher, hat sie zwar einen Sieger, doch Punkte, Elo und Taler bleiben, wie sie sind.",
          ],
        },
        {
          id: "review",
          title: "Schätzung, Nachbetrachtung und SGF",
          blocks: [
            "*Gebiet zeigen* setzt auf jeden Punkt ein Quadrat in der Farbe, der er wahrscheinlich gehört, je sicherer, desto größer, und schätzt Punktestand und Gewinnchance.",
            "Nach jeder Partie zeichnet die [Nachbetrachtung](/review) die Gewinnchance Zug für Zug und nennt die drei teuersten Züge, jeweils mit einem besseren. In jeder Stellung zeigt sie die besten Züge und wie viele Punkte jeder verliert. Zeigst du auf einen, siehst du seine Folge. Du kannst eigene Züge ausprobieren, kommentieren und alles speichern, oder die Analyse ausschalten, um selbst nachzudenken. In einseitigen Partien zeigt die Punkteansicht die Fehler deutlicher.",
            "Nach einer eigenen Partie geht es um deine Züge, und du kannst Schwarz, Weiß oder beide wählen. Ein Fehler zeigt den besseren Zug und wie der gespielte bestraft wird, und nennt den Grund, wo er sich beweisen lässt. *Selbst finden* verbirgt den besseren Zug und lässt dich suchen; jeder etwa gleich gute Zug zählt. Aus jeder Stellung kannst du gegen den Computer weiterspielen. Eine fertige Nachbetrachtung bleibt auf diesem Gerät.",
            "[Meine Partien](/games) sammelt deine beendeten Partien, Statistiken und Erfolge. Partien lädst du als *SGF* herunter, das Format, das auch andere Go-Programme öffnen, und jede SGF-Datei kannst du in die Nachbetrachtung ziehen. Im Ergebnis heißt B+3.5, dass Schwarz (Black) mit 3,5 Punkten gewonnen hat, W+R, dass Weiß durch Aufgabe gewann, und B+T, dass Schwarz auf Zeit gewann.",
          ],
        },
        {
          id: "puzzles",
          title: "Rätsel",
          blocks: [
            "In den [Rätseln](/puzzles), in fünf Stufen, sollst du die markierte Gruppe töten oder retten und setzt dazu im hervorgehobenen Bereich. Jeder Zug, der funktioniert, gilt; ein falscher wird auf dem Brett widerlegt. Seki zählt als Leben. Ein Zug, der nur ein Ko erreicht, genügt nicht.",
            "Die [Fangrätsel](/puzzles?level=0) stehen zwischen den Lektionen und Stufe 1: Atari, Doppel-Atari, Treppe, Netz, Mausefalle und Wettlauf.",
            "Das [Training](/puzzles/training) gibt dir ein Rätsel nach dem anderen, nahe an deiner *Rätselwertung*, die sich mit jedem ersten Versuch ändert. Sie ist kein Rang und trägt ein Fragezeichen, solange sie unsicher ist. Ein misslungenes Rätsel kommt nach einem Tag gedreht oder gespiegelt wieder; löst du es, kommt es nach drei und dann nach sieben Tagen noch einmal. Ein Tipp nennt die Idee, ein zweiter die Gegend. Eine Lösung mit Tipp ändert die Wertung nicht, und die Lösung anzusehen zählt als Fehlversuch. Nach der Nachbetrachtung einer eigenen Partie kommen auch deine Fehler ins Training, bis du sie verwirfst.",
            "Das [Rätsel des Tages](/puzzles/daily) ist für alle dasselbe: montags leicht, zum Sonntag hin schwerer. Löst du es an aufeinanderfolgenden Tagen deines Kalenders, wächst deine *Serie*. Hast du dir die Lösung zeigen lassen, gilt ein Rätsel nicht als gelöst. Dein Fortschritt bleibt auf deinem Gerät und folgt dir mit einem Konto auf andere.",
          ],
        },
        {
          id: "controls",
          title: "Bedienung und Ansicht",
          blocks: [
            "Auf 9×9 setzt ein Tippen den Stein. Auf den größeren Brettern erscheinen erst eine Lupe und eine Vorschau, die du verschieben kannst; ein zweites Tippen setzt. Mit den Pfeilen und der Zugliste blätterst du durch eine Partie, auch während sie läuft.",
            {
              terms: [
                [
                  "Pfeiltasten",
                  "Bewegen dich über das Brett, wenn du es mit Tab erreicht hast. Sonst blättern links und rechts durch die Partie.",
                ],
                ["D4 und so weiter", "Tippe den Namen eines Punkts ein, um dorthin zu springen."],
                ["Enter oder Leertaste", "Setzt dort oder schaltet beim Markieren eine Gruppe um."],
                ["?", "Nennt die Freiheiten der Kette dort."],
              ],
            },
            "Screenreader sagen jeden Zug, jedes Schlagen und jedes Atari an. Unter *Ansicht* wählst du Teehaus oder Mondgarten, Koordinaten, Hintergrundgeräusche und Musik; zu hören ist erst etwas, wenn du es einschaltest. Bretter, Rätsel, Lektionen und laufende Partien lassen sich auch [in eigene Seiten einbetten](/share).",
          ],
        },
      ],
    },
  ],
};
