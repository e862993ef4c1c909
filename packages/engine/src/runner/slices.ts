// The runner's core, which knows no jobs, so that the solver's small entry can have it without the rest of the engine.

/** Short enough for a page to draw every frame, if the work shares its thread. */
const SLICE_MS = 8;

/**
 * WebKit sends a worker's channels through the page's thread, so a pause on one lasts as long as the page is busy.
 * There a worker pauses on a timer, with slices that are long beside its 4 ms. Chrome calls itself AppleWebKit/537.
 */
const IS_WEBKIT_WORKER = "importScripts" in globalThis && navigator.userAgent.includes("AppleWebKit/6");
const WEBKIT_SLICE_MS = 32;

export interface SliceOptions {
  signal?: AbortSignal;
  /** After its first slice, the work gets only the time that no other wants. */
  background?: boolean;
  /** @internal */
  sliceMs?: () => number | undefined;
}

interface SlicedWork extends SliceOptions {
  hasBegun?: boolean;
  /** Works for one slice, and tells whether that was the last. */
  advance(): boolean;
  reject(error: unknown): void;
}

/** All the work of this thread, in the order of its turns. */
const queue = new Set<SlicedWork>();

/** Lets waiting events through, without the delay of a timer, which hidden tabs stretch to a second or more. */
function pause(): Promise<void> {
  return new Promise((resume) => {
    const { setImmediate } = globalThis as { setImmediate?: (callback: () => void) => unknown };
    if (setImmediate) return void setImmediate(resume);
    if (IS_WEBKIT_WORKER) return void setTimeout(resume);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(0);
  });
}

async function takeTurns(): Promise<void> {
  while (queue.size) {
    await pause();
    const waiting = [...queue];
    // Work begins in the order it was asked for, so that a late ponder cannot take the tree from a move.
    const next =
      waiting.find(({ signal }) => signal?.aborted) ??
      waiting.find(({ hasBegun }) => !hasBegun) ??
      waiting.find(({ background }) => !background) ??
      waiting[0]!;
    let isOver = true;
    try {
      next.signal?.throwIfAborted();
      next.hasBegun = true;
      isOver = next.advance();
    } catch (error) {
      next.reject(error);
    }
    queue.delete(next);
    if (!isOver) queue.add(next);
  }
}

/**
 * Runs work to its end, a few milliseconds at a time, in turn with all other work on this thread.
 * Rejects with the signal's reason once that is aborted.
 */
export function runInSlices<Result>(
  work: Iterator<unknown, Result>,
  options: SliceOptions = {},
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const advance = (): boolean => {
      const sliceMs = IS_WEBKIT_WORKER ? WEBKIT_SLICE_MS : (options.sliceMs?.() ?? SLICE_MS);
      const deadline = performance.now() + sliceMs;
      let step = work.next();
      while (!step.done && performance.now() < deadline && !options.signal?.aborted) step = work.next();
      if (step.done) resolve(step.value);
      return !!step.done;
    };
    if (queue.add({ ...options, advance, reject }).size === 1) void takeTurns();
  });
}
