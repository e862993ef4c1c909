import { part } from "../part.js";

export const learnText = part("learn", {
  title: "Learn Go",
  lead: "Go has only a handful of rules. Seven short lessons teach them on the board, and in about fifteen minutes you are ready for your first game.",
  begin: "Begin with lesson 1",
  resume: (lesson: number): string => `Go on with lesson ${lesson}`,
  tally: (done: number, all: number): string => `${done} of ${all} done`,
  done: "Done",
  lessons: [
    ["Liberties", "Place your first stones, and capture one."],
    ["Chains", "Connected stones stand or fall together."],
    ["No suicide", "Where you may not play, and the exception."],
    ["Ko", "Why a game never goes round in circles."],
    ["Two eyes", "How a group becomes safe for good."],
    ["The ladder", "A chase across the whole board."],
    ["Counting", "Pass, mark dead stones and see who won."],
  ],
  capturing: "Capturing puzzles",
  capturingAbout: "Practise atari, ladders and nets, from the very easiest on.",
  firstGame: "Your first game",
  firstGameAbout: "On the small board, against Beginner.",
  play: "Play against Beginner",
  allLessons: "All lessons",
  rules: "Rules and help",
  share: "Put this lesson on your page",
  noSuchLesson: "There is no such lesson",
});
