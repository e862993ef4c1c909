import { sizeRefusal, type Focus, type Roles } from "@hinoki-go/rules/protocol";
import { applyEdits, GameRecord } from "@hinoki-go/rules/record";
import { readSgfText } from "@hinoki-go/rules/sgf";
import type { Study } from "../shared-history.js";

/** A study without a room: each edit reaches everyone at once. Momiji owns it, and Kaede may edit. */
export class FakeStudy {
  record: GameRecord;
  focus: Focus;
  roles: Roles = {
    owner: { id: "momiji", name: "Momiji" },
    editors: [{ id: "kaede", name: "Kaede" }],
    presenter: "momiji",
  };

  constructor(
    sgf: string,
    node = 0,
    private readonly changed = (): void => undefined,
  ) {
    this.record = GameRecord.from(readSgfText(sgf)[0]);
    this.focus = { node };
  }

  join(you: string): Study {
    const mayEdit = (): boolean => [this.roles.owner, ...this.roles.editors].some(({ id }) => id === you);
    const isPresenting = (): boolean => this.roles.presenter === you;
    const show: Study["show"] = (node, pointer) => {
      if (isPresenting()) this.focus = { node, pointer };
      this.changed();
    };
    const edit: Study["edit"] = (edits, to) => {
      if (!mayEdit()) return "not-an-editor";
      const { record, refusal } = applyEdits(this.record, edits);
      const problem = refusal ?? sizeRefusal(record);
      if (problem) return problem;
      let node = this.record.node(this.focus.node)!;
      while (!record!.node(node.id)) node = node.parent!;
      this.record = record!;
      this.focus = { node: node.id };
      show(to ?? node.id);
      return undefined;
    };
    const present = (player: string): void => void (this.roles.presenter = player);
    const live = {
      record: { get: () => this.record },
      focus: { get: () => this.focus },
      roles: { get: () => this.roles },
      mayEdit: { get: mayEdit },
      isPresenting: { get: isPresenting },
    };
    return Object.defineProperties({ you, unsaved: false, show, edit, present }, live) as Study;
  }
}
