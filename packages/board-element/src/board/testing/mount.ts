import { render, type TemplateResult } from "lit";
import { SPEECH_DELAY_MS } from "../../element/announcer.js";
import "../define.js";
import type { GoBoard } from "../go-board.js";

const mounted: HTMLElement[] = [];

export function unmountAll() {
  for (const container of mounted.splice(0)) container.remove();
}

export const frame = () => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));

export async function until(condition: () => unknown) {
  while (!(await condition())) await frame();
}

/** Puts a template on the page, and returns its first board once that is painted. */
export async function mount(template: TemplateResult, prepare?: (container: HTMLElement) => void) {
  const container = document.body.appendChild(document.createElement("div"));
  mounted.push(container);
  prepare?.(container);
  render(template, container);
  const board = container.querySelector("go-board")!;
  await board.updateComplete;
  await frame();
  return board;
}

export const find = <Found extends HTMLElement>(board: GoBoard, selector: string) =>
  board.shadowRoot!.querySelector<Found>(selector)!;

export const cellOf = (board: GoBoard, point: string) => find(board, `[aria-label^="${point},"]`);

export const nameOf = (board: GoBoard, point: string) => cellOf(board, point)?.getAttribute("aria-label");

export async function spoken(board: GoBoard) {
  await new Promise((said) => setTimeout(said, SPEECH_DELAY_MS));
  return find(board, "[aria-live]").lastChild?.textContent;
}

export const focused = (board: GoBoard) => board.shadowRoot!.activeElement?.ariaLabel?.split(",")[0];

export async function play(board: GoBoard, points: string) {
  for (const point of points.split(" ")) {
    cellOf(board, point).click();
    await board.updateComplete;
  }
}

/** Returns whether the board took the last key. */
export async function press(board: GoBoard, ...keys: string[]) {
  let taken = false;
  for (const name of keys) {
    if (!board.shadowRoot!.activeElement) board.focus();
    const key = name.replace("Shift+", "");
    const init = { key, shiftKey: key !== name, bubbles: true, composed: true, cancelable: true };
    taken = !board.shadowRoot!.activeElement!.dispatchEvent(new KeyboardEvent("keydown", init));
    await board.updateComplete;
  }
  return taken;
}

export function recordEvents(target: EventTarget, type: string) {
  const details: unknown[] = [];
  target.addEventListener(type, (event) => details.push((event as CustomEvent).detail));
  return details;
}

export function pixelsOf(board: GoBoard) {
  const canvas = find<HTMLCanvasElement>(board, "[part=stones]");
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d")!;
  copy.drawImage(canvas, 0, 0);
  return copy.getImageData(0, 0, canvas.width, canvas.height);
}

/** Red, green, blue and alpha at a distance from a point, in distances between lines. */
export function colorNear(board: GoBoard, point: string, across = 0.25, down = 0.25) {
  const { data, width } = pixelsOf(board);
  const whole = find(board, "[part=stones]").getBoundingClientRect();
  const cell = board.pointRect(point)!;
  const x = Math.round(((cell.left + cell.width * (0.5 + across) - whole.left) * width) / whole.width);
  const y = Math.round(((cell.top + cell.height * (0.5 + down) - whole.top) * width) / whole.width);
  return [...data.slice((y * width + x) * 4, (y * width + x + 1) * 4)];
}
