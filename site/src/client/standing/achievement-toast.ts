import { css, html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Achievement } from "../../api/achievements.js";
import { achievementToastText } from "../../language/en/standing.js";
import { translate } from "../language.js";
import { SiteElement } from "../site-element.js";
import { achievementText, medal, medalStyles } from "./medal.js";

const SHOWN_MS = 7000;

/** Tells of new achievements for a few seconds. Clicks go through it, so it never blocks a move. */
@customElement("achievement-toast")
class AchievementToast extends SiteElement {
  static override styles = [
    medalStyles,
    css`
      achievement-toast {
        position: fixed;
        right: var(--gutter);
        bottom: var(--gutter);
        z-index: 10;
        display: grid;
        gap: 0.5rem;
        pointer-events: none;

        .panel {
          display: flex;
          align-items: center;
          gap: 0.75rem;
          box-shadow: var(--go-shadow);
          animation: achievement-rises 0.4s ease-out;
        }
        small {
          display: block;
        }
      }
      @keyframes achievement-rises {
        from {
          translate: 0 2rem;
        }
      }
    `,
  ];

  @state() private shown: Achievement[] = [];

  show(earned: Achievement[]): void {
    this.shown = [...this.shown, ...earned];
    setTimeout(() => (this.shown = this.shown.filter((id) => !earned.includes(id))), SHOWN_MS);
  }

  protected override render(): TemplateResult[] {
    const heading = translate(achievementToastText).heading;
    return this.shown.map(
      (id) =>
        html`<div class="panel">
          ${medal(id)}
          <div><small class="muted">${heading}</small> <b>${achievementText(id)[0]}</b></div>
        </div>`,
    );
  }
}

let toast: AchievementToast | undefined;

export function celebrate(earned: Achievement[]): void {
  toast ??= document.body.appendChild(Object.assign(new AchievementToast(), { role: "status" }));
  toast.show(earned);
}
