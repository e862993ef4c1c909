import {
  packRecord,
  unpackRecord,
  type Focus,
  type PackedRecord,
  type Roles,
} from "@hinoki-go/rules/protocol";
import { applyEdits, type NewNode, type RecordEdit } from "@hinoki-go/rules/record";
import type * as Party from "partykit/server";
import type { StoredStudy } from "../protocol/site-requests.js";
import { Alarm } from "../room/alarm.js";
import { store } from "../room/storage.js";
import type { Study, StudyChange } from "./decide.js";

const [PIECES, EDITS] = ["piece:", "edit:"];
/** A hosted room writes or deletes at most 128 keys at once. */
const FOLD_AFTER = 100;
/** A piece ends with the node that passes this. With the largest, and two bytes a character, it is below 128 KiB. */
const PIECE_LENGTH = 24_000;
const HAND_OVER_AFTER = 5000;
/** Then the room forgets the study, with its chat, and fetches it from the site when it is next wanted. */
export const SLEEP_AFTER = 14 * 86_400_000;

export interface StudyDetails extends Pick<StoredStudy, "players"> {
  id: string;
  roles: Roles;
  focus: Focus;
  /** How many edits have been made, and how many of them are in the pieces. */
  number: number;
  folded: number;
  pieces: number;
  /** Counts all changes. The site has those up to `handed`. */
  revision: number;
  handed: number;
  usedAt: number;
}

export type StudyState = Study & StudyDetails;

const keyOf = (prefix: string, number: number): string => prefix + String(number).padStart(9, "0");
const range = (from: number, to: number): number[] => Array.from({ length: to - from }, (_, at) => from + at);

/** The root comes first, as its own parent. */
function piecesOf({ root, nodes }: PackedRecord): NewNode[][] {
  const pieces: NewNode[][] = [];
  let length = Infinity;
  for (const node of [{ id: 0, parent: 0, properties: root }, ...nodes]) {
    if (length > PIECE_LENGTH) {
      pieces.push([]);
      length = 0;
    }
    pieces.at(-1)!.push(node);
    length += JSON.stringify(node).length;
  }
  return pieces;
}

/**
 * A study's state, and its storage: the key `study` for the details, `piece:N` for the record after some edit, and
 * `edit:N` for each later one. With every write goes an alarm for what the new state leaves to do.
 */
export class StudyStore {
  state?: StudyState;
  private readonly alarm: Alarm;

  constructor(private readonly storage: Party.Storage) {
    this.alarm = new Alarm(storage);
  }

  async load(): Promise<void> {
    const details = await this.storage.get<StudyDetails>("study");
    if (!details) return;
    const pieces = await this.storage.list<NewNode[]>({ prefix: PIECES });
    const log = await this.storage.list<RecordEdit[]>({ prefix: EDITS });
    const [root, ...nodes] = range(0, details.pieces).flatMap((at) => pieces.get(keyOf(PIECES, at))!);
    const edits = range(details.folded, details.number).flatMap((at) => log.get(keyOf(EDITS, at))!);
    const record = applyEdits(unpackRecord({ root: root.properties, nodes }), edits).record!;
    this.state = { ...details, record };
    await this.alarm.load();
  }

  /** Takes a study over from the site. */
  open(id: string, { record, focus, owner, editors, players, revision }: StoredStudy): Promise<void> {
    const roles = { owner, editors, presenter: owner.id };
    const counts = { number: 0, folded: 0, pieces: 0, revision, handed: revision };
    return this.saveWhole({ id, focus, roles, players, usedAt: Date.now(), ...counts }, record);
  }

  /** `announce` runs in the same instant as the state changes. Without a change, the site is due a copy all the same. */
  write(change?: StudyChange, announce?: (state: StudyState) => void): Promise<void> {
    const before = this.state!;
    const state = { ...before, revision: before.revision + 1, usedAt: Date.now() };
    if (change?.type === "roles") state.roles = change.roles;
    else if (change) state.focus = change.focus;
    if (change?.type !== "edited") return this.save(state, {}, [], announce);
    state.record = change.record;
    state.number++;
    if (state.number - state.folded >= FOLD_AFTER) return this.fold(state, announce);
    return this.save(state, { [keyOf(EDITS, before.number)]: change.edits }, [], announce);
  }

  note(details: Partial<Pick<StudyDetails, "handed" | "usedAt">>): Promise<void> {
    return this.save({ ...this.state!, ...details }, {}, []);
  }

  /** Writes the whole record in place of the log, so that nothing stays of what was removed. */
  fold(state = this.state!, announce?: (state: StudyState) => void): Promise<void> {
    return this.saveWhole(state, packRecord(state.record), announce);
  }

  /** A record remembers every id that an edit has tried to add, until it is built anew. */
  compact(): void {
    this.state &&= { ...this.state, record: unpackRecord(packRecord(this.state.record)) };
  }

  /** Sets the alarm anew after it rang. */
  async rearm(): Promise<void> {
    this.alarm.rang();
    if (this.state) await this.setAlarmFor(this.state);
  }

  async erase(): Promise<void> {
    this.state = undefined;
    await this.alarm.clear();
    await this.storage.deleteAll();
  }

  private saveWhole(
    state: StudyDetails,
    packed: PackedRecord,
    announce?: (state: StudyState) => void,
  ): Promise<void> {
    const pieces = piecesOf(packed);
    const outdated = [
      range(state.folded, state.number).map((at) => keyOf(EDITS, at)),
      range(pieces.length, state.pieces).map((at) => keyOf(PIECES, at)),
    ];
    const entries = Object.fromEntries(pieces.map((piece, at) => [keyOf(PIECES, at), piece]));
    const folded = { ...state, record: unpackRecord(packed), folded: state.number, pieces: pieces.length };
    return this.save(folded, entries, outdated, announce);
  }

  private async save(
    state: StudyState,
    entries: object,
    outdated: string[][],
    announce?: (state: StudyState) => void,
  ): Promise<void> {
    const { id, roles, focus, players, number, folded, pieces, revision, handed, usedAt } = state;
    const study = { id, roles, focus, players, number, folded, pieces, revision, handed, usedAt };
    // With no `await` between them, the two are one transaction.
    await Promise.all([store(this.storage, { study, ...entries }), this.setAlarmFor(state)]);
    this.state = state;
    announce?.(state);
    for (const keys of outdated) if (keys.length > 0) await this.storage.delete(keys);
  }

  private setAlarmFor({ revision, handed, usedAt }: StudyState): Promise<void> {
    const now = Date.now();
    const at = Math.max(now + HAND_OVER_AFTER, revision > handed ? now : usedAt + SLEEP_AFTER);
    return this.alarm.ringBy(at, now);
  }
}
