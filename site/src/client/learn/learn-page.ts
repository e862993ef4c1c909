import "@hinoki-go/board-element/go-board";
import type { Position } from "@hinoki-go/rules";
import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { learnText } from "../../language/en/learn.js";
import { CHECK, icon } from "../icon.js";
import { translate } from "../language.js";
import { Page } from "../page.js";
import { firstOpen, LEVELS } from "../puzzles/order.js";
import { progress } from "../records/progress.js";
import { watch } from "../watch.js";
import { CAPTURING_PICTURE, FIRST_GAME, GAME_PICTURE, LESSON_PICTURES } from "./course.js";

function card(href: string, picture: Position, title: string, about = "", done?: string): TemplateResult {
  return html`<li>
    <a class="card" href=${href}>
      <go-board inert coordinates="false" .position=${picture}></go-board>
      <div>
        <h2>${title}</h2>
        <span class="muted">${about}</span>
        ${done ? html`<span class="done">${icon(CHECK)} ${done}</span>` : nothing}
      </div>
    </a>
  </li>`;
}

@customElement("learn-page")
export default class LearnPage extends Page {
  static override styles = css`
    learn-page {
      ol {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(100%, 360px), 1fr));
        gap: 14px;
        margin-top: 2rem;
      }
      a.card {
        display: grid;
        grid-template-columns: clamp(80px, 22vw, 112px) minmax(0, 1fr);
        align-items: center;
        gap: clamp(12px, 3vw, 20px);
        height: 100%;
        padding: 14px;
        color: inherit;
        text-decoration: none;
        --go-board-shadow: none;

        &:hover {
          border-color: var(--go-accent);
        }
      }
      h2 {
        margin: 0 0 0.2em;
        font-size: 1.2rem;
      }
      .row {
        gap: 0.5em 1em;
      }
      .done {
        display: flex;
        align-items: center;
        gap: 0.3em;
        margin-top: 0.3em;
        color: var(--go-good);
        font-weight: 600;
      }
      @media (width >= 900px) {
        max-width: 960px;
      }
    }
  `;

  constructor() {
    super();
    watch(this, progress);
  }

  protected get pageTitle(): string {
    return translate(learnText).title;
  }

  protected override render(): TemplateResult {
    const text = translate(learnText);
    const done = LESSON_PICTURES.map((_, index) => progress.current.lessons.includes(index + 1));
    const count = done.filter(Boolean).length;
    const next = done.indexOf(false) + 1;
    return html`<h1>${text.title}</h1>
      <p class="lead">${text.lead}</p>
      <div class="row">
        <a class="button primary" href=${next ? `/learn/${next}` : FIRST_GAME}>
          ${!next ? text.play : count ? text.resume(next) : text.begin}
        </a>
        ${count ? html`<span class="muted">${text.tally(count, done.length)}</span>` : nothing}
      </div>
      <ol>
        ${text.lessons.map(([title, about], index) =>
          card(
            `/learn/${index + 1}`,
            LESSON_PICTURES[index]!,
            `${index + 1}. ${title}`,
            about,
            done[index] ? text.done : undefined,
          ),
        )}
        ${card(FIRST_GAME, GAME_PICTURE, text.firstGame, text.firstGameAbout)}
        ${card(`/puzzles/${firstOpen(LEVELS[0]) ?? LEVELS[0][0]}`, CAPTURING_PICTURE, text.capturing, text.capturingAbout)}
      </ol>
      <p class="links"><a href="/rules">${text.rules}</a></p>`;
  }
}
