import type { Cursor, NodeId } from "@hinoki-go/rules/record";
import { html, type TemplateResult } from "lit";
import { emit, type GoNavigateDetail } from "../element/emit.js";
import { icon, STEP_ICONS } from "../theme/icon.js";

// The keys and buttons of everything that steps through a record.

export type StepName = keyof typeof STEP_ICONS;

export type CursorStep = (cursor: Cursor) => Cursor;

/** How many nodes each button goes. */
const BUTTONS: Record<StepName, number> = { first: -Infinity, previous: -1, next: 1, last: Infinity };

const KEYS: Record<string, CursorStep | undefined> = {
  ArrowLeft: (cursor) => cursor.step(-1),
  ArrowRight: (cursor) => cursor.step(1),
  PageUp: (cursor) => cursor.step(-10),
  PageDown: (cursor) => cursor.step(10),
  Home: (cursor) => cursor.step(-Infinity),
  End: (cursor) => cursor.step(Infinity),
  ArrowUp: (cursor) => cursor.variation(-1),
  ArrowDown: (cursor) => cursor.variation(1),
};

/**
 * The step of a key, if it has one and nothing else has a use for it. The event is then used up.
 * `cursor` may be missing where there are no variations.
 */
export function stepOfKey(event: KeyboardEvent, cursor?: Cursor): CursorStep | undefined {
  const { key } = event;
  const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  // A long comment, or a chat, scrolls by all but left and right.
  const owners = `input:not([type=range]),textarea,select${/Left|Right/.test(key) ? "" : ",[role=note],[role=group][tabindex]"}`;
  const target = event.composedPath()[0] as Partial<Element>;
  if (isModified || event.defaultPrevented || target.matches?.(owners)) return undefined;
  const step = KEYS[key];
  // Where there is no variation, up and down scroll the page.
  if (!step || (/ArrowUp|ArrowDown/.test(key) && (cursor && step(cursor)) === cursor)) return undefined;
  event.preventDefault();
  return step;
}

const reported = /* @__PURE__ */ new WeakMap<Element, NodeId>();

/** Fires `go-navigate`, unless the host's last one named this node. A host begins at the root. */
export function emitNavigation(host: Element, { node: { id }, game }: Cursor): void {
  if (id === (reported.get(host) ?? 0)) return;
  reported.set(host, id);
  emit(host, "go-navigate", { move: game.moveNumber, node: id } satisfies GoNavigateDetail);
}

/** Where a key leads, if it is one for stepping. */
export function stepByKey(event: KeyboardEvent, cursor: Cursor): Cursor | undefined {
  return stepOfKey(event, cursor)?.(cursor);
}

/**
 * First, previous, next and last, each with its name as a class. At an end they are not `disabled`, which would drop
 * the focus. `beckoning` is shown as the primary button, and works even at the end of the line.
 */
export function stepControls(
  isAtEnd: (nodes: number) => boolean,
  labels: Record<StepName, string>,
  go: (step: CursorStep, name: StepName) => void,
  beckoning?: StepName,
): TemplateResult[] {
  return (Object.entries(BUTTONS) as [StepName, number][]).map(([name, nodes]) => {
    const beckons = name === beckoning;
    const atEnd = !beckons && isAtEnd(nodes);
    return html`<button
      data-repeats
      class="icon ${name} ${beckons ? "primary" : "quiet"}"
      aria-label=${labels[name]}
      title=${labels[name]}
      aria-disabled=${atEnd}
      @click=${() => atEnd || go((cursor) => cursor.step(nodes), name)}
    >
      ${icon(STEP_ICONS[name])}
    </button>`;
  });
}

/** The controls for a cursor that is at hand. */
export function stepButtons(
  cursor: Cursor,
  labels: Record<StepName, string>,
  go: (to: Cursor, name: StepName) => void,
  beckoning?: StepName,
): TemplateResult[] {
  const isAtEnd = (nodes: number): boolean => cursor.step(nodes) === cursor;
  return stepControls(isAtEnd, labels, (step, name) => go(step(cursor), name), beckoning);
}
