import type { Achievement } from "../../api/achievements.js";
import { translate } from "../language.js";

type Table = Record<Achievement, [title: string, condition: string]>;

const en: Table = {
  "all-lessons": ["Schooled", "Finish all seven lessons"],
  "first-puzzle": ["Vital point", "Solve a puzzle"],
  "puzzles-50": ["Sharp eye", "Solve 50 puzzles"],
  "daily-7": ["A week of puzzles", "Solve seven daily puzzles in a row"],
  "daily-30": ["A month of puzzles", "Solve 30 daily puzzles in a row"],
  "beat-beginner": ["First steps", "Beat Beginner"],
  "beat-easy": ["Getting the hang", "Beat Easy"],
  "beat-medium": ["Club player", "Beat Medium"],
  "strong-9": ["Beat Strong on 9×9", "In an even game"],
  "strong-13": ["Beat Strong on 13×13", "In an even game"],
  "strong-19": ["Beat Strong on 19×19", "In an even game"],
  "handicap-win": ["Win with handicap", "Win a handicap game"],
  "half-point": ["By a hair", "Win by half a point"],
  "big-capture": ["Dragon slayer", "Take ten stones at once, and win"],
  "online-win": ["Out in the world", "Win a game online"],
  "correspondence-win": ["Patience", "Win a correspondence game"],
  "giant-killer": ["Giant killer", "Beat someone 300 Elo above you"],
  "high-stakes": ["High stakes", "Win a stake of 100 Taler or more"],
  "streak-5": ["On a roll", "Win five rated games in a row"],
  "rated-10": ["Ranked", "Play ten rated games"],
  "rated-100": ["Regular", "Play 100 rated games"],
  dan: ["Dan", "Win a game with a settled dan rank"],
};

const de: Table = {
  "all-lessons": ["Ausgelernt", "Alle sieben Lektionen abschließen"],
  "first-puzzle": ["Vitaler Punkt", "Ein Rätsel lösen"],
  "puzzles-50": ["Scharfer Blick", "50 Rätsel lösen"],
  "daily-7": ["Rätselwoche", "Sieben Rätsel des Tages in Folge lösen"],
  "daily-30": ["Rätselmonat", "30 Rätsel des Tages in Folge lösen"],
  "beat-beginner": ["Erste Schritte", "Gegen Anfänger gewinnen"],
  "beat-easy": ["Den Bogen raus", "Gegen Leicht gewinnen"],
  "beat-medium": ["Vereinsreif", "Gegen Mittel gewinnen"],
  "strong-9": ["Stark bezwungen: 9×9", "Ohne Vorgabe"],
  "strong-13": ["Stark bezwungen: 13×13", "Ohne Vorgabe"],
  "strong-19": ["Stark bezwungen: 19×19", "Ohne Vorgabe"],
  "handicap-win": ["Sieg mit Vorgabe", "Eine Vorgabepartie gewinnen"],
  "half-point": ["Um Haaresbreite", "Mit einem halben Punkt gewinnen"],
  "big-capture": ["Drachentöter", "Zehn Steine auf einmal schlagen und gewinnen"],
  "online-win": ["In die Welt hinaus", "Eine Partie online gewinnen"],
  "correspondence-win": ["Geduld", "Eine Fernpartie gewinnen"],
  "giant-killer": ["Riesentöter", "Gegen jemanden mit 300 Elo mehr gewinnen"],
  "high-stakes": ["Hoher Einsatz", "Mindestens 100 Taler Einsatz gewinnen"],
  "streak-5": ["Ein Lauf", "Fünf gewertete Partien in Folge gewinnen"],
  "rated-10": ["Eingestuft", "Zehn gewertete Partien spielen"],
  "rated-100": ["Stammgast", "100 gewertete Partien spielen"],
  dan: ["Dan", "Mit festem Dan-Rang eine Partie gewinnen"],
};

export const achievementText = (id: Achievement): Table[Achievement] => translate({ en, de })[id];
