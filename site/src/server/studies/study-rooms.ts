// What the site and the studies' rooms ask of each other.
import type { RoomName, SiteAnswers, SiteRequest } from "@hinoki-go/party/protocol";
import { and, eq, exists, inArray, isNotNull, isNull, lt, notInArray, or, sql, type SQL } from "drizzle-orm";
import type { StudyCopy } from "../../api/studies.js";
import { writeAll, type Database, type Write } from "../database/database.js";
import {
  deletedStudies,
  evictions,
  players,
  relations,
  seats,
  studies,
  studyCopies,
  studyMembers,
} from "../database/schema.js";
import type { Services } from "../services.js";
import { deflated, studyCopy, summaryOf } from "./stored-studies.js";

const ERASED_AT_A_TIME = 50;

export async function loadStudy(db: Database, id: string): Promise<SiteAnswers["load-study"]> {
  const member = { id: players.id, name: players.name };
  const found = await db
    .select({ owner: member, revision: studies.revision, gameId: studies.gameId })
    .from(studies)
    .innerJoin(players, eq(players.id, studies.ownerId))
    .where(eq(studies.id, id))
    .get();
  const copy = found && (await studyCopy(db, id));
  if (!copy) return {};
  const editors = await db
    .select(member)
    .from(studyMembers)
    .innerJoin(players, eq(players.id, studyMembers.playerId))
    .where(and(eq(studyMembers.studyId, id), eq(studyMembers.editor, true), isNull(players.closed)));
  const { owner, revision, gameId } = found;
  const seated = gameId ? await db.select().from(seats).where(eq(seats.gameId, gameId)) : [];
  const colors = Object.fromEntries(seated.map(({ color, playerId }) => [color, playerId]));
  return { study: { ...copy, owner, editors, revision, players: colors } };
}

export async function storeStudy(
  { db, now }: Services,
  { study: id, revision, copy, editors, chatters }: SiteRequest & { type: "store-study" },
): Promise<SiteAnswers["store-study"]> {
  const isOlder = and(eq(studies.id, id), lt(studies.revision, revision));
  const isNews = exists(db.select({ id: studies.id }).from(studies).where(isOlder));
  const named = inArray(players.id, [...editors, ...chatters]);
  const members = db
    .select({
      playerId: players.id,
      studyId: sql<string>`${id}`.as("study_id"),
      editor: sql<boolean>`${inArray(players.id, editors)}`.as("editor"),
    })
    .from(players)
    .where(and(named, isNull(players.closed), isNews));
  await writeAll(db, [
    db
      .update(studyCopies)
      .set({ copy: deflated(copy) })
      .where(and(eq(studyCopies.studyId, id), isNews)),
    db.delete(studyMembers).where(and(eq(studyMembers.studyId, id), isNews)),
    db.insert(studyMembers).select(members),
    db
      .update(studies)
      .set({ revision, summary: summaryOf(copy), changedAt: now() })
      .where(isOlder),
  ]);
  // Read after the write, so that an account that closes just now is found here or by its eviction.
  const closed = await db
    .select({ id: players.id })
    .from(players)
    .where(and(named, isNotNull(players.closed)));
  return {
    gone: (await db.$count(studies, eq(studies.id, id))) === 0,
    closed: closed.map((each) => each.id),
  };
}

/** The record with every edit that the room has acknowledged. If the rooms are down, the last copy. */
export async function freshCopy({ db, tellRoom, log }: Services, id: string): Promise<StudyCopy | undefined> {
  await tellRoom(`study/${id}`, { type: "hand-over" }).catch((error: unknown) =>
    log.error("room-not-told", error),
  );
  return studyCopy(db, id);
}

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- drizzle infers the rows from it
function idsOf(db: Database, which: SQL | undefined) {
  return db.select({ id: studies.id }).from(studies).where(which);
}

async function roomsOf(db: Database, which: SQL | undefined): Promise<RoomName[]> {
  return (await idsOf(db, which)).map(({ id }) => `study/${id}` as const);
}

function hasMember(db: Database, player: string): SQL {
  const theirs = db.select({ id: studyMembers.studyId }).from(studyMembers);
  return inArray(studies.id, theirs.where(eq(studyMembers.playerId, player)));
}

/** Those that the player owns, edits or has written in, and the reviews of their games. */
export function studyRoomsNaming(db: Database, player: string): Promise<RoomName[]> {
  const played = db.select({ id: seats.gameId }).from(seats).where(eq(seats.playerId, player));
  return roomsOf(db, or(eq(studies.ownerId, player), hasMember(db, player), inArray(studies.gameId, played)));
}

/** Ends the right of each in the other's studies, and gives the rooms that have to hear of the block. */
export async function partInStudies(db: Database, by: string, player: string): Promise<RoomName[]> {
  const withdraw = (owner: string, editor: string): Write =>
    db
      .update(studyMembers)
      .set({ editor: false })
      .where(
        and(
          eq(studyMembers.playerId, editor),
          inArray(studyMembers.studyId, idsOf(db, eq(studies.ownerId, owner))),
        ),
      );
  await writeAll(db, [withdraw(by, player), withdraw(player, by)]);
  return roomsOf(db, or(eq(studies.ownerId, by), and(eq(studies.ownerId, player), hasMember(db, by))));
}

export async function isBlockedFrom(db: Database, study: string, player: string): Promise<boolean> {
  const owner = db.select({ id: studies.ownerId }).from(studies).where(eq(studies.id, study));
  const between = and(inArray(relations.playerId, owner), eq(relations.otherId, player));
  return (await db.$count(relations, and(between, eq(relations.relation, "block")))) > 0;
}

/** Deletes studies, and leaves their rooms to `eraseDeletedStudies`. */
export function studyDeletion(db: Database, which: SQL): Write[] {
  return [
    db.insert(deletedStudies).select(idsOf(db, which)),
    ...[studyCopies, studyMembers].map((table) =>
      db.delete(table).where(inArray(table.studyId, idsOf(db, which))),
    ),
    db.delete(studies).where(which),
  ];
}

/** A deleted player's rows lead their eviction to its rooms, and go when that is done. */
export async function forgetDeletedMembers(db: Database): Promise<void> {
  const pending = db.select({ id: evictions.playerId }).from(evictions);
  const deleted = db
    .select({ id: players.id })
    .from(players)
    .where(
      and(
        eq(players.id, studyMembers.playerId),
        eq(players.closed, "deleted"),
        notInArray(players.id, pending),
      ),
    );
  await db.delete(studyMembers).where(exists(deleted));
}

/** It never throws: what fails stays to be done. */
export async function eraseDeletedStudies({ db, tellRoom, log }: Services): Promise<void> {
  const failed = (error: unknown): void => log.error("study-not-erased", error);
  const erase = async ({ id }: { id: string }): Promise<void> => {
    await tellRoom(`study/${id}`, { type: "erase" });
    await db.delete(deletedStudies).where(eq(deletedStudies.id, id));
  };
  const pending = await db.select().from(deletedStudies).limit(ERASED_AT_A_TIME).catch(failed);
  await Promise.all((pending ?? []).map((each) => erase(each).catch(failed)));
}
