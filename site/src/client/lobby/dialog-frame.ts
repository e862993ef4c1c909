import type { PublicPlayer } from "@hinoki-go/rules/match";
import type { LitElement, TemplateResult } from "lit";
import type { LobbyLink } from "./lobby-link.js";

export type DialogTopic =
  | { type: "invitation"; code: string }
  | { type: "post" }
  | { type: "by-name"; name: string }
  | { type: "person"; player: PublicPlayer };

/** What each topic's form may ask of the dialog around it. */
export interface DialogFrame extends LitElement {
  lobby: LobbyLink;
  problem: string;
  copied: boolean;
  show(topic: DialogTopic): Promise<void>;
  close(): void;
  footer(actions?: unknown): TemplateResult;
}
