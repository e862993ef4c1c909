import type { Translations } from "../../language/language.js";
import type { Problem, SourceRefusal } from "../sources/source.js";

interface ProblemText {
  problems: Record<Problem, string>;
  /** The refusals that a player can run into. Any other gets `refused`. */
  refusals: Partial<Record<SourceRefusal, string>>;
  refused: string;
}

const en: ProblemText = {
  problems: {
    "bad-size": "The size must be a whole number from 5 to 19.",
    "bad-opponent": "The opponent must be beginner, easy, medium or strong.",
    "bad-color": "The color must be black or white.",
    "bad-handicap": "The handicap must be 0, or 2 to 9 stones (fewer on small boards: 5 on 9×9).",
    "bad-komi": "Komi must be in whole or half points, 150 at most.",
    "bad-address": "This is not the address of a game. It should end in /game/ and an ID.",
    "not-loaded": "The game could not be loaded. Check the connection and reload the page.",
    unreadable: "This game is damaged and cannot be shown.",
    newer: "This game comes from a newer version. Reload the page to see it.",
    "not-found": "There is no game at this address.",
    "not-started": "This game has not begun yet.",
    "no-featured": "No game has been played yet. The first will appear here.",
    unreachable: "The site with this game cannot be reached. Trying again…",
  },
  refusals: {
    occupied: "There is already a stone.",
    suicide: "Suicide: that stone would have no liberty.",
    ko: "Ko: that would repeat an earlier position. Play elsewhere first.",
    "not-your-turn": "It is not your turn.",
    stale: "The board has just changed. Look again.",
    "too-late": "The time is up.",
    "too-early": "One moment: the dead stones are still being found.",
    finished: "The game is over.",
    "nothing-to-undo": "You have no move to take back.",
    "no-offer": "That offer has lapsed.",
    "already-offered": "You can offer that again after the next move.",
    "no-stone": "Select a stone to mark its group.",
    "pass-alive": "That group can never be captured, so it cannot be marked dead.",
    "too-many-offers": "This game has had too many offers.",
    "too-many-flips": "You have changed the marking too often.",
    "no-resume": "Play cannot be resumed again.",
    "too-large": "That message is too long.",
    "too-fast": "That was too fast. Wait a moment.",
    blocked: "This player cannot be challenged.",
    "not-loaded": "That could not be loaded. Check the connection.",
    offline: "There is no connection, so nothing was sent.",
  },
  refused: "That is not possible now.",
};

const de: ProblemText = {
  problems: {
    "bad-size": "Die Größe (size) muss eine ganze Zahl von 5 bis 19 sein.",
    "bad-opponent": "Der Gegner (opponent) muss beginner, easy, medium oder strong sein.",
    "bad-color": "Die Farbe (color) muss black oder white sein.",
    "bad-handicap": "Die Vorgabe muss 0 oder 2 bis 9 Steine sein (auf kleinen Brettern weniger: 5 auf 9×9).",
    "bad-komi": "Das Komi muss aus ganzen oder halben Punkten bestehen, höchstens 150.",
    "bad-address": "Das ist keine Adresse einer Partie. Sie endet auf /game/ und eine ID.",
    "not-loaded": "Die Partie ließ sich nicht laden. Prüfe die Verbindung und lade die Seite neu.",
    unreadable: "Diese Partie ist beschädigt und lässt sich nicht anzeigen.",
    newer: "Diese Partie stammt aus einer neueren Version. Lade die Seite neu, um sie zu sehen.",
    "not-found": "Unter dieser Adresse gibt es keine Partie.",
    "not-started": "Diese Partie hat noch nicht begonnen.",
    "no-featured": "Es wurde noch keine Partie gespielt. Die erste erscheint hier.",
    unreachable: "Die Seite mit dieser Partie ist nicht erreichbar. Neuer Versuch läuft …",
  },
  refusals: {
    occupied: "Dort liegt schon ein Stein.",
    suicide: "Selbstmord: Der Stein hätte keine Freiheit.",
    ko: "Ko: Das würde eine frühere Stellung wiederholen. Spiele erst woanders.",
    "not-your-turn": "Du bist nicht dran.",
    stale: "Das Brett hat sich gerade geändert. Sieh noch einmal hin.",
    "too-late": "Die Zeit ist um.",
    "too-early": "Einen Moment: Die toten Steine werden noch gesucht.",
    finished: "Die Partie ist zu Ende.",
    "nothing-to-undo": "Du hast keinen Zug, den du zurücknehmen kannst.",
    "no-offer": "Das Angebot ist verfallen.",
    "already-offered": "Das kannst du nach dem nächsten Zug wieder anbieten.",
    "no-stone": "Wähle einen Stein, um seine Gruppe zu markieren.",
    "pass-alive": "Diese Gruppe kann nie geschlagen werden und lässt sich nicht als tot markieren.",
    "too-many-offers": "In dieser Partie gab es zu viele Angebote.",
    "too-many-flips": "Du hast die Markierung zu oft geändert.",
    "no-resume": "Es kann nicht noch einmal weitergespielt werden.",
    "too-large": "Die Nachricht ist zu lang.",
    "too-fast": "Das war zu schnell. Warte einen Moment.",
    blocked: "Diese Person lässt sich nicht herausfordern.",
    "not-loaded": "Das ließ sich nicht laden. Prüfe die Verbindung.",
    offline: "Keine Verbindung: Es wurde nichts gesendet.",
  },
  refused: "Das geht gerade nicht.",
};

export const problemText: Translations<ProblemText> = { en, de };
