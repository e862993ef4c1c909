// `npm run bench -- bridge [GAMES]`: GNU Go and our engine play each other on the built site, through two bridges.
import { adjustTerms, DEFAULT_TERMS, type OnlineTerms } from "@hinoki-go/party/protocol";
import { matchToRecord, timing, type Match } from "@hinoki-go/rules/match";
import { challenge, GNU_GO_FLAGS, RunningBridge } from "../tests/support/bridge.js";
import { findGnuGo } from "../tests/support/requirements.js";
import { RoomClient } from "../tests/support/room-client.js";
import { startSite } from "../tests/support/site.js";

const GAMES = Number(process.argv[2] ?? 20);
const HANDICAPS = [0, 2, 3, 0, 5];
const TIMES: OnlineTerms["time"][] = [
  { type: "byo-yomi", minutes: 0, periods: 3, seconds: 10 },
  { type: "clock", minutes: 3, increment: 2 },
  { type: "byo-yomi", minutes: 1, periods: 1, seconds: 15 },
  { type: "none" },
];

/** The script only names the terms, on the first bot's account. All the rest is the bridges' doing. */
async function play(first: RunningBridge, second: RunningBridge, terms: OnlineTerms): Promise<Match> {
  const room = await first.player.enter(`game/${await challenge(first.player, second)}`);
  await room.next("set-up", ({ present }) => present.length === 2);
  room.send({ type: "change-terms", terms });
  await room.next("settled");
  await room.close();
  return room.match;
}

const gnugo = findGnuGo();
if (!gnugo) process.exit(1);
RoomClient.patience = 15 * 60_000;
const site = await startSite();
const bridges: RunningBridge[] = [];
try {
  bridges.push(await RunningBridge.add(site, "GNU Go", "--gtp", `${gnugo} ${GNU_GO_FLAGS} --level 1`));
  bridges.push(await RunningBridge.add(site, "Hinoki", "--level", "easy"));
  const reasons: string[] = [];
  for (let game = 0; game < GAMES; game++) {
    const [time, handicap] = [TIMES[game % TIMES.length], HANDICAPS[game % HANDICAPS.length]];
    const terms = {
      ...adjustTerms(DEFAULT_TERMS, { kind: "friendly", time, handicap }),
      colors: "lot" as const,
    };
    const match = await play(bridges[game % 2], bridges[1 - (game % 2)], terms);
    const label = timing(time).label({ noClock: "no clock", daysPerMove: String });
    const how = [
      matchToRecord(match).properties.RE,
      match.result?.count?.basis,
      match.resumedAt && "after a Resume",
    ];
    console.log(
      `${game + 1}. ${label}, handicap ${handicap}: ${match.game.moveNumber} moves, ${how.filter(Boolean).join(", ")}`,
    );
    reasons.push(match.result!.reason);
  }
  const count = (...kinds: string[]): number => reasons.filter((reason) => kinds.includes(reason)).length;
  const faults = bridges.flatMap(({ log }) => log.match(/(Restarting|Game \S+ the program).*/g) ?? []);
  console.log(
    `${count("count", "resignation")} of ${GAMES} games to a result (${count("count")} counted), ${count("time")} on time, ${faults.length} faults of a program (target: all, none on time)`,
  );
  for (const fault of faults) console.log(fault);
  if (count("count", "resignation") < GAMES) process.exitCode = 1;
} finally {
  await Promise.all(bridges.map((bridge) => bridge.stop()));
  await site.dispose();
}
