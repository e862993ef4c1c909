// Black leads by 1.5. White tries everything that marking allows; Black does only what the screen suggests.
import fc from "fast-check";
import { expect, test } from "vitest";
import { allPoints, neighbors, passAlive } from "../index.js";
import { canResume, countWithoutAgreement, nextDeadline, stillStanding, type Command } from "./index.js";
import { BY_POST, CLOCK, DEAD, inMarking, NO_CLOCK, HostedMatch } from "./testing/hosted-match.js";

const BLACK_WALL = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((row) => `E${row}`);

type Trick = (host: HostedMatch) => unknown;

const white =
  (action: object): Trick =>
  (host) =>
    host.try({ ...action, color: "white" } as Command);
const confirmsOwn: Trick = (host) => white({ type: "confirm", dead: host.match.marking?.dead ?? [] })(host);
const lastMoment: Trick = (host) => host.match.phase === "marking" && host.waitForDeadline(1);
const lies = white({ type: "propose", dead: ["H5", ...BLACK_WALL] });
const honest = white({ type: "propose", dead: DEAD });
const flips = white({ type: "flip", point: "B5" });
const resumes = white({ type: "resume" });
const passes = white({ type: "play", point: "pass" });
const walksAway = white({ type: "presence", connected: false });
const all =
  (...tricks: Trick[]): Trick =>
  (host) =>
    tricks.forEach((trick) => trick(host));

function trueDead({ match }: HostedMatch) {
  return DEAD.filter((point) => match.game.position.at(point));
}

/** What Black does on seeing the match. It reaches the room only after White's next trick. */
function honestCommand(host: HostedMatch): Command | undefined {
  const { match } = host;
  const { marking, game } = match;
  const color = "black";
  if (match.phase === "playing" && game.toPlay === color) {
    const [standing] = stillStanding(match, color);
    const liberty = standing && neighbors(standing, game.position).find((point) => !game.position.at(point));
    return { type: "play", color, point: liberty ?? "pass" };
  }
  if (!marking) return undefined;
  if (!marking.proposals.black) return { type: "propose", color, dead: trueDead(host) };
  if (!marking.fallback) return undefined;
  if (countWithoutAgreement(match)!.margin < 0 && canResume(match)) return { type: "resume", color };
  const isRight = game.score(marking.dead).margin > 0;
  return isRight && !marking.confirmed.black ? { type: "confirm", color, dead: marking.dead } : undefined;
}

function playOut(tricks: Trick[], time = CLOCK) {
  const host = inMarking({ time });
  for (let round = 0; !host.match.result; round++) {
    const command = honestCommand(host);
    const lengthBefore = host.events.length;
    // Black's answer is on its way for an instant, not for as long as White cares to wait.
    if (command && tricks[round] === lastMoment) host.try(command);
    else {
      tricks[round]?.(host);
      if (command) host.try(command);
    }
    if (round < tricks.length || host.events.length > lengthBefore || host.match.result) continue;
    if (host.waitForDeadline().match.marking) host.do({ type: "stand-in", dead: trueDead(host) });
  }
  return host;
}

const afterResume = Array(12).fill(passes);

test.each<[string, Trick[], object]>([
  ["a flip just before Black confirms", [honest, all(flips, confirmsOwn)], { count: { basis: "fallback" } }],
  ["endless flips", [honest, ...Array(400).fill(flips)], { count: { basis: "fallback" } }],
  [
    "flips at the last moment",
    [honest, ...Array(9).fill([flips, lastMoment]).flat()],
    { count: { basis: "fallback" } },
  ],
  ["a false proposal", [lies, ...afterResume], { count: { basis: "strict" } }],
  ["no proposal", [], { count: { basis: "fallback", dead: DEAD } }],
  ["walking away", [all(honest, walksAway)], { count: { basis: "fallback" } }],
  ["a false proposal, and walking away", [all(lies, walksAway)], { reason: "left" }],
  ["using up the Resume", [honest, resumes, ...afterResume, lies, resumes], { count: { basis: "strict" } }],
  [
    "resuming before Black has proposed",
    [all(lies, resumes), ...afterResume, lies],
    { count: { basis: "strict" } },
  ],
])("the honest player does not lose by %s", (_, tricks, result) => {
  expect(playOut(tricks).match.result).toMatchObject({ winner: "black", ...result });
});

test("nor by any mixture of these, under any time control", () => {
  const otherFlips = ["E5", "H5", "F1"].map((point) => white({ type: "flip", point }));
  const trick = fc.constantFrom(
    lies,
    honest,
    flips,
    ...otherFlips,
    confirmsOwn,
    resumes,
    passes,
    passes,
    walksAway,
    lastMoment,
  );
  const property = fc.property(
    fc.array(trick, { maxLength: 40, size: "max" }),
    fc.constantFrom(CLOCK, NO_CLOCK, BY_POST),
    (tricks, time) => {
      const { match } = playOut(tricks, time);
      expect(match.result?.winner).toBe("black");
      expect(nextDeadline(match)).toBeUndefined();
    },
  );
  fc.assert(property, { seed: 4, numRuns: 200 });
});

test("at the move limit, where there is no Resume, a false proposal gives way to the host's", () => {
  // Each side fills the board from its own edge, and captures keep the game going.
  const host = new HostedMatch({ size: 5, time: NO_CLOCK });
  while (host.match.phase === "playing") {
    const { game } = host.match;
    const points = allPoints(game.position);
    host.play(
      (game.toPlay === "black" ? points : points.reverse()).find((point) => !game.refusal(point)) ?? "pass",
    );
  }
  const { position, moveNumber } = host.match.game;
  const dead = position.stones("white").filter((point) => !passAlive(position).includes(point));
  expect([moveNumber, dead.length > 0]).toEqual([100, true]);
  host.propose(dead, []).waitForDeadline().do({ type: "stand-in", dead });
  expect(host.waitForDeadline().match.result?.count).toMatchObject({ basis: "fallback", dead: dead.sort() });
});
