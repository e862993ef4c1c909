import { part } from "../part.js";

/** What the lessons teach, by lesson and step. A new term stands between asterisks. */
export const teacherText = part("teacher", {
  liberties: {
    title: "Liberties",
    yourTurn: "White has answered. Your turn again.",
    firstStones: {
      about:
        "In Go, Black and White take turns placing stones where the lines cross. A stone never moves. Whoever surrounds more of the board wins.",
      prompt: "You are Black. Place two stones, anywhere you like.",
      praise:
        "That is all a move is. Every crossing is called a *point*, and the points on the edge and in the corners count too.",
    },
    inTheOpen: {
      about:
        "A stone needs room to breathe. The empty points right next to it, along the lines, are its *liberties*.",
      prompt: "Point out all the liberties of this stone on the board.",
      praise: "Four liberties: above, below, left and right. Diagonals do not count.",
    },
    atTheEdge: {
      about: "At the edge a stone has fewer liberties. And each white stone beside it takes one away.",
      prompt: "Which liberties does the black stone have left?",
      praise: "Only two. Stones at the edge run out of air quickly.",
    },
    capture: {
      about: "Take a stone's last liberty and it is *captured*: it comes off the board.",
      prompt: "Capture the white stone.",
      praise: "Captured! The point where it stood is empty again.",
      advice:
        "White got there first and has room again. Try again, and play at once on the last empty point next to the white stone.",
    },
    escape: {
      about:
        "Now it is your stone that has only one liberty. That is called *atari*: White threatens to capture it with the next move.",
      prompt: "Save your stone.",
      praise: "Saved. Your two stones now share three liberties. The next lesson shows why.",
      advice:
        "White took the last liberty. Try again, and put a second stone there yourself: then the two can breathe together.",
    },
  },
  chains: {
    title: "Chains",
    sharedLiberties: {
      about:
        "Stones of one colour that are joined along the lines form a *chain*. They share all their liberties. A diagonal does not join them.",
      prompt: "Find all the liberties of the chain with the triangles.",
      praise: "Four liberties for the two of them. The third black stone is on its own.",
    },
    captureChain: {
      about:
        "A chain stands or falls as one. When its last liberty is taken, all its stones are captured at once.",
      prompt: "Capture the white chain.",
      praise: "Three stones with one move!",
      advice:
        "White has extended, and is out of atari. Try again: go round the chain, stone by stone, and look for its only liberty.",
    },
    connect: {
      about:
        "Two of your stones are in atari, but friends are near. *Connect* two chains and they become one, with all the liberties of both.",
      prompt: "Save the marked stones.",
      praise: "One strong chain of five. Connected stones are hard to capture.",
      advice:
        "White took the point between your chains, and both stones with it. That point was yours to take.",
    },
    strikeBack: {
      about:
        "Sometimes running does not help. Then look at the stones that surround you: one of them may be in atari itself.",
      prompt: "Save the marked stones.",
      praise: "Well spotted. Where the white stone stood, your chain has a new liberty.",
      advice:
        "Your chain was left with one liberty, and White took it. Try again, and count the liberties of the white stone on its left.",
    },
  },
  noSuicide: {
    title: "No suicide",
    oneStone: {
      about:
        "You may play almost anywhere. But you may not place a stone where it would have no liberty. That would be *suicide*.",
      prompt: "One empty point is forbidden to you. Try to play there.",
      praise:
        "Exactly. White is on all four sides, so the move is refused. In a game you would simply choose another.",
      advice:
        "You may play there: your stone would have a liberty. Look for the point with White on every side.",
    },
    wholeChain: {
      about: "The same goes for chains: you may not fill your own chain's last liberty.",
      prompt: "Find the forbidden point again.",
      praise: "Right. All three black stones would be left without a liberty.",
      advice: "That move is allowed. Where is the last liberty of your two stones?",
    },
    captureFirst: {
      about:
        "A move that captures is never suicide. The captured stones come off first, and that gives your stone a liberty.",
      prompt: "Capture the two marked stones.",
      praise: "It looked forbidden, but with the two stones gone, yours can breathe.",
      advice:
        "White has connected. Try again, and be bold: play right between the white stones: it is allowed, because it captures.",
    },
    whichCorner: {
      about:
        "Two corners look alike. In one your move would be suicide; in the other it captures. The liberties on the outside make the difference.",
      prompt: "Play in the corner where you may.",
      praise: "Yes. First surround a chain from outside, and take the liberty inside it last.",
      advice: "White has broken out. The chain that you had surrounded had just one liberty, in the corner.",
    },
  },
  ko: {
    title: "Ko",
    take: {
      about: "This shape turns up in nearly every game, and it has a rule of its own.",
      prompt: "Capture the marked stone.",
      praise:
        "Now your stone is in atari. White could take it back, then you again, for ever. This is a *ko*, and the rule is: no move may bring back an earlier position.",
      advice:
        "White has connected. Try again, and play on the stone's last liberty: a move that captures is allowed.",
    },
    fill: {
      about:
        "White was not allowed to take back, and has played somewhere else. That has changed the board, so next time White may capture.",
      prompt: "End the ko: make your stone safe.",
      praise: "Connected. You have won the ko.",
      advice:
        "White has taken the ko back. Try again, and fill the point where it has just played: then there is nothing left to capture.",
    },
    wait: {
      about:
        "This time White has just captured in a ko, at the top left. A small square shows the point that the rule bars.",
      prompt: "Try to take back at once.",
      praise:
        "Refused: the board would look just as it did a move ago. You have to play somewhere else first.",
      advice: "That move is allowed. Just this once, try the point with the small square.",
    },
    threaten: {
      about:
        "If you play just anywhere, White will end the ko. So make a move that White has to answer: a *ko threat*. After that you may take back.",
      prompt: "Put two white stones in atari, then capture the marked stone.",
      praise: "Threat, answer, take back: that is a ko fight. Now it is White who needs a threat.",
      remark: "White has saved the two stones, and the square is gone. Now!",
      noThreat:
        "White could ignore that, and has ended the ko. Try again, and look at the lower right: which white chain has only two liberties?",
      tooLate:
        "Your threat worked, but then you gave White time to end the ko. Take back straight after the answer.",
    },
  },
  twoEyes: {
    title: "Two eyes",
    oneEye: {
      about:
        "An empty point that is enclosed by one colour is an *eye*. Stones that belong together are a *group*. This one is surrounded, and its eye is its last liberty.",
      prompt: "Capture the white group.",
      praise: "Eight stones! One eye is not enough to live.",
      advice: "White has broken out. Try again, and play in the eye: it is allowed, because it captures.",
    },
    twoEyesLive: {
      about: "This group is surrounded too, but it has two eyes. To capture it you would have to fill both.",
      prompt: "Try to play in each of the eyes.",
      praise:
        "Both are suicide, because White always keeps the other eye. A group with two eyes can never be captured: it is *alive*.",
      advice: "Out there you take no liberty from White. Its only liberties are the two points inside.",
    },
    live: {
      about:
        "Now you are the one surrounded. Three empty points in a row are still only one eye, but you can divide them.",
      prompt: "Make two eyes.",
      praise:
        "An eye on the left and an eye on the right. Your group is safe for good, as long as you do not fill one yourself.",
      advice:
        "White has taken the middle. Even if you capture that stone, you get only one eye. Which point splits the space in two?",
    },
    kill: {
      about:
        "White needs one more move to make two eyes. But it is your turn, and the best point for White is the best point for you.",
      prompt: "Stop White from making two eyes.",
      praise:
        "White can never get two eyes now, not even by capturing your stone. The group is *dead*: sooner or later you could capture it.",
      advice: "White has taken the corner point and lives with two eyes. Get there first.",
    },
  },
  ladder: {
    title: "The ladder",
    notTaken: "White was in atari, and you did not capture. Try again, and take the last liberty.",
    noAtari:
      "You played a move that was no atari, so White had time to get out. Take one of the two liberties with every move.",
    wrongSide:
      "You gave atari from the wrong side, and White has got out of the ladder. Try again, and take the other liberty.",
    broken:
      "White has reached its friend, and the ladder is broken. Start with the other atari, so that it runs the other way.",
    toTheEdge: {
      about:
        "A stone with two liberties can be put in atari from two sides. It will run out of the other, so you choose where it goes.",
      prompt: "Drive the white stone to the edge and capture it.",
      praise: "At the edge there is nowhere left to run.",
    },
    zigzag: {
      about:
        "This works from far away, too. Give atari again and again, always stepping into White's path. The chase zigzags across the board: a *ladder*.",
      prompt: "Chase the white stone until you capture it.",
      praise:
        "The whole ladder is yours. Remember it when you are the one caught: running only makes the loss bigger.",
    },
    breaker: {
      about:
        "A white stone in the ladder's path rescues the runner: a *ladder breaker*. Here the ladder can run two ways, so look ahead first.",
      prompt: "Capture the marked stone.",
      praise:
        "You chased White away from its friend. Playing moves through in your head like that is called *reading*.",
    },
  },
  counting: {
    title: "Counting",
    territory: {
      about:
        "Capturing is only a means: the game is about room. Empty points that only your stones surround are your *territory*. The edge helps as a wall.",
      prompt: "Find every point of Black's territory.",
      praise:
        "Each point of territory scores one, and so does each of your stones on the board. Black is ahead by one.",
    },
    closeTheBorder: {
      about:
        "This game is nearly over, and the left side should be yours. But territory only counts when its border is closed.",
      prompt: "Close the gap in your wall.",
      praise: "Closed. Your wall runs from edge to edge; stones that touch diagonally are enough for that.",
      remark:
        "White has pushed in through the gap. Follow your wall from top to bottom: where is a stone missing?",
    },
    pass: {
      about:
        "When no move gains anything, you *pass* instead of playing. White has just done so. Two passes in a row end the play.",
      prompt: "All borders are closed. Pass.",
      praise:
        "Now it is time to count. Because Black had the first move, White gets 7.5 extra points: the *komi*. The half point rules out a draw.",
      own: "That gains nothing: the point was yours already. White simply passes again, and you can do the same.",
      theirs: "There is no room for two eyes in there, so White does not even need to answer. You can pass.",
    },
    markAndCount: {
      about:
        "A lone stone deep in the other side's area has no room for two eyes. It is dead. You need not capture it: you just *mark* it.",
      prompt: "Choose the dead stones of both colours, then press Count.",
      praise:
        "White agrees, and you win by 5.5 points. You now know all the rules of Go. Time for your first game!",
    },
  },
  remarks: {
    stillInAtari: "White is still in atari: one liberty is left. Take it!",
    twoLeft: "White has two liberties now. Which one do you take?",
    inAtariAgain: "White has put you in atari again.",
    notALiberty: {
      taken: "A stone is on that point. Only empty points are liberties.",
      another:
        "That liberty belongs to the other black stone. It only touches at a corner, so it is not part of the chain.",
      diagonal: "Close, but diagonals do not count. Follow the lines that lead out from the stone.",
      far: "Too far away. A liberty is right next to the stone, one step along a line.",
    },
    notTerritory: {
      taken: "That is a stone. Territory is the empty points behind your stones.",
      theirs: "That point is walled in by White, so it is White's territory.",
    },
    oneRefused: "Refused: that would be suicide. And the other one?",
    noStone: "That point is empty. Choose a stone to mark it as dead.",
    marked: "Marked as dead.",
    unmarked: "The mark is off again.",
    notDead:
      "You have marked a group that has plenty of room for two eyes. It is alive: choose it again to take the mark off.",
    leftStanding: {
      white:
        "A lone white stone is still standing inside your area. Until it is marked, the points around it are not yours.",
      black: "White objects: your lone stone inside White's area cannot live either. Mark it too.",
    },
    refusals: {
      occupied: "There is a stone there already. Stones go on empty points.",
      suicide: "Not allowed: your stone would have no liberty there, and it would capture nothing.",
      ko: "Not yet: that would bring back an earlier position. Play somewhere else first.",
    },
    stillToFind: (count: number): string => `Yes. ${count} more to find.`,
    alreadyFound: "You have that one already. Look for another.",
  },
});

export type TeacherText = typeof teacherText.english;
