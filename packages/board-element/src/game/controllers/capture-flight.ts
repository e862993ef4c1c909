import { opponent, type Game } from "@hinoki-go/rules";
import type { LitElement } from "lit";
import { prefersReducedMotion } from "../../theme/host-styles.js";
import { comesAfter } from "./game-history.js";

const FLIGHT_MS = 650;
const SPREAD_MS = 450;
/** Of a larger capture only these fly, which looks the same and keeps a phone fluent. */
const MOST_IN_THE_AIR = 30;

/** Sends the stones that a move captured from the board to the capturer's lid. */
export class CaptureFlight {
  /** How many stones have left the board and not yet landed. */
  readonly inTheAir = { black: 0, white: 0 };
  readonly sky = Object.assign(document.createElement("div"), { className: "sky" });
  private shown: Game | undefined;

  constructor(private readonly host: LitElement) {}

  /** Call before rendering: the lid must not show the stones before they land, and measuring needs no layout yet. */
  follow(game: Game | undefined): void {
    const isNext = comesAfter(game, this.shown);
    this.shown = game;
    if (isNext && game?.captured.length && !prefersReducedMotion()) this.launch(game);
  }

  private launch(game: Game): void {
    const { sky, host } = this;
    const taker = opponent(game.toPlay);
    const board = host.renderRoot.querySelector("go-board");
    const lid = host.renderRoot.querySelector(`.player.${taker} .lid`)?.getBoundingClientRect();
    if (!board || !lid) return;
    this.inTheAir[taker] += game.captured.length;
    const origin = sky.getBoundingClientRect();
    const flying = game.captured.slice(0, MOST_IN_THE_AIR);
    const starts = flying.map((point) => board.pointRect(point));
    starts.forEach((from = lid, index) => {
      const stone = sky.appendChild(document.createElement("go-stone"));
      stone.setAttribute("color", game.toPlay);
      stone.style.width = stone.style.height = `${from.width}px`;
      const at = (x: number, y: number, scale: number): Keyframe => ({
        transform: `translate(${x - origin.x}px, ${y - origin.y}px) scale(${scale})`,
      });
      const [x, y] = [lid.x + (lid.width - from.width) / 2, lid.y + (lid.height - from.width) / 2];
      const path = [
        at(from.x, from.y, 1),
        { ...at(from.x, from.y - from.width / 4, 1.15), offset: 0.12 },
        at(x, y, (lid.width * 0.22) / from.width),
      ];
      const delay = Math.min(index * 70, (index / flying.length) * SPREAD_MS);
      const flight = stone.animate(path, { duration: FLIGHT_MS, delay, easing: "ease-in-out", fill: "both" });
      flight.onfinish = flight.oncancel = () => {
        stone.remove();
        this.inTheAir[taker] -= index === flying.length - 1 ? game.captured.length - index : 1;
        host.requestUpdate();
      };
    });
  }
}
