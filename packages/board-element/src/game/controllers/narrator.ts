import { Announcer } from "../../element/announcer.js";

/** Reads out what is new among the sentences on screen, so that a screen reader hears what a glance would see. */
export class Narrator extends Announcer {
  private told: string[] = [];

  follow(sentences: string[]): void {
    const news = sentences.filter((sentence) => !this.told.includes(sentence));
    this.told = sentences;
    if (news.length > 0) this.say(news.map((line) => (/[.?!…]$/.test(line) ? line : `${line}.`)).join(" "));
  }
}
