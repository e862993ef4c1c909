import { type Game, type Point } from "@hinoki-go/rules";
import { gameFromRecord, mainLine, type SgfNode } from "@hinoki-go/rules/sgf";
import { MOST_KOMI } from "../api/game-data.js";
import { MAX_SIZE, MIN_SIZE } from "../board/grid.js";
import { analyzeUntilInterrupted, moveWithAnalysis, type Stream } from "./analysis.js";
import type { Arguments } from "./arguments.js";
import { ByoYomiClock, CanadianClock, type GtpClock } from "./clock.js";
import { fixedHandicap, freeHandicap } from "./handicap.js";
import { KGS_RULES, readKataRules, withKataField, writeKataRules } from "./rules.js";
import type { Session } from "./session.js";
import { chainsWithStatus } from "./status.js";

/** Returns the answer, or throws the failure. The failures that GTP names are worded as it words them. */
type GtpCommand = (session: Session, args: Arguments) => string | void | Promise<string> | Stream;

function fail(message: string): never {
  throw new Error(message);
}

function placeHandicap(session: Session, stones: Point[]): string {
  if (session.stones.length > 0) fail("board not empty");
  session.setHandicap(stones);
  return stones.join(" ");
}

function isHandicapCount({ game: { position } }: Session, count: number): boolean {
  return count >= 2 && count < position.width * position.height;
}

/** The game just before a move of the main line, counted from 1, or at its end. */
function gameBefore(root: SgfNode, moveNumber: number): Game {
  const end = gameFromRecord(root);
  return mainLine(root).findLast(({ game }) => game.moveNumber < moveNumber)?.game ?? end;
}

function setSize(session: Session, args: Arguments): void {
  const size = args.size();
  if ([size.width, size.height].some((side) => side < MIN_SIZE || side > MAX_SIZE)) fail("unacceptable size");
  session.restart({ size });
}

function absoluteClock(mainMs: number): GtpClock | undefined {
  return mainMs > 0 ? new CanadianClock(mainMs) : undefined;
}

/** The kinds of `kgs-time_settings`, which read their own figures. No clock means no limit. */
const CLOCKS = {
  none: () => undefined,
  absolute: (args) => absoluteClock(args.duration()),
  canadian(args) {
    const [main, period, stones] = [args.duration(), args.duration(), args.wholeNumber()];
    if (period === 0) return absoluteClock(main);
    return stones > 0 ? new CanadianClock(main, period, stones) : undefined;
  },
  byoyomi(args) {
    const [main, period, periods] = [args.duration(), args.duration(), args.wholeNumber()];
    return period > 0 && periods > 0 ? new ByoYomiClock(main, period, periods) : absoluteClock(main);
  },
} satisfies Record<string, (args: Arguments) => GtpClock | undefined>;

function keysOf<Key extends string>(table: Record<Key, unknown>): Key[] {
  return Object.keys(table) as Key[];
}

export const GTP_COMMANDS: Record<string, GtpCommand> = {
  protocol_version: () => "2",
  name: () => "Hinoki",
  version: (session) => session.settings.version,
  known_command: (_, args) => String(Object.hasOwn(GTP_COMMANDS, args.word("a command"))),
  list_commands: () => Object.keys(GTP_COMMANDS).join("\n"),
  quit: () => undefined,

  boardsize: setSize,
  rectangular_boardsize: setSize,
  clear_board: (session) => session.restart(),
  komi(session, args) {
    const komi = args.number();
    if (Math.abs(komi) > MOST_KOMI) fail(`komi must be from -${MOST_KOMI} to ${MOST_KOMI}`);
    session.setKomi(komi);
  },
  "kgs-rules": (session, args) => session.setRules(KGS_RULES[args.choice(keysOf(KGS_RULES))]),
  "kata-set-rules": (session, args) => session.setRules(readKataRules(args.rest("the rules"))),
  "kata-set-rule": (session, args) =>
    session.setRules(withKataField(session.rules, args.word("a rule"), args.word("its value"))),
  "kata-get-rules": (session) => writeKataRules(session.rules),
  fixed_handicap(session, args) {
    const stones = fixedHandicap(session.game.position, args.wholeNumber());
    return placeHandicap(session, stones ?? fail("invalid number of stones"));
  },
  place_free_handicap(session, args) {
    const count = args.wholeNumber();
    if (!isHandicapCount(session, count)) fail("invalid number of stones");
    return placeHandicap(session, freeHandicap(session.game.position, count));
  },
  set_free_handicap(session, args) {
    const stones: Point[] = [];
    while (args.hasMore) stones.push(args.point(session.game.position));
    const isList = isHandicapCount(session, stones.length) && new Set(stones).size === stones.length;
    if (!isList || stones.includes("pass")) fail("bad vertex list");
    placeHandicap(session, stones);
  },
  async loadsgf(session, args) {
    const path = args.word("a file name");
    const moveNumber = args.hasMore ? Math.max(1, args.wholeNumber()) : Infinity;
    try {
      const [root] = await session.settings.readRecordFile(path);
      session.load(gameBefore(root, moveNumber));
    } catch (error) {
      fail(`cannot load file: ${(error as Error).message}`);
    }
    return session.game.toPlay;
  },

  play(session, args) {
    const color = args.color();
    const point = args.point(session.game.position);
    if (!session.accepts(point, color)) fail("illegal move");
    session.game = session.game.force(point, color);
  },
  genmove: (session, args) => session.generateMove(args.color()),
  reg_genmove: (session, args) => session.suggest(args.color()),
  "kgs-genmove_cleanup": (session, args) => session.generateMove(args.color(), { captureDead: true }),
  undo(session) {
    session.game = session.game.previous ?? fail("cannot undo");
  },

  "lz-analyze": (session, args) => analyzeUntilInterrupted(session, args, "lz"),
  "kata-analyze": (session, args) => analyzeUntilInterrupted(session, args, "kata"),
  "lz-genmove_analyze": (session, args) => moveWithAnalysis(session, args, "lz"),
  "kata-genmove_analyze": (session, args) => moveWithAnalysis(session, args, "kata"),
  stop: () => undefined,

  time_settings: (session, args) => session.setClock(CLOCKS.canadian(args)),
  "kgs-time_settings": (session, args) => session.setClock(CLOCKS[args.choice(keysOf(CLOCKS))](args)),
  time_left(session, args) {
    const [color, left, count] = [args.color(), args.number() * 1000, args.wholeNumber()];
    // Controllers without a time limit send zeros.
    if (left > 0) session.clocks[color] ??= new CanadianClock(left);
    session.clocks[color]?.set(left, count);
  },

  is_legal({ game }, args) {
    const color = args.color();
    return game.refusal(args.point(game.position), color) ? "0" : "1";
  },
  list_stones: ({ game }, args) => game.position.stones(args.color()).join(" "),
  captures: ({ game }, args) => String(game.captures[args.color()]),
  showboard: ({ game }) => `\n${game.position.toString()}`,
  async final_status_list(session, args) {
    const status = args.choice(["alive", "dead", "seki"]);
    const chains = chainsWithStatus(session.game.position, await session.deadStones(), status);
    return chains.map((stones) => stones.join(" ")).join("\n");
  },
  async final_score(session) {
    const { margin } = session.game.score(await session.deadStones());
    return margin === 0 ? "0" : `${margin > 0 ? "B" : "W"}+${Number(Math.abs(margin).toFixed(4))}`;
  },
};
