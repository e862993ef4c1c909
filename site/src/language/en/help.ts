import type { HelpSection } from "../../client/help/chapter.js";
import { part } from "../part.js";

export const helpText = part("help", {
  title: "Rules and help",
  contents: "Contents",
  lead: "How Go is played, and how things work here. Never played before? [The seven lessons](/learn) are the easier way in.",
  inFigures: { black: "Black", white: "White", marked: "Marked" },
  sections: [
    {
      title: "The game",
      chapters: [
        {
          id: "board",
          title: "The board and the moves",
          blocks: [
            "Black and White take turns placing a stone on an empty *point*, where two lines meet. Black begins. Stones never move, but they can be captured. Whoever holds more of the board at the end wins. Boards have 9×9, 13×13 or 19×19 lines; the smallest is best for learning.",
            "A point is named by its column and row. Columns are lettered from the left, A to T without I; rows are counted from the bottom. So A1 is the lower left corner.",
            {
              figures: { coordinates: "Black has played C3 and White G6. A dot shows the last move." },
            },
          ],
        },
        {
          id: "capturing",
          title: "Liberties and capturing",
          blocks: [
            "Stones of one colour that are joined along the lines form a *chain*. The empty points next to a chain are its *liberties*; diagonals do not count. A chain with one liberty is in *atari*. When its last liberty is filled, it is captured and goes into the lid of the capturer's bowl, which shows how many stones it holds.",
            {
              figures: {
                liberties: "A chain of two stones and its six liberties.",
                atari: "Two white stones in atari.",
                captured: "Black fills the last liberty and captures them.",
              },
            },
          ],
        },
        {
          id: "forbidden",
          title: "Suicide and ko",
          blocks: [
            "*Suicide* is forbidden: you may not play so that your own stone or chain is left without a liberty. A move that captures is never suicide, because the captured stones come off first.",
            {
              figures: {
                suicide: "Black may not play on the cross, but may on the circle.",
                capturingSuicide: "That move captures three stones.",
              },
            },
            "*No move may bring back an earlier position* of the whole board, whoever was to move then (positional superko). Mostly this concerns a *ko*, where two single stones could capture each other for ever: you have to play elsewhere before you take back. Every point that the rule bars carries a small square, in rare longer cycles too. Passing is always allowed.",
            {
              figures: {
                ko: "Black can capture on the circle.",
                koBarred: "White may not take back at once on the square.",
              },
            },
            "If a move is refused, the board says why: the point is occupied, it would be suicide or ko, or it is not your turn.",
          ],
        },
        {
          id: "life",
          title: "Life and death",
          blocks: [
            "An *eye* is an empty space that a group encloses. A group with two eyes is *alive*: the opponent could only fill one at a time, and that would be suicide. A group that can neither make two eyes nor escape is *dead*. In a *seki*, two groups share liberties that neither side dares to fill; both count as alive.",
            {
              figures: {
                twoEyes: "Two eyes: White is alive.",
                falseEye: "The cross is a false eye: Black can capture there. White is dead.",
                seki: "Seki: whoever plays on the cross is captured.",
              },
            },
          ],
        },
        {
          id: "counting",
          title: "Ending and counting",
          blocks: [
            "You can *pass* or *resign* at any time. Two passes in a row end the play, and the clocks stop. The computer then proposes which groups are dead. Choose a group to flip it between dead and alive; small squares show the territory that results. When both players press *Count*, that marking is scored.",
            "Hinoki counts by *area*: you get a point for each of your living stones, and for each empty point that only your stones surround. Captured stones give no extra points. White adds the *komi*, usually 7.5, to make up for Black's first move. Komi always ends in a half, so there are no draws.",
            {
              figures: {
                bothPassed: "Both have passed. The lone white stone cannot live.",
                counted:
                  "Black has 12 stones and 19 points of territory: 31. White has 8 and 10, plus komi: 25.5.",
              },
            },
            "Every flip withdraws both confirmations, so you never agree to a marking that you have not seen. A group that could not be captured even if its owner only ever passed cannot be marked dead.",
          ],
        },
        {
          id: "disputes",
          title: "If you disagree",
          blocks: [
            {
              list: [
                "*Play it out.* Either player may press *Resume*, but a game has only one Resume. Whoever passed first moves next, and earlier positions still may not be repeated. If you then pass while stones that you had marked dead still stand, you are asked first.",
                "*Online, a countdown runs.* Each player's device proposes dead stones; if one does not answer within 15 seconds, the site stands in for it. The stones that both call dead are the *fallback*, and marking starts from it. With no agreement after 3 minutes (in correspondence, after the agreed period), the fallback is scored, not what is on the screen. You both see the countdown and the result that it would give.",
                "*No last-second tricks.* A flip in the last 20 seconds puts the countdown back to 30, five times at most.",
                "*After a Resume, the count can be strict.* If you again do not agree, every stone on the board lives. So capture the dead stones before you pass. It costs you nothing, as your stones count just like your territory.",
                "*The computer checks your marking.* It objects if you mark a living group of its own as dead, or leave dead stones of yours standing. You then resume or take its proposal; after a Resume, the choice is its proposal or the strict count.",
                "*No game lasts for ever.* After four times as many moves as the board has points (324 on 9×9), marking begins, with no Resume. If the two devices then propose different stones, the site's own proposal is the fallback.",
              ],
            },
          ],
        },
        {
          id: "handicap",
          title: "Handicap",
          blocks: [
            "A *handicap* lets players of different strength have a close game. The weaker takes Black and starts with 2 to 9 stones on the star points, at most 5 on 9×9. White moves first, komi is 0.5, and White gets nothing else in return. On 19×19, one stone makes up for about one rank; on 13×13 for three, and on 9×9 for six. Where ranks differ, the set-up of an online game suggests the handicap for that board, and *Even it out* sets it. A difference of less than two stones is made up by komi.",
            {
              figures: {
                handicapOf2: "Two stones on 9×9.",
                handicapOf5: "Five on 13×13.",
                handicapOf9: "Nine on 19×19.",
              },
            },
          ],
        },
      ],
    },
    {
      title: "On Hinoki",
      chapters: [
        {
          id: "computer",
          title: "The computer, and two at one device",
          blocks: [
            "[The computer](/play) has four levels: Beginner, Easy, Medium and Strong. Each says about which rank it plays at, and in place of a level you can choose a rank. From your even games the form suggests the next: a stronger one after a win without Undo, a weaker one after a loss. Choose any board, colour and handicap; there is no clock and no rating. It thinks on your own device, Strong for about 3, 5 or 8 seconds a move by the size of the board, and it tells you why when it passes or resigns. *Undo* takes back your move together with its reply. Your device remembers your wins and losses at each level and rank.",
            "[Two people](/play/together) can also play at one device, with any komi, and with a clock if they like. It starts with the first move, and stands still while the game is not on the screen. Either kind of game survives a reload, and works offline once you have opened the site.",
          ],
        },
        {
          id: "online",
          title: "Playing online",
          blocks: [
            "In the [lobby](/lobby), choose a name to send a challenge, or let *Quick game* find someone of your strength; it looks more widely the longer you wait, and goes on while you play the computer or visit other pages. You can also invite a friend with a link, challenge someone who is away to a correspondence game, or watch a running game.",
            "An *open challenge* names your terms and, if you like, the ranks that may take it; the handicap can follow from the two ranks. A live one stays open while you are on the site, and you are called to its set-up when someone takes it. One for a correspondence game waits for two weeks, also while you are away, and that game begins at once. You can have five open.",
            "Once you have an account, even a guest’s, you are listed as here on every page, and a challenge reaches you at a puzzle or in a game against the computer. That game is kept for later. A quick game pairs you with a program only if you ask for that.",
            "Then you agree on time, board, komi, handicap, colours and kind. Either of you can change something; the change is highlighted, and the game starts only when both have accepted the same terms and, unless it is by correspondence, are both there. Colours go by lot, or the weaker player takes Black.",
            {
              terms: [
                [
                  "Rated",
                  "Moves points and Elo, and may have a stake in Taler. There is no undo, and Show territory shows only what is already completely enclosed. Spectators get no estimate either.",
                ],
                [
                  "Friendly",
                  "Nothing is at stake. You may take back your last move if your opponent agrees; that gains no time. A game with a handicap is always friendly.",
                ],
              ],
            },
            "*Offer abort* ends a game without a result if both agree, and stakes go back. Offers to undo or abort lapse with the next move. Each game has a chat; you see what the spectators wrote once it is over, and can then offer a rematch.",
            "A name that ends in *(bot)* is a program that the site's operator has let in. Challenge it like anyone else. It plays only friendly live games, grants an undo, and proposes other terms if yours do not suit it. A quick game pairs you with one only if you ask for that.",
            "You play at once as a guest. Under [Account](/account) you can secure the same account with a name and a password, export its data or delete it. If someone bothers you, mute or block them.",
          ],
        },
        {
          id: "clocks",
          title: "Clocks and leaving",
          blocks: [
            {
              terms: [
                [
                  "5+3, 10+5, 20+10, 30+15",
                  "The minutes that each player has, plus the seconds added for every move. Running out of time loses. Up to half a second of network delay per move is not charged.",
                ],
                ["Other", "Any minutes and seconds per move, or byo-yomi."],
                [
                  "Byo-yomi",
                  "10+5×30 is 10 minutes of main time, and then 5 periods of 30 seconds. If you move within a period, you get it back whole. If you let it run out, it is gone, and with the last one you lose. The last ten seconds of each period are counted by a tone if sound is on, and for screen readers.",
                ],
                ["No clock", "Only ten minutes without a move loses."],
                [
                  "Correspondence",
                  "1, 3 or 7 days for each move; only letting that pass loses. You can try moves out in private, and you confirm yours before it is sent. Several such games can run beside one live game.",
                ],
              ],
            },
            "*Your turn* lists the correspondence games that wait for your move or your Count. The tab's title shows them too, and notifications do if you ask for them.",
            "Reloading, a second tab or a short loss of connection costs you nothing but the time on your clock. *Leaving* loses the game: that is the Leave button, or two minutes disconnected on your own turn in a game with a clock, but never during marking. Another page of the site counts as disconnected, so you are asked before you go there. Time during which the site is down is charged to nobody.",
          ],
        },
        {
          id: "rating",
          title: "Points, Elo and Taler",
          blocks: [
            {
              terms: [
                ["Points", "A rated win gives 10, and a rated loss takes 10."],
                [
                  "Elo",
                  "Measures strength: beating a stronger player gains more than beating a weaker one, up to 24 a game. You start at 1000, or say before your first rated game how strong you are, up to 3 dan.",
                ],
                [
                  "Rank",
                  "Runs from 30 kyu up to 1 kyu, and on from 1 dan to 9 dan. One rank is 100 Elo: 1950 to 2049 is 1 kyu, and 2050 to 2149 is 1 dan. For your first ten rated games the rank has a “?”, Elo moves by up to 80, and you are not yet on the [leaderboard](/leaderboard).",
                ],
                [
                  "Taler",
                  "Play money, 1000 to start. Both stakes are held when a game begins, and the winner takes the whole pot. You cannot stake more than you have.",
                ],
                [
                  "Achievements",
                  "For beating Strong in an even game on each board, a win with handicap, seven daily puzzles in a row, and more. A win in which you used Undo earns none.",
                ],
              ],
            },
            "A rated game counts from 20 moves on 9×9, 40 on 13×13 and 60 on 19×19, or from three minutes of play. The moves of both sides count, passes too. A game that ends sooner keeps its winner, but moves no points, Elo or Taler.",
          ],
        },
        {
          id: "review",
          title: "Estimate, review and SGF",
          blocks: [
            "*Show territory* puts a square on each point for its likely owner, the larger the surer, and estimates the score and your chance of winning.",
            "After any game, the [review](/review) draws the chance of winning move by move and names the three moves that cost the most, each with a better one. At every position it shows the best moves with the points that each loses, and pointing at one shows how play goes on. You can try moves of your own there, comment on them and save it all, or switch the analysis off to think unaided. In a one-sided game, the score view shows the mistakes more clearly.",
            "After your own game the review is of your moves, and you can choose Black, White or both. A mistake shows the better move and how the played one is punished, and says why where that can be proven. *Try to find it* hides the better move and lets you look for it; any move that is about as good counts. From any position you can play on against the computer. A finished review stays on this device.",
            "[My games](/games) keeps your finished games, statistics and achievements. Games download as *SGF*, the format that other Go programs open, and you can drop any SGF file into the review. In a result, B+3.5 means that Black won by 3.5 points, W+R that White won by resignation, and B+T that Black won on time.",
          ],
        },
        {
          id: "puzzles",
          title: "Puzzles",
          blocks: [
            "The [puzzles](/puzzles), in five levels, ask you to kill or to save the marked group, playing inside the highlighted region. Every move that works is accepted, and a wrong one is refuted on the board. Seki counts as life. A move that only gets a ko is not enough.",
            "The [capturing puzzles](/puzzles?level=0) come between the lessons and level 1: atari, double atari, ladder, net, snapback and capturing race.",
            "The [training](/puzzles/training) gives you one puzzle after another near your *puzzle rating*, which moves with each first try. It is no rank, and has a question mark while it is unsure. A puzzle that you fail comes back after a day, turned or mirrored; solve it, and it comes again after three days and then after seven. A hint names the idea, and a second one the area. A solve with a hint moves no rating, and asking for the solution counts as a failure. When you review a game of yours, its mistakes join the training too, until you drop them.",
            "The [puzzle of the day](/puzzles/daily) is the same for everyone: easy on Monday, harder toward Sunday. Solve it on consecutive days, by your own calendar, to build a *streak*. Once you have had the solution shown, a puzzle does not count as solved. Your progress stays on your device and, with an account, follows you to others.",
          ],
        },
        {
          id: "controls",
          title: "Touch, keyboard and view",
          blocks: [
            "On 9×9 one tap places a stone. On the larger boards a touch shows a loupe and a preview, which you can drag; a second tap places it. The arrows and the list of moves step through a game, also while it runs.",
            {
              terms: [
                [
                  "Arrow keys",
                  "Move over the board once you have reached it with Tab. Elsewhere, left and right step through the game.",
                ],
                ["D4 and so on", "Type a point's name to jump to it."],
                ["Enter or Space", "Plays there, or flips a group when marking."],
                ["?", "Tells the liberties of the chain there."],
              ],
            },
            "Screen readers hear every move, capture and atari. Under *View* you choose the teahouse or the moon garden, coordinates, background sound and music; nothing sounds until you ask for it. Boards, puzzles, lessons and live games also [go on your own pages](/share).",
          ],
        },
      ],
    },
  ] as HelpSection[],
});
