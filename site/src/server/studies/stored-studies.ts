// The site's copies of studies. While a room has a study, its copy here is some seconds behind.
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { unpackRecord } from "@hinoki-go/party/protocol";
import { Cursor } from "@hinoki-go/rules/record";
import { infoOf } from "@hinoki-go/rules/sgf";
import { and, desc, eq, gt, inArray, isNull, or, type SQL } from "drizzle-orm";
import { pictureOf } from "../../api/picture.js";
import type { StudyCopy, StudyInfo, StudySummary } from "../../api/studies.js";
import type { Database } from "../database/database.js";
import { players, studies, studyCopies, studyMembers } from "../database/schema.js";

const TEXT_LENGTH = 100;
const LISTED = 50;
/** A player's own, and as many more that they may edit. */
const OF_A_PLAYER = 1000;
const IN_USE_FOR = 600_000;

export function summaryOf({ record }: StudyCopy): StudySummary {
  const { game, record: whole } = Cursor.open(unpackRecord(record)).step(Infinity);
  const { name, black, white, result } = infoOf(whole.root);
  const cut = (text?: string): string | undefined => text && [...text].slice(0, TEXT_LENGTH).join("");
  const { width, height } = game.position;
  return {
    ...{ title: cut(name), black: cut(black), white: cut(white), result: cut(result) },
    ...{ width, height, moves: game.moveNumber, picture: pictureOf(game.position) },
  };
}

export function deflated(copy: StudyCopy): Buffer {
  return deflateRawSync(JSON.stringify(copy));
}

/** Newest first. */
async function infos(db: Database, which: SQL | undefined, limit: number): Promise<StudyInfo[]> {
  const rows = await db
    .select({ study: studies, name: players.name })
    .from(studies)
    .innerJoin(players, eq(players.id, studies.ownerId))
    .where(which)
    .orderBy(desc(studies.changedAt), studies.id)
    .limit(limit);
  return rows.map(({ study: { id, ownerId, gameId, listed, summary, createdAt, changedAt }, name }) => ({
    ...{ id, owner: { id: ownerId, name }, listed, game: gameId ?? undefined, createdAt, changedAt },
    ...summary,
  }));
}

/** A banned player's studies are kept, and shown to nobody. */
const IS_SHOWN = isNull(players.closed);

export async function studyInfo(db: Database, id: string): Promise<StudyInfo | undefined> {
  return (await infos(db, and(eq(studies.id, id), IS_SHOWN), 1))[0];
}

export async function reviewInfo(db: Database, reviewKey: string): Promise<StudyInfo | undefined> {
  return (await infos(db, and(eq(studies.reviewKey, reviewKey), IS_SHOWN), 1))[0];
}

export function listedStudies(db: Database): Promise<StudyInfo[]> {
  return infos(db, and(eq(studies.listed, true), IS_SHOWN), LISTED);
}

/** Those that the player owns or may edit. */
export function studiesOf(db: Database, player: string): Promise<StudyInfo[]> {
  const edited = db
    .select({ id: studyMembers.studyId })
    .from(studyMembers)
    .where(and(eq(studyMembers.playerId, player), eq(studyMembers.editor, true)));
  return infos(db, or(eq(studies.ownerId, player), and(inArray(studies.id, edited), IS_SHOWN)), OF_A_PLAYER);
}

/** Also of a study that is not shown: ask `studyInfo` first. */
export async function studyCopy(db: Database, id: string): Promise<StudyCopy | undefined> {
  const row = await db.select().from(studyCopies).where(eq(studyCopies.studyId, id)).get();
  return row && (JSON.parse(inflateRawSync(row.copy).toString()) as StudyCopy);
}

export async function isAnyStudyInUse(db: Database, now: number): Promise<boolean> {
  const recent = and(inArray(studies.listed, [false, true]), gt(studies.changedAt, now - IN_USE_FOR));
  return (await db.$count(studies, recent)) > 0;
}
