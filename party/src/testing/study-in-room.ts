import { packRecord, unpackRecord } from "@hinoki-go/rules/protocol";
import { applyEdits, GameRecord } from "@hinoki-go/rules/record";
import { readSgfText, writeSgf } from "@hinoki-go/rules/sgf";
import StudyRoom from "../study/study-room.js";
import { FakePlatform, person, type FakeSocket, type Loose } from "./fake-platform.js";
import { FakeSite } from "./fake-site.js";

export const [ANN, BEN, CAT] = ["ann", "ben", "cat"].map((id) => person(id));
export const member = ({ id, name }: Loose) => ({ id, name });

/** Ann's study, which Ben may edit, and a site that keeps what it is handed. */
export function studyRoom(sgf = "(;SZ[9]PB[ANN]PW[BEN];B[ee];W[cc])", editors = [BEN]) {
  const site = new FakeSite();
  const record = packRecord(GameRecord.from(readSgfText(sgf)[0]));
  const kept: Loose = {
    ...{ record, focus: { node: 0 }, revision: 0, players: { black: "ann", white: "ben" } },
    ...{ owner: member(ANN), editors: editors.map(member) },
  };
  site.answers["load-study"] = () => ({ study: structuredClone(kept) });
  site.answers["store-study"] = ({ copy, revision, editors }) => {
    if (revision > kept.revision)
      Object.assign(kept, copy, { revision, editors: editors.map((id: string) => member(person(id))) });
    return { gone: false, closed: [] };
  };
  return { room: new FakePlatform(StudyRoom, site.ask), site, kept };
}

export const sgfOf = (record: GameRecord) => writeSgf(record.root).replaceAll("\n", "");

/** The record that a socket's messages add up to. */
export function seenBy(socket: FakeSocket) {
  const edits = socket.all("edited").flatMap((each) => each.edits);
  return sgfOf(applyEdits(unpackRecord(socket.last("study").record), edits).record!);
}

export const comment = (id: number, text: string) => ({
  type: "edit",
  edits: [{ type: "set", id, name: "C", values: [text] }],
});
