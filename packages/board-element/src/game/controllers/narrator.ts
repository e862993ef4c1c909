import type { ChatLine } from "@hinoki-go/rules/match";
import { Announcer } from "../../element/announcer.js";
import { alertsOf } from "../views/alerts.js";
import { lastFlip } from "../views/marking.js";
import { leadOf } from "../views/panel.js";
import type { GameScene } from "../views/scene.js";
import { describeStatus } from "../views/status.js";
import { describeTerritory } from "../views/territory.js";

/** All that the panel says, and what only the board shows of a marking, for those who do not see them. */
export function spokenSentences(scene: GameScene, said: ChatLine | undefined): string[] {
  const { history, territory, match, text } = scene;
  const { headline, notes } = describeStatus(scene);
  const flip = lastFlip(scene);
  const flipped = flip && [...flip.dead, ...flip.alive];

  const place = history.isTrying
    ? text.trying
    : text.lookingBack(history.shown.moveNumber, match.game.moveNumber);
  return [
    headline,
    ...notes,
    flipped?.[0] && text.flipped(flipped.length, flipped[0], !!flip?.dead.length),
    leadOf(scene),
    ...alertsOf(scene).map(({ says }) => says),
    ...(territory.finding?.kind === "waiting" ? [] : describeTerritory(scene)),
    !history.isPresent && place,
    said && `${said.from.name}: ${said.text}`,
  ].filter((sentence): sentence is string => !!sentence);
}

/** Reads out what is new among the sentences on screen, so that a screen reader hears what a glance would see. */
export class Narrator extends Announcer {
  private told: string[] = [];

  follow(sentences: string[]): void {
    const news = sentences.filter((sentence) => !this.told.includes(sentence));
    this.told = sentences;
    if (news.length > 0) this.say(news.map((line) => (/[.?!…]$/.test(line) ? line : `${line}.`)).join(" "));
  }
}
