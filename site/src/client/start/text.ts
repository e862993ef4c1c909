const en = {
  title: "Play Go",
  headline: "Black, white, and room to think.",
  lead: "Go takes a quarter of an hour to learn and has kept people busy for more than two thousand years. Play it here, at once, with no account.",
  computer: "Play the computer",
  online: "Play online",
  newcomer: "Never played?",
  firstLesson: "Start with the first lesson",
  picture: "A game of Go on the small board",
  more: "More ways to play",
  daily: ["Puzzle of the day", "One problem of life and death, which answers every move you try."],
  learn: ["Learn Go", "Seven short lessons take you from the first stone to a whole game."],
  together: ["Two at one device", "Put the phone on the table and play the person across from you."],
  review: ["Review a game", "See the three moves that cost the most, and what was better."],
};

const de: typeof en = {
  title: "Go spielen",
  headline: "Schwarz, Weiß und Zeit zum Denken.",
  lead: "Go ist in einer Viertelstunde gelernt und beschäftigt die Menschen seit über zweitausend Jahren. Hier spielst du sofort und ohne Konto.",
  computer: "Gegen den Computer",
  online: "Online spielen",
  newcomer: "Noch nie gespielt?",
  firstLesson: "Fang mit der ersten Lektion an",
  picture: "Eine Go-Partie auf dem kleinen Brett",
  more: "Mehr zum Spielen",
  daily: ["Rätsel des Tages", "Ein Problem um Leben und Tod, das auf jeden deiner Züge antwortet."],
  learn: ["Go lernen", "Sieben kurze Lektionen führen vom ersten Stein zur ganzen Partie."],
  together: ["Zu zweit spielen", "Leg das Handy auf den Tisch und spiele gegen dein Gegenüber."],
  review: ["Nachbetrachtung", "Sieh die drei teuersten Züge einer Partie, und was besser war."],
};

export const startText = { en, de };
