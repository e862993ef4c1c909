// Who may do what in a study, and what comes of it. Nothing here changes anything.
import {
  sizeRefusal,
  STUDY_LIMITS,
  type Focus,
  type Member,
  type MessageToStudy,
  type Roles,
  type StudyRefusal,
} from "@hinoki-go/rules/protocol";
import { applyEdits, type GameRecord, type RecordEdit } from "@hinoki-go/rules/record";

export interface Study {
  record: GameRecord;
  focus: Focus;
  roles: Roles;
}

export type StudyChange =
  | { type: "edited"; edits: RecordEdit[]; record: GameRecord; focus: Focus; tag?: string }
  | { type: "focus"; focus: Focus }
  | { type: "roles"; roles: Roles };

export type StudyCommand = Exclude<MessageToStudy, { type: "chat" | "ping" }>;

export function mayEdit({ owner, editors }: Roles, player: string | undefined): boolean {
  return [owner, ...editors].some(({ id }) => id === player);
}

/** If the player was presenting, the owner does. */
export function withoutEditor({ owner, editors, presenter }: Roles, player: string): Roles {
  return {
    owner,
    editors: editors.filter(({ id }) => id !== player),
    presenter: presenter === player ? owner.id : presenter,
  };
}

export function withName(roles: Roles, { id, name }: Member): Roles {
  const named = (member: Member): Member => (member.id === id ? { id, name } : member);
  return { ...roles, owner: named(roles.owner), editors: roles.editors.map(named) };
}

/** Without a `wanted` focus it stays, or goes back to the nearest node that the edits have left. */
export function edited(study: Study, edits: RecordEdit[], wanted?: Focus): StudyChange | StudyRefusal {
  const { record, refusal } = applyEdits(study.record, edits);
  if (refusal) return refusal;
  let node = study.record.node(study.focus.node)!;
  while (!record.node(node.id)) node = node.parent!;
  const focus = [wanted, study.focus].find((each) => each && record.node(each.node)) ?? { node: node.id };
  return sizeRefusal(record) ?? { type: "edited", edits, record, focus };
}

function allow(roles: Roles, player: Member | undefined): StudyChange | StudyRefusal {
  if (!player) return "not-here";
  if (roles.editors.length >= STUDY_LIMITS.editors) return "too-many-editors";
  const { id, name } = player;
  return { type: "roles", roles: { ...roles, editors: [...roles.editors, { id, name }] } };
}

/** `present` finds a player who is connected. */
export function decide(
  study: Study,
  sender: string,
  command: StudyCommand,
  present: (id: string) => Member | undefined,
): StudyChange | StudyRefusal {
  const { roles, record } = study;
  if (!mayEdit(roles, sender)) return "not-an-editor";
  const isPresenting = roles.presenter === sender;
  if (command.type === "edit") {
    const change = edited(study, command.edits, isPresenting ? command.focus : undefined);
    return typeof change === "string" ? change : { ...change, ...(command.tag && { tag: command.tag }) };
  }
  if (command.type === "focus") {
    if (!isPresenting) return "not-presenting";
    return record.node(command.focus.node) ? { type: "focus", focus: command.focus } : "no-such-node";
  }
  const { player } = command;
  if (player !== sender && sender !== roles.owner.id) return "not-the-owner";
  if (command.type === "present")
    return mayEdit(roles, player)
      ? { type: "roles", roles: { ...roles, presenter: player } }
      : "not-an-editor";
  if (!command.edit) return { type: "roles", roles: withoutEditor(roles, player) };
  return mayEdit(roles, player) ? { type: "roles", roles } : allow(roles, present(player));
}
