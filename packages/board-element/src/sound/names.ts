/** The sound behind each theme: rain on the teahouse's roof, and crickets in the moon garden. */
export type Background = "rain" | "crickets";

export type Piece = "morning-tea" | "bamboo-path" | "stepping-stones" | "moon-on-the-pond" | "distant-temple";
