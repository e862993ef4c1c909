import "@hinoki-go/board-element/go-board";
import { Position } from "@hinoki-go/rules";
import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import type { Own } from "../../api/training.js";
import { trainingText } from "../../language/en/training.js";
import { translate } from "../language.js";
import { SiteElement } from "../site-element.js";
import { shortDate } from "../standing/figures.js";
import type { Standing } from "./standing.js";
import { training } from "./training.js";

const PAGE = 12;

const dayInWords = (date: string): string => shortDate(Date.parse(`${date}T12:00`));

/** The game's name, as a link to the position in its review. */
export function gameLink({ puzzle, position, game }: Own): TemplateResult {
  const text = translate(trainingText);
  const name = text.game(game.black || text.black, game.white || text.white, dayInWords(game.date));
  const href = `${game.path ? `${game.path}&` : "/review?"}own=${puzzle}&move=${position.move - 1}`;
  return game.path || game.sgf ? html`<a href=${href}>${name}</a>` : html`${name}`;
}

/** The puzzles from the player's own games, newest first. It fires `practise` with the id of one that is chosen. */
@customElement("own-list")
export class OwnList extends SiteElement {
  static override styles = css`
    own-list {
      display: block;
      margin-top: 2.5rem;
      --go-board-shadow: none;

      ul {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(100%, 330px), 1fr));
        gap: 14px;
        margin: 1rem 0;
        padding: 0;
      }
      li.card {
        display: grid;
        grid-template-columns: 96px minmax(0, 1fr);
        align-content: space-between;
        align-items: center;
        gap: 10px 14px;
        padding: 14px;
        overflow-wrap: anywhere;

        h3,
        p {
          margin: 0;
        }
        h3 {
          font-size: 1.05rem;
        }
        .row {
          grid-column: 1 / -1;
        }
        button {
          flex: auto;
        }
      }
    }
  `;

  @property({ attribute: false }) standing!: Standing;
  @property() today = "";
  @state() private shown = PAGE;
  @state() private dropping = "";
  @query("dialog") private readonly dialog!: HTMLDialogElement;

  /** Asks first: a dropped puzzle does not come back, even if its game is reviewed again. */
  askToDrop(id: string): void {
    this.dropping = id;
    this.dialog.showModal();
  }

  private drop(): void {
    this.dialog.close();
    training.add([{ type: "drop", puzzle: this.dropping }]);
    this.querySelector("h2")!.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult {
    const text = translate(trainingText);
    const all = [...this.standing.own.values()].sort(
      (a, b) => b.at - a.at || a.position.move - b.position.move,
    );
    return html`<h2 tabindex="-1">${text.own}</h2>
      <p class="muted">
        ${text.ownHelp} ${all.length ? nothing : html`<a href="/games">${text.toGames}</a>`}
      </p>
      <ul>
        ${repeat(
          all.slice(0, this.shown),
          ({ puzzle }) => puzzle,
          (own) => this.renderOwn(own),
        )}
      </ul>
      ${all.length > this.shown ? html`<button @click=${() => (this.shown += PAGE)}>${text.more}</button>` : nothing}
      <dialog aria-label=${text.dropQuestion}>
        <div class="stack">
          <h2>${text.dropQuestion}</h2>
          <p>${text.dropHelp}</p>
          <div class="row">
            <button @click=${() => this.dialog.close()}>${text.keep}</button>
            <button class="danger" @click=${this.drop}>${text.drop}</button>
          </div>
        </div>
      </dialog>`;
  }

  private renderOwn(own: Own): TemplateResult {
    const text = translate(trainingText);
    const { puzzle, position } = own;
    const date = this.standing.puzzles.get(puzzle)?.due?.date;
    const practise = (): boolean => this.dispatchEvent(new CustomEvent("practise", { detail: puzzle }));
    const board = guard([puzzle], () => Position.fromDiagram(position.diagram));
    return html`<li class="card">
      <go-board inert coordinates="false" .position=${board}></go-board>
      <div>
        <h3 id="own-${puzzle}">${text.ownKinds[position.kind](position.move)}</h3>
        <p>${gameLink(own)}</p>
        <p class="muted">
          ${!date ? text.learned : date <= this.today ? text.due : text.dueOn(dayInWords(date))}
        </p>
      </div>
      <div class="row">
        <button aria-describedby="own-${puzzle}" @click=${practise}>${text.practise}</button>
        <button aria-describedby="own-${puzzle}" @click=${() => this.askToDrop(puzzle)}>${text.drop}</button>
      </div>
    </li>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "own-list": OwnList;
  }
}
