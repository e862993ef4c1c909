import "@hinoki-go/board-element/go-board";
import { loadPuzzle, type Puzzle } from "@hinoki-go/board-element/puzzles";
import { parsePoint } from "@hinoki-go/rules";
import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { SiteElement } from "../site-element.js";

/** A puzzle's position, as an illustration. */
@customElement("puzzle-picture")
export class PuzzlePicture extends SiteElement {
  static override styles = css`
    puzzle-picture {
      display: grid;
      place-items: center;
      aspect-ratio: 4/3;
      container-type: size;

      go-board {
        width: min(100cqw, 100cqh * var(--aspect, 1));
      }
    }
  `;

  @property() puzzle = "";
  @state() private loaded: Puzzle | undefined;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("puzzle")) void this.load(this.puzzle);
  }

  protected override render(): TemplateResult | typeof nothing {
    const { loaded } = this;
    if (!loaded) return nothing;
    const marks = (loaded.group ?? loaded.marked).map((point) => ({ point, type: "triangle" }));
    return html`<go-board
      inert
      coordinates="false"
      .game=${loaded.game}
      .view=${loaded.view}
      .marks=${marks}
    ></go-board>`;
  }

  private async load(id: string): Promise<void> {
    // Offline there may be no picture, and the page does without.
    const loaded = await loadPuzzle(id).catch(() => undefined);
    if (!loaded || id !== this.puzzle) return;
    const [first, last] = loaded.view.map((corner) => parsePoint(corner, loaded.game.position));
    this.style.setProperty("--aspect", `${(last!.x - first!.x + 1) / (last!.y - first!.y + 1)}`);
    this.loaded = loaded;
  }
}
