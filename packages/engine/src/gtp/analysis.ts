// The analysis commands of Leela Zero and KataGo, as KataGo's GTP_Extensions.md defines them.
import { allPoints, type Color, formatPoint, type Point, type Size } from "@hinoki-go/rules";
import type { Analysis, AnalyzedMove, AvoidedMoves } from "../api/types.js";
import { Arguments } from "./arguments.js";
import type { Session } from "./session.js";

/** A response that comes line by line. */
export type Stream = (writeLine: (line: string) => void) => Promise<void>;
export type Dialect = "lz" | "kata";

interface AnalysisRequest {
  color: Color;
  intervalMs: number;
  mostMoves: number;
  avoid: AvoidedMoves[];
  ownership: boolean;
  rootInfo: boolean;
}

const USUAL_INTERVAL_MS = 1000;
/** Clients ask for these as a matter of course, and do without an answer. */
const IGNORED_SWITCHES = [
  "ownershipstdev",
  "movesownership",
  "movesownershipstdev",
  "pvvisits",
  "pvedgevisits",
];

function readRequest({ game }: Session, args: Arguments, dialect: Dialect): AnalysisRequest {
  const color = args.nextIs(/^(b|w|black|white)$/i) ? args.color() : game.toPlay;
  const intervalMs = args.nextIs(/^[\d.]+$/) ? args.number() * 10 : USUAL_INTERVAL_MS;
  const request: AnalysisRequest = {
    color,
    intervalMs,
    mostMoves: Infinity,
    avoid: [],
    ownership: false,
    rootInfo: false,
  };
  const switches = dialect === "kata" ? ["ownership", "rootinfo", ...IGNORED_SWITCHES] : [];
  while (args.hasMore) {
    const key = args.choice(["interval", "minmoves", "maxmoves", "allow", "avoid", ...switches]);
    if (key === "interval") request.intervalMs = args.number() * 10;
    else if (key === "minmoves") args.wholeNumber();
    else if (key === "maxmoves") request.mostMoves = Math.max(1, args.wholeNumber());
    else if (key === "allow" || key === "avoid") request.avoid.push(readAvoided(args, game.position, key));
    else {
      const isOn = args.choice(["true", "false"]) === "true";
      if (key === "ownership") request.ownership = isOn;
      if (key === "rootinfo") request.rootInfo = isOn;
    }
  }
  return request;
}

function readAvoided(args: Arguments, size: Size, key: "allow" | "avoid"): AvoidedMoves {
  const color = args.color();
  const list = new Arguments(args.word("points with commas between them").split(",").filter(Boolean));
  const named = new Set<Point | "pass">();
  while (list.hasMore) named.add(list.point(size));
  const points = [...allPoints(size), "pass"].filter((point) => named.has(point) === (key === "avoid"));
  return { color, points, untilDepth: Math.max(1, args.wholeNumber()) };
}

/** One line, with every figure for the side to play. */
function describeAnalysis(
  analysis: Analysis,
  request: AnalysisRequest,
  dialect: Dialect,
  size: Size,
): string {
  const sign = request.color === "black" ? 1 : -1;
  // Sabaki tells the two dialects apart by the decimal point.
  const share = (value: number): string =>
    dialect === "lz" ? (value * 10_000).toFixed(0) : value.toFixed(6);
  const chance = (blackWinRate: number): number => (sign > 0 ? blackWinRate : 1 - blackWinRate);
  const figures = ({ winRate, score }: Analysis | AnalyzedMove): string => {
    const lead = (sign * score).toFixed(2);
    return `winrate ${share(chance(winRate))}${dialect === "kata" ? ` scoreMean ${lead} scoreLead ${lead}` : ""}`;
  };
  const parts = analysis.candidates.slice(0, request.mostMoves).map((move, order) => {
    const own = chance(move.winRate);
    const lowerBound = Math.max(0, own - Math.sqrt((own * (1 - own)) / move.visits));
    return (
      `info move ${move.point} visits ${move.visits} ${figures(move)} prior ${share(move.prior)} ` +
      `lcb ${share(lowerBound)} order ${order} pv ${move.continuation.join(" ")}`
    );
  });
  if (request.rootInfo) {
    const visits = analysis.candidates.reduce((sum, move) => sum + move.visits, 0);
    parts.push(`rootInfo visits ${visits} ${figures(analysis)}`);
  }
  if (request.ownership) {
    const rowByRow = Array.from({ length: size.width * size.height }, (_, index) =>
      formatPoint(index % size.width, Math.floor(index / size.width), size),
    );
    parts.push("ownership", ...rowByRow.map((point) => (sign * analysis.ownership[point]).toFixed(3)));
  }
  return parts.join(" ");
}

/** Writes the first analysis at once and then one each interval. `flush` writes one that was held back. */
function reporter(
  request: AnalysisRequest,
  dialect: Dialect,
  size: Size,
  writeLine: (line: string) => void,
): { report(analysis: Analysis): void; flush(): void } {
  let writtenAt = -Infinity;
  let held: Analysis | undefined;
  const flush = (): void => {
    if (held) writeLine(describeAnalysis(held, request, dialect, size));
    [held, writtenAt] = [undefined, performance.now()];
  };
  const report = (analysis: Analysis): void => {
    held = analysis;
    if (performance.now() - writtenAt >= request.intervalMs) flush();
  };
  return { report, flush };
}

/** Goes on until the controller sends another line. */
export function analyzeUntilInterrupted(session: Session, args: Arguments, dialect: Dialect): Stream {
  const request = readRequest(session, args, dialect);
  const signal = session.interruption();
  const interrupted = new Promise((resolve) => signal.addEventListener("abort", resolve));
  return async (writeLine) => {
    const { report, flush } = reporter(request, dialect, session.game.position, writeLine);
    const options = { signal, onProgress: report, avoid: request.avoid };
    try {
      report(await session.engine.analyze(session.gameFor(request.color), options));
      flush();
    } catch (error) {
      if (!signal.aborted) throw error;
    }
    await interrupted;
  };
}

export function moveWithAnalysis(session: Session, args: Arguments, dialect: Dialect): Stream {
  const request = readRequest(session, args, dialect);
  return async (writeLine) => {
    const { report, flush } = reporter(request, dialect, session.game.position, writeLine);
    const point = await session.generateMove(request.color, { onAnalysis: report, avoid: request.avoid });
    flush();
    writeLine(`play ${point}`);
  };
}
