import type { ChatLine, PublicPlayer } from "@hinoki-go/rules/match";
import {
  sizeRefusal,
  STUDY_LIMITS,
  type Focus,
  type MessageFromStudy,
  type MessageToStudy,
  type Roles,
  type StudyRefusal,
} from "@hinoki-go/rules/protocol";
import { applyEdits, type GameRecord, type NodeId, type RecordEdit } from "@hinoki-go/rules/record";
import { inParts, overwrites, typedText } from "./outgoing-edits.js";
import { StudyWatcher, type StudyWatcherOptions } from "./study-watcher.js";

/** Below what the room and the site allow, so that fast typing is joined into fewer messages and never refused. */
const PACE = { messageMs: 125, bytesPerMs: 24, burstMs: 4000 };
const KEPT_LINES = 200;
const LINGER_MS = 300_000;

/** What the room did not take. For anything but edits, `edits` and `text` are empty. */
export interface RefusedEdits {
  reason: StudyRefusal;
  edits: readonly RecordEdit[];
  /** What was typed, for its author to keep. */
  text: string;
}

export interface StudyClientOptions extends StudyWatcherOptions {
  /** A ticket for the room `study/ID`, for each connection. */
  ticket(): Promise<string | undefined>;
  refused(refusal: RefusedEdits): void;
}

type Command = Exclude<MessageToStudy, { type: "chat" | "ping" }>;

/**
 * Takes part in a study. One's own edits show at once, on top of what the room has acknowledged. They are sent one
 * at a time, so that none overtakes another, whatever is refused or sent again.
 */
export class StudyClient extends StudyWatcher {
  /** Your id. Missing while you only watch: without a ticket, or if the owner has blocked you. */
  you: string | undefined;
  roles: Roles | undefined;
  /** The first hundred of those who are here, and how many watch in all. */
  people: PublicPlayer[] = [];
  count = 0;
  chat: ChatLine[] = [];
  /** Unanswered, oldest first. */
  private commands: Command[] = [];
  private sent: Command | undefined;
  /** `stored`'s record with the unanswered edits, for as long as neither changes. */
  private shown: { base: GameRecord; record: GameRecord } | undefined;
  private busyUntil = 0;
  private pause: ReturnType<typeof setTimeout> | undefined;
  private lingering: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly options: StudyClientOptions) {
    super(options, { ticket: options.ticket, messageLength: STUDY_LIMITS.messageLength });
  }

  override get record(): GameRecord | undefined {
    const base = this.stored?.record;
    if (!base || this.shown?.base === base) return this.shown?.record;
    // One that no longer fits is left out. The room has the last word on it.
    const record = this.edits.reduce((each, { edits }) => applyEdits(each, edits).record ?? each, base);
    this.shown = { base, record };
    return record;
  }

  override get focus(): Focus {
    const own = this.isPresenting
      ? this.commands.flatMap((each) => ("focus" in each && each.focus) || [])
      : [];
    const { record } = this;
    const theirs = this.stored?.focus ?? { node: 0 };
    const focus = [theirs, ...own].findLast(({ node }) => record?.node(node));
    if (focus || !record) return focus ?? theirs;
    // An own edit has removed the node.
    let node = this.stored!.record.node(theirs.node)!;
    while (!record.node(node.id)) node = node.parent!;
    return { node: node.id };
  }

  get isOwner(): boolean {
    return !!this.you && this.you === this.roles?.owner.id;
  }

  get mayEdit(): boolean {
    return !this.hasEnded && (this.isOwner || !!this.roles?.editors.some(({ id }) => id === this.you));
  }

  /** True from the moment that you ask for it. */
  get isPresenting(): boolean {
    const asked = this.commands.findLast((each) => each.type === "present");
    return this.mayEdit && this.you === (asked?.player ?? this.roles?.presenter);
  }

  /** Whether edits wait for the room's answer. */
  get unsaved(): boolean {
    return this.edits.length > 0;
  }

  /** Makes the edits, or says at once why not. If you present, viewers go to the node `to` in the same moment. */
  edit(edits: readonly RecordEdit[], to?: NodeId): StudyRefusal | undefined {
    if (!this.mayEdit) return "not-an-editor";
    const { record, refusal } = applyEdits(this.record!, edits);
    if (refusal) return refusal;
    const excess = sizeRefusal(record);
    if (excess) return excess;
    if (this.edits.length >= STUDY_LIMITS.heldEdits) return "unavailable";
    const commands = inParts(edits).map((part): Command & { type: "edit" } => ({
      type: "edit",
      edits: part,
      tag: Math.random().toString(36).slice(2).padEnd(8, "0"),
    }));
    if (commands.length === 0) return undefined;
    const last = this.lastUnsent;
    const replaced = last?.type === "edit" && overwrites(edits, last.edits) ? last : undefined;
    if (replaced) this.commands.pop();
    const isNews = to !== undefined && this.isPresenting;
    commands.at(-1)!.focus = isNews ? { node: to } : replaced?.focus;
    this.shown = { base: this.stored!.record, record };
    this.enqueue(commands);
    return undefined;
  }

  /** Takes the viewers to a node, and points at a point there or at none. It does nothing unless you present. */
  show(node: NodeId, pointer?: string): void {
    const { focus } = this;
    if (!this.isPresenting || (focus.node === node && focus.pointer === pointer)) return;
    if (this.lastUnsent?.type === "focus") this.commands.pop();
    this.enqueue([{ type: "focus", focus: { node, pointer } }]);
  }

  /** An editor names themselves, and the owner anyone who may edit. */
  present(player: string): void {
    this.enqueue([{ type: "present", player }]);
  }

  /** The owner lets someone who is here edit, or withdraws that. An editor may give up their own right. */
  allow(player: string, edit: boolean): void {
    this.enqueue([{ type: "allow", player, edit }]);
  }

  /** False if the line is not taken, as too many wait. */
  say(text: string): boolean {
    return this.room.send({ type: "chat", text });
  }

  /** Closes once all that waits is answered, or after some minutes. Neither callback is called again. */
  leave(): void {
    this.lingering ??= setTimeout(() => this.close(), LINGER_MS);
    this.changed();
  }

  override close(): void {
    clearTimeout(this.pause);
    clearTimeout(this.lingering);
    super.close();
  }

  protected override receive(message: MessageFromStudy, about?: MessageToStudy): void {
    super.receive(message);
    const { sent } = this;
    if (message.type === "study") this.you = message.you;
    if (message.type === "study" || message.type === "roles") this.roles = message.roles;
    if (message.type === "audience") ({ people: this.people, count: this.count } = message);
    if (message.type === "chat-log") this.chat = message.lines;
    if (message.type === "chat") this.chat = [...this.chat, message.line].slice(-KEPT_LINES);
    if (message.type === "edited" && sent?.type === "edit" && message.tag === sent.tag) this.drop(sent);
    if (message.type === "refused") this.handBack(about, message.reason);
  }

  protected override changed(): void {
    if (this.hasEnded) for (const command of this.edits) this.handBack(command, "unavailable");
    if (this.sent && !this.room.waiting.includes(this.sent)) {
      this.drop(this.sent);
      this.sent = undefined;
    }
    this.sendNext();
    if (!this.lingering) super.changed();
    else if (this.hasEnded || this.commands.length + this.room.waiting.length === 0) this.close();
  }

  private get hasEnded(): boolean {
    return this.status === "closed" || this.status === "banned";
  }

  private get edits(): (Command & { type: "edit" })[] {
    return this.commands.filter((each) => each.type === "edit");
  }

  private get lastUnsent(): Command | undefined {
    const last = this.commands.at(-1);
    return last === this.sent ? undefined : last;
  }

  private enqueue(commands: Command[]): void {
    this.commands.push(...commands);
    this.changed();
  }

  private drop(message: MessageToStudy | undefined): void {
    if (message?.type === "edit" && this.commands.includes(message)) this.shown = undefined;
    this.commands = this.commands.filter((each) => each !== message);
  }

  private handBack(message: MessageToStudy | undefined, reason: StudyRefusal): void {
    this.drop(message);
    // Someone else has taken over, or removed the node: both can be seen.
    if (message?.type === "focus" || this.lingering) return;
    const edits = message?.type === "edit" ? message.edits : [];
    this.options.refused({ reason, edits, text: typedText(edits) });
  }

  private sendNext(): void {
    const [next] = this.commands;
    if (!next || this.sent || this.pause || this.hasEnded) return;
    const now = Date.now();
    const wait = Math.min(this.busyUntil - PACE.burstMs - now, PACE.burstMs);
    if (wait > 0) {
      this.pause = setTimeout(() => {
        this.pause = undefined;
        this.busyUntil = Math.min(this.busyUntil, Date.now() + PACE.burstMs);
        this.sendNext();
      }, wait);
      return;
    }
    const bytes = new TextEncoder().encode(JSON.stringify(next)).length;
    this.busyUntil = Math.max(this.busyUntil, now) + Math.max(PACE.messageMs, bytes / PACE.bytesPerMs);
    this.sent = next;
    if (this.room.send(next)) return;
    this.handBack(next, "too-large");
    this.changed();
  }
}
