import type { Level } from "@hinoki-go/engine";

const en = {
  computer: "Play the computer",
  together: "Two at one device",
  togetherLead: "Take turns on this screen. Black begins.",
  level: "Level",
  levels: {
    beginner: ["Beginner", "For your first games"],
    easy: ["Easy", "Knows the basics"],
    medium: ["Medium", "Punishes mistakes"],
    strong: ["Strong", "Plays its best"],
  } satisfies Record<Level, [name: string, hint: string]>,
  record: (wins: number, losses: number): string => `${wins} won · ${losses} lost`,
  board: "Board",
  color: "Your color",
  colors: { black: "Black", white: "White" },
  handicap: "Handicap",
  noHandicap: "None",
  evenGame: "Black moves first. White gets 7.5 points of komi.",
  handicapGame: (stones: number): string =>
    `Black starts with ${stones} stones. White moves first, with komi 0.5.`,
  preview: "The board at the start",
  start: "Start game",
  unfinished: "You have an unfinished game. Starting a new one replaces it.",
  goOn: "Continue that game",
  newGame: "New game",
  notSaved: "This game could not be added to My games. Download its SGF to keep it.",

  replay: "Game on this device",
  noSuchGame: "This game is not on this device.",
  myGames: "My games",

  game: "Online game",
  versus: (black: string, white: string): string => `${black} vs ${white}`,
  share: "Share or embed",
  lobby: "To the lobby",
  cancelled: "This game was called off before it began.",
  missing: "There is no game at this address.",
  unreachable: "The site cannot be reached. Trying again…",
  gains: { title: "What the game changed", points: "Points", elo: "Elo", taler: "Taler" },
};

const de: typeof en = {
  computer: "Gegen den Computer",
  together: "Zu zweit an einem Gerät",
  togetherLead: "Ihr setzt abwechselnd auf diesem Bildschirm. Schwarz beginnt.",
  level: "Spielstärke",
  levels: {
    beginner: ["Anfänger", "Für die ersten Partien"],
    easy: ["Leicht", "Kennt die Grundlagen"],
    medium: ["Mittel", "Bestraft Fehler"],
    strong: ["Stark", "Gibt sein Bestes"],
  },
  record: (wins, losses) => `${wins} gewonnen · ${losses} verloren`,
  board: "Brett",
  color: "Deine Farbe",
  colors: { black: "Schwarz", white: "Weiß" },
  handicap: "Vorgabe",
  noHandicap: "Keine",
  evenGame: "Schwarz beginnt. Weiß erhält 7,5 Punkte Komi.",
  handicapGame: (stones) => `Schwarz hat ${stones} Steine vorweg. Weiß beginnt, mit 0,5 Komi.`,
  preview: "Das Brett zu Beginn",
  start: "Partie beginnen",
  unfinished: "Du hast eine unbeendete Partie. Eine neue ersetzt sie.",
  goOn: "Partie fortsetzen",
  newGame: "Neue Partie",
  notSaved: "Die Partie ließ sich nicht in Meine Partien ablegen. Lade ihr SGF herunter, um sie zu behalten.",

  replay: "Partie auf diesem Gerät",
  noSuchGame: "Diese Partie ist nicht auf diesem Gerät.",
  myGames: "Meine Partien",

  game: "Online-Partie",
  versus: (black, white) => `${black} gegen ${white}`,
  share: "Teilen oder einbetten",
  lobby: "Zum Wartesaal",
  cancelled: "Diese Partie wurde abgesagt, bevor sie begann.",
  missing: "Unter dieser Adresse gibt es keine Partie.",
  unreachable: "Die Seite ist nicht erreichbar. Neuer Versuch läuft …",
  gains: { title: "Was die Partie geändert hat", points: "Punkte", elo: "Elo", taler: "Taler" },
};

export const playText = { en, de };
