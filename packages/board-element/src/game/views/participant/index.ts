import type { ReactiveElement, TemplateResult } from "lit";
import { participantText, type ParticipantText } from "../../../language/en/participant.js";
import { Localizer } from "../../../language/localizer.js";
import { ChatTab } from "../../controllers/chat-tab.js";
import { Timekeeper, type Voice } from "../../controllers/timekeeper.js";
import { UnsentActions } from "../../controllers/unsent-actions.js";
import { WakeLock } from "../../controllers/wake-lock.js";
import type { Action, GameState } from "../../sources/source.js";
import type { GameScene } from "../scene.js";
import type { PlayerTools } from "../tools.js";
import { withChat } from "./chat.js";
import { markingButtons } from "./marking-buttons.js";
import { playerTools } from "./player-tools.js";
import { questionView } from "./question.js";

type Views = Record<"marking" | "question" | "journal", unknown> & { tools: PlayerTools };

/** What only those need who play or chat. A page that merely shows a live game never loads it. */
export class ParticipantViews {
  readonly chatTab: ChatTab;
  private readonly wakeLock: WakeLock;
  private readonly timekeeper: Timekeeper;
  private readonly unsent: UnsentActions;
  private readonly localizer: Localizer<ParticipantText>;

  constructor(host: ReactiveElement, source: { send(action: Action): void }, voice: Voice) {
    this.localizer = new Localizer(host, participantText);
    this.chatTab = new ChatTab(host);
    this.wakeLock = new WakeLock(host);
    this.timekeeper = new Timekeeper(voice);
    this.unsent = new UnsentActions(host, (action) => source.send(action));
  }

  get text(): ParticipantText {
    return this.localizer.text;
  }

  follow(state: GameState | undefined, muted: readonly string[] | undefined): void {
    this.wakeLock.follow(state);
    this.timekeeper.follow(state);
    this.unsent.follow(state);
    this.chatTab.follow(state?.room, muted);
  }

  render(shared: GameScene, moves: TemplateResult): Views {
    const scene = { ...shared, text: { ...shared.text, ...this.text } };
    const { question } = scene.input;
    return {
      marking: markingButtons(scene),
      question: question && questionView(scene, question),
      tools: playerTools(scene),
      journal: withChat(scene, this.chatTab, moves),
    };
  }
}
