import type { LessonDetail } from "@hinoki-go/board-element";
import "@hinoki-go/board-element/go-lesson";
import { css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { learnText } from "../../language/en/learn.js";
import { translate } from "../language.js";
import { navigate } from "../navigation.js";
import { linkButton, noticeCard } from "../notice-card.js";
import { Page } from "../page.js";
import { progress } from "../records/progress.js";
import { FIRST_GAME } from "./course.js";

@customElement("lesson-page")
export default class LessonPage extends Page {
  static override styles = css`
    lesson-page {
      max-width: 1080px;
      --go-lesson-height: calc(100svh - var(--header-height) - var(--bar-height, 0px) - 24px);
    }
  `;

  private get name(): string | undefined {
    const { lesson = "" } = this.params;
    return /^\d$/.test(lesson) ? translate(learnText).lessons[Number(lesson) - 1]?.[0] : undefined;
  }

  protected get pageTitle(): string {
    const text = translate(learnText);
    return this.name ? `${this.name} · ${text.title}` : text.noSuchLesson;
  }

  protected override render(): TemplateResult {
    const text = translate(learnText);
    if (!this.name) return noticeCard(text.noSuchLesson, undefined, linkButton("/learn", text.allLessons));
    const lesson = Number(this.params["lesson"]);
    return html`<h1 class="visually-hidden">${text.title}</h1>
      <go-lesson
        lesson=${lesson}
        solved=${progress.solvedSteps(lesson).join(" ")}
        @go-solved=${({ detail }: CustomEvent<LessonDetail>) => progress.recordStep(lesson, detail.step, detail.finished)}
        @go-next=${(event: Event) => {
          event.preventDefault();
          navigate(lesson < text.lessons.length ? `/learn/${lesson + 1}` : FIRST_GAME);
        }}
      ></go-lesson>
      <nav class="links" aria-label=${text.title}>
        <a href="/learn">${text.allLessons}</a>
        <a href="/rules">${text.rules}</a>
        <a href="/share?lesson=${lesson}">${text.share}</a>
      </nav>`;
  }
}
