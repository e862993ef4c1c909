import { randomBytes } from "node:crypto";
import { packRecord, sizeRefusal, STUDY_LIMITS } from "@hinoki-go/party/protocol";
import { Cursor, type GameRecord } from "@hinoki-go/rules/record";
import { readSgfText, SgfError } from "@hinoki-go/rules/sgf";
import { eq } from "drizzle-orm";
import { recordOf } from "../../api/game-file.js";
import type { OnlineGameInfo } from "../../api/games.js";
import type { StudyInfo } from "../../api/studies.js";
import { areBlocked, playerById } from "../accounts/players.js";
import { retryOnConflict, writeAll, type Database } from "../database/database.js";
import { studies, studyCopies, studyMembers } from "../database/schema.js";
import { HttpRefusal } from "../http/refusal.js";
import type { Services } from "../services.js";
import { deflated, reviewInfo, studyInfo, summaryOf } from "./stored-studies.js";

const EXCESS = {
  "too-many-nodes": `A study has at most ${STUDY_LIMITS.nodes} nodes.`,
  "node-too-large": `A node of a study has at most ${STUDY_LIMITS.nodeBytes} bytes, with its comment.`,
  "study-too-large": `A study has at most ${STUDY_LIMITS.bytes} bytes.`,
};

interface NewStudy {
  ownerId: string;
  record: GameRecord;
  node: number;
  review?: { gameId: string; reviewKey: string };
  editor?: string;
}

export function readRecord(sgf: string): GameRecord {
  try {
    const [root, ...others] = readSgfText(sgf);
    if (others.length > 0) throw new HttpRefusal("invalid", "A study is one record, not a collection.");
    return Cursor.open(root).record;
  } catch (error) {
    throw error instanceof SgfError ? new HttpRefusal("invalid", error.message) : error;
  }
}

/** Only stores the study. Its room fetches it when the first socket arrives. */
export async function openStudy({ db, now }: Services, study: NewStudy): Promise<StudyInfo> {
  const { ownerId, record, node, review, editor } = study;
  const excess = sizeRefusal(record);
  if (excess) throw new HttpRefusal("too-large", EXCESS[excess]);
  if (!record.node(node)) throw new HttpRefusal("invalid", "node: the record has no such node.");
  if ((await db.$count(studies, eq(studies.ownerId, ownerId))) >= STUDY_LIMITS.studies)
    throw new HttpRefusal("too-many", `A player can own ${STUDY_LIMITS.studies} studies. Delete one first.`);
  // The address is all that keeps a study private.
  const id = randomBytes(16).toString("hex");
  const copy = { record: packRecord(record), focus: { node } };
  const times = { createdAt: now(), changedAt: now() };
  await writeAll(db, [
    db.insert(studies).values({ id, ownerId, summary: summaryOf(copy), ...review, ...times }),
    db.insert(studyCopies).values({ studyId: id, copy: deflated(copy) }),
    ...(editor ? [db.insert(studyMembers).values({ studyId: id, playerId: editor, editor: true })] : []),
  ]);
  return (await studyInfo(db, id))!;
}

type ReviewedGame = OnlineGameInfo & { status: "finished" };

/** Two players share a review, unless one has blocked the other or has gone. Then each has their own. */
async function reviewTerms(
  db: Database,
  { id, black, white }: ReviewedGame,
  player: string,
): Promise<{ reviewKey: string; editor?: string }> {
  const other = player === black.id ? white.id : black.id;
  const isAlone = (await playerById(db, other))?.closed || (await areBlocked(db, player, other));
  return isAlone ? { reviewKey: `${id} ${player}` } : { reviewKey: id, editor: other };
}

export async function findReview(
  db: Database,
  game: ReviewedGame,
  player: string,
): Promise<StudyInfo | undefined> {
  const { reviewKey } = await reviewTerms(db, game, player);
  const shared = await reviewInfo(db, game.id);
  return shared && (reviewKey === game.id || shared.owner.id === player) ? shared : reviewInfo(db, reviewKey);
}

/** The study of a game, which belongs to whichever of its players asks first. */
export function openReview(
  services: Services,
  game: ReviewedGame,
  player: string,
  origin: string,
): Promise<StudyInfo> {
  const { db, tellRoom, log } = services;
  return retryOnConflict(async () => {
    const known = await findReview(db, game, player);
    if (known) return known;
    const { reviewKey, editor } = await reviewTerms(db, game, player);
    const { record } = Cursor.open(recordOf(game, game.events, origin));
    const review = { gameId: game.id, reviewKey };
    const study = await openStudy(services, { ownerId: player, record, node: 0, review, editor });
    if (editor)
      tellRoom(`game/${game.id}`, { type: "noted" }).catch((error: unknown) =>
        log.error("room-not-told", error),
      );
    return study;
  });
}
