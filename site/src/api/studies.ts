import type { Focus, Member, PackedRecord } from "@hinoki-go/rules/protocol";

/** What lists and previews say of a study's record. The board is that at the end of the main line. */
export interface StudySummary {
  /** The record's `GN`, `PB`, `PW` and `RE`, each cut to 100 characters. */
  title?: string;
  black?: string;
  white?: string;
  result?: string;
  width: number;
  height: number;
  moves: number;
  /** `X`, `O` or `.` for each point, from the top left. */
  picture: string;
}

export interface StudyInfo extends StudySummary {
  id: string;
  owner: Member;
  /** Whether it stands in the lobby. */
  listed: boolean;
  /** The online game that it reviews. */
  game?: string;
  createdAt: number;
  changedAt: number;
}

/** The record as the site has it, which is some seconds behind the room's. */
export interface StudyCopy {
  record: PackedRecord;
  focus: Focus;
}
