import type { TeacherText } from "../en/teacher.js";

export const text: TeacherText = {
  liberties: {
    title: "Freiheiten",
    yourTurn: "Weiß hat geantwortet. Du bist wieder dran.",
    firstStones: {
      about:
        "Beim Go setzen Schwarz und Weiß abwechselnd Steine auf die Schnittpunkte der Linien. Gezogen wird nicht. Wer mehr vom Brett umschließt, gewinnt.",
      prompt: "Du hast Schwarz. Setze zwei Steine, wohin du möchtest.",
      praise: "Mehr ist ein Zug nicht. Jeder Schnittpunkt heißt *Punkt*, auch am Rand und in den Ecken.",
    },
    inTheOpen: {
      about:
        "Ein Stein braucht Luft zum Atmen. Die freien Punkte direkt neben ihm, entlang der Linien, sind seine *Freiheiten*.",
      prompt: "Zeige auf dem Brett alle Freiheiten dieses Steins.",
      praise: "Vier Freiheiten: oben, unten, links und rechts. Schräg zählt nicht.",
    },
    atTheEdge: {
      about: "Am Rand hat ein Stein weniger Freiheiten. Und jeder weiße Stein neben ihm nimmt ihm eine weg.",
      prompt: "Welche Freiheiten bleiben dem schwarzen Stein?",
      praise: "Nur noch zwei. Am Rand geht Steinen schnell die Luft aus.",
    },
    capture: {
      about: "Nimmst du einem Stein die letzte Freiheit, ist er *geschlagen*: Er kommt vom Brett.",
      prompt: "Schlage den weißen Stein.",
      praise: "Geschlagen! Der Punkt, auf dem er lag, ist wieder frei.",
      advice:
        "Weiß war schneller und hat wieder Luft. Versuch es noch einmal und setze gleich auf den letzten freien Punkt neben dem weißen Stein.",
    },
    escape: {
      about:
        "Jetzt hat dein Stein nur noch eine Freiheit. Das nennt man *Atari*: Weiß droht, ihn im nächsten Zug zu schlagen.",
      prompt: "Rette deinen Stein.",
      praise:
        "Gerettet. Deine beiden Steine teilen sich jetzt drei Freiheiten. Warum, zeigt die nächste Lektion.",
      advice:
        "Weiß hat die letzte Freiheit genommen. Versuch es noch einmal und setze selbst einen zweiten Stein dorthin, dann atmen beide gemeinsam.",
    },
  },
  chains: {
    title: "Ketten",
    sharedLiberties: {
      about:
        "Steine einer Farbe, die entlang der Linien verbunden sind, bilden eine *Kette*. Sie teilen sich alle Freiheiten. Schräg sind sie nicht verbunden.",
      prompt: "Finde alle Freiheiten der Kette mit den Dreiecken.",
      praise: "Vier Freiheiten für beide zusammen. Der dritte schwarze Stein steht für sich.",
    },
    captureChain: {
      about:
        "Eine Kette steht und fällt als Ganzes. Verliert sie ihre letzte Freiheit, werden alle ihre Steine auf einmal geschlagen.",
      prompt: "Schlage die weiße Kette.",
      praise: "Drei Steine mit einem Zug!",
      advice:
        "Weiß hat gestreckt und steht nicht mehr im Atari. Versuch es noch einmal: Geh die Kette Stein für Stein ab und suche ihre einzige Freiheit.",
    },
    connect: {
      about:
        "Zwei deiner Steine stehen im Atari, aber Hilfe ist nah. *Verbindest* du zwei Ketten, wird daraus eine, mit den Freiheiten von beiden.",
      prompt: "Rette die markierten Steine.",
      praise: "Eine starke Kette aus fünf Steinen. Verbundene Steine sind schwer zu schlagen.",
      advice:
        "Weiß hat den Punkt zwischen deinen Ketten besetzt und damit beide Steine geschlagen. Dorthin gehört dein Stein.",
    },
    strikeBack: {
      about:
        "Manchmal hilft Weglaufen nicht. Dann sieh dir die Steine an, die dich umzingeln: Vielleicht steht einer von ihnen selbst im Atari.",
      prompt: "Rette die markierten Steine.",
      praise: "Gut gesehen. Wo der weiße Stein lag, hat deine Kette eine neue Freiheit.",
      advice:
        "Deiner Kette blieb nur eine Freiheit, und Weiß hat sie genommen. Versuch es noch einmal und zähle die Freiheiten des weißen Steins links neben ihr.",
    },
  },
  noSuicide: {
    title: "Kein Selbstmord",
    oneStone: {
      about:
        "Du darfst fast überall setzen. Nur nicht dorthin, wo dein Stein keine Freiheit hätte. Das wäre *Selbstmord*.",
      prompt: "Ein freier Punkt ist für dich verboten. Versuche, dort zu setzen.",
      praise:
        "Genau. Auf allen vier Seiten steht Weiß, also wird der Zug abgelehnt. In einer Partie wählst du dann einfach einen anderen.",
      advice:
        "Dort darfst du setzen: Dein Stein hätte eine Freiheit. Suche den Punkt, der ringsum von Weiß umgeben ist.",
    },
    wholeChain: {
      about: "Für Ketten gilt dasselbe: Du darfst deiner eigenen Kette nicht die letzte Freiheit nehmen.",
      prompt: "Finde wieder den verbotenen Punkt.",
      praise: "Richtig. Alle drei schwarzen Steine hätten dann keine Freiheit mehr.",
      advice: "Dieser Zug ist erlaubt. Wo liegt die letzte Freiheit deiner beiden Steine?",
    },
    captureFirst: {
      about:
        "Ein Zug, der schlägt, ist nie Selbstmord. Zuerst kommen die geschlagenen Steine vom Brett, und so erhält dein Stein eine Freiheit.",
      prompt: "Schlage die beiden markierten Steine.",
      praise: "Es sah verboten aus. Aber ohne die beiden Steine hat deiner wieder Luft.",
      advice:
        "Weiß hat verbunden. Versuch es noch einmal und trau dich mitten zwischen die weißen Steine: Das ist erlaubt, weil du damit schlägst.",
    },
    whichCorner: {
      about:
        "Zwei Ecken sehen gleich aus. In der einen wäre dein Zug Selbstmord, in der anderen schlägt er. Den Unterschied machen die Freiheiten außen.",
      prompt: "Setze in die Ecke, in der du es darfst.",
      praise: "Ja. Umzingle eine Kette erst von außen, und nimm ihr die innere Freiheit zuletzt.",
      advice:
        "Weiß ist ausgebrochen. Die Kette, die du umzingelt hattest, besaß nur eine Freiheit, in der Ecke.",
    },
  },
  ko: {
    title: "Ko",
    take: {
      about: "Diese Form kommt in fast jeder Partie vor, und für sie gibt es eine eigene Regel.",
      prompt: "Schlage den markierten Stein.",
      praise:
        "Jetzt steht dein Stein im Atari. Weiß könnte zurückschlagen, dann wieder du, ohne Ende. Das ist ein *Ko*, und die Regel lautet: Kein Zug darf eine frühere Stellung wiederholen.",
      advice:
        "Weiß hat verbunden. Versuch es noch einmal und setze auf die letzte Freiheit des Steins: Ein Zug, der schlägt, ist erlaubt.",
    },
    fill: {
      about:
        "Weiß durfte nicht zurückschlagen und hat woanders gesetzt. Damit ist die Stellung eine neue, und beim nächsten Mal darf Weiß schlagen.",
      prompt: "Beende das Ko: Bring deinen Stein in Sicherheit.",
      praise: "Verbunden. Du hast das Ko gewonnen.",
      advice:
        "Weiß hat das Ko zurückgeschlagen. Versuch es noch einmal und besetze den Punkt, auf den Weiß gerade gesetzt hat, dann gibt es nichts mehr zu schlagen.",
    },
    wait: {
      about:
        "Diesmal hat Weiß gerade in einem Ko geschlagen, oben links. Ein kleines Quadrat zeigt den Punkt, den die Regel sperrt.",
      prompt: "Versuche, sofort zurückzuschlagen.",
      praise: "Abgelehnt: Das Brett sähe genauso aus wie einen Zug zuvor. Du musst erst woanders setzen.",
      advice: "Dieser Zug ist erlaubt. Probiere ausnahmsweise den Punkt mit dem kleinen Quadrat.",
    },
    threaten: {
      about:
        "Setzt du einfach irgendwo, beendet Weiß das Ko. Mach also einen Zug, den Weiß beantworten muss: eine *Ko-Drohung*. Danach darfst du zurückschlagen.",
      prompt: "Setze zwei weiße Steine ins Atari und schlage dann den markierten Stein.",
      praise: "Drohen, antworten, zurückschlagen: So geht ein Ko-Kampf. Jetzt braucht Weiß eine Drohung.",
      remark: "Weiß hat die beiden Steine gerettet, und das Quadrat ist weg. Jetzt!",
      noThreat:
        "Das konnte Weiß ignorieren und hat das Ko beendet. Versuch es noch einmal und sieh nach rechts unten: Welche weiße Kette hat nur zwei Freiheiten?",
      tooLate:
        "Deine Drohung hat gewirkt, aber dann hatte Weiß Zeit, das Ko zu beenden. Schlage gleich nach der Antwort zurück.",
    },
  },
  twoEyes: {
    title: "Zwei Augen",
    oneEye: {
      about:
        "Ein freier Punkt, den eine Farbe ganz umschließt, ist ein *Auge*. Steine, die zusammengehören, sind eine *Gruppe*. Diese hier ist umzingelt, und ihr Auge ist ihre letzte Freiheit.",
      prompt: "Schlage die weiße Gruppe.",
      praise: "Acht Steine! Ein Auge reicht nicht zum Leben.",
      advice:
        "Weiß ist ausgebrochen. Versuch es noch einmal und setze ins Auge: Das ist erlaubt, weil du damit schlägst.",
    },
    twoEyesLive: {
      about:
        "Auch diese Gruppe ist umzingelt, aber sie hat zwei Augen. Um sie zu schlagen, müsstest du beide füllen.",
      prompt: "Versuche, in jedes der beiden Augen zu setzen.",
      praise:
        "Beides ist Selbstmord, denn Weiß bleibt immer das andere Auge. Eine Gruppe mit zwei Augen kann nie geschlagen werden: Sie *lebt*.",
      advice: "Dort draußen nimmst du Weiß keine Freiheit. Die einzigen beiden liegen innen.",
    },
    live: {
      about:
        "Jetzt bist du umzingelt. Drei freie Punkte in einer Reihe sind erst ein einziges Auge, aber du kannst sie teilen.",
      prompt: "Mach zwei Augen.",
      praise:
        "Ein Auge links, ein Auge rechts. Deine Gruppe ist für immer sicher, solange du keines selbst zusetzt.",
      advice:
        "Weiß hat die Mitte besetzt. Selbst wenn du diesen Stein schlägst, bekommst du nur ein Auge. Welcher Punkt teilt den Raum in zwei?",
    },
    kill: {
      about:
        "Weiß fehlt noch ein Zug zu zwei Augen. Aber du bist dran, und der beste Punkt für Weiß ist auch der beste für dich.",
      prompt: "Verhindere, dass Weiß zwei Augen bekommt.",
      praise:
        "Weiß bekommt nie mehr zwei Augen, auch nicht durch Schlagen deines Steins. Die Gruppe ist *tot*: Früher oder später könntest du sie schlagen.",
      advice: "Weiß hat den Eckpunkt besetzt und lebt mit zwei Augen. Sei zuerst dort.",
    },
  },
  ladder: {
    title: "Die Treppe",
    notTaken:
      "Weiß stand im Atari, und du hast nicht geschlagen. Versuch es noch einmal und nimm die letzte Freiheit.",
    noAtari:
      "Ein Zug von dir war kein Atari, also hatte Weiß Zeit herauszukommen. Nimm mit jedem Zug eine der beiden Freiheiten.",
    wrongSide:
      "Dein Atari kam von der falschen Seite, und Weiß ist aus der Treppe heraus. Versuch es noch einmal und nimm die andere Freiheit.",
    broken:
      "Weiß hat seinen Helfer erreicht, die Treppe ist gebrochen. Beginne mit dem anderen Atari, dann läuft sie in die andere Richtung.",
    toTheEdge: {
      about:
        "Einen Stein mit zwei Freiheiten kannst du von zwei Seiten ins Atari setzen. Er läuft zur anderen hinaus, du bestimmst also, wohin.",
      prompt: "Treibe den weißen Stein zum Rand und schlage ihn.",
      praise: "Am Rand ist jede Flucht zu Ende.",
    },
    zigzag: {
      about:
        "Das klappt auch von weit her. Gib immer wieder Atari und stell dich Weiß dabei stets in den Weg. Die Jagd läuft im Zickzack übers Brett: eine *Treppe*.",
      prompt: "Jage den weißen Stein, bis du ihn schlägst.",
      praise:
        "Die ganze Treppe gehört dir. Denk daran, wenn du selbst einmal in einer steckst: Weglaufen macht den Verlust nur größer.",
    },
    breaker: {
      about:
        "Ein weißer Stein im Weg der Treppe rettet den Flüchtenden: ein *Treppenbrecher*. Hier kann die Treppe in zwei Richtungen laufen, also schau erst voraus.",
      prompt: "Schlage den markierten Stein.",
      praise: "Du hast Weiß von seinem Helfer weggejagt. Züge so im Kopf durchzuspielen, nennt man *Lesen*.",
    },
  },
  counting: {
    title: "Zählen",
    territory: {
      about:
        "Schlagen ist nur ein Mittel, es geht um Raum. Freie Punkte, die nur deine Steine umschließen, sind dein *Gebiet*. Der Rand hilft als Mauer.",
      prompt: "Finde alle Punkte des schwarzen Gebiets.",
      praise:
        "Jeder Gebietspunkt zählt einen Punkt, jeder eigene Stein auf dem Brett ebenfalls. Schwarz liegt einen Punkt vorn.",
    },
    closeTheBorder: {
      about:
        "Diese Partie ist fast zu Ende, und die linke Seite sollte dir gehören. Gebiet zählt aber nur, wenn seine Grenze geschlossen ist.",
      prompt: "Schließe die Lücke in deiner Mauer.",
      praise:
        "Geschlossen. Deine Mauer reicht von Rand zu Rand; dafür genügt es, wenn sich Steine schräg berühren.",
      remark: "Weiß dringt durch die Lücke ein. Folge deiner Mauer von oben nach unten: Wo fehlt ein Stein?",
    },
    pass: {
      about:
        "Wenn kein Zug mehr etwas einbringt, *passt* du, statt zu setzen. Weiß hat das gerade getan. Passen beide nacheinander, endet das Spiel.",
      prompt: "Alle Grenzen sind geschlossen. Passe.",
      praise:
        "Jetzt wird gezählt. Weil Schwarz anfangen durfte, bekommt Weiß 7,5 Punkte dazu: das *Komi*. Der halbe Punkt verhindert ein Unentschieden.",
      own: "Das bringt nichts: Der Punkt gehörte dir schon. Weiß passt einfach wieder, und das kannst du auch.",
      theirs: "Dort ist kein Platz für zwei Augen, Weiß muss also nicht einmal antworten. Du kannst passen.",
    },
    markAndCount: {
      about:
        "Ein einzelner Stein tief im fremden Gebiet hat keinen Platz für zwei Augen. Er ist tot. Du musst ihn nicht schlagen, nur *markieren*.",
      prompt: "Wähle die toten Steine beider Farben und drücke dann auf Zählen.",
      praise:
        "Weiß stimmt zu, und du gewinnst mit 5,5 Punkten. Jetzt kennst du alle Regeln des Go. Zeit für deine erste Partie!",
    },
  },
  remarks: {
    stillInAtari: "Weiß steht immer noch im Atari: Eine Freiheit ist übrig. Nimm sie!",
    twoLeft: "Weiß hat jetzt zwei Freiheiten. Welche nimmst du?",
    inAtariAgain: "Weiß hat dich wieder ins Atari gesetzt.",
    notALiberty: {
      taken: "Auf diesem Punkt liegt ein Stein. Nur freie Punkte sind Freiheiten.",
      another:
        "Diese Freiheit gehört dem anderen schwarzen Stein. Er liegt nur schräg daneben und zählt nicht zur Kette.",
      diagonal: "Knapp daneben: Schräg zählt nicht. Folge den Linien, die vom Stein ausgehen.",
      far: "Zu weit weg. Eine Freiheit liegt direkt neben dem Stein, einen Schritt entlang einer Linie.",
    },
    notTerritory: {
      taken: "Das ist ein Stein. Gebiet sind die freien Punkte hinter deinen Steinen.",
      theirs: "Diesen Punkt hat Weiß umschlossen, er ist weißes Gebiet.",
    },
    oneRefused: "Abgelehnt: Das wäre Selbstmord. Und das andere?",
    noStone: "Dieser Punkt ist leer. Wähle einen Stein, um ihn als tot zu markieren.",
    marked: "Als tot markiert.",
    unmarked: "Die Markierung ist wieder weg.",
    notDead:
      "Du hast eine Gruppe markiert, die reichlich Platz für zwei Augen hat. Sie lebt: Wähle sie noch einmal, dann verschwindet die Markierung.",
    leftStanding: {
      white:
        "In deinem Gebiet steht noch ein einzelner weißer Stein. Solange er nicht markiert ist, gehören dir die Punkte um ihn herum nicht.",
      black:
        "Weiß widerspricht: Auch dein einzelner Stein im weißen Gebiet kann nicht leben. Markiere ihn ebenfalls.",
    },
    refusals: {
      occupied: "Dort liegt schon ein Stein. Gesetzt wird nur auf freie Punkte.",
      suicide: "Nicht erlaubt: Dein Stein hätte dort keine Freiheit und würde nichts schlagen.",
      ko: "Noch nicht: Das würde eine frühere Stellung wiederholen. Spiele erst woanders.",
    },
    stillToFind: (count) => `Ja. Noch ${count} zu finden.`,
    alreadyFound: "Den hast du schon. Suche einen anderen.",
  },
};
