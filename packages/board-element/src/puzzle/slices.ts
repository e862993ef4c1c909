import type { Work } from "@hinoki-go/engine/solver";

const SLICE_MS = 10;

/** Lets the browser paint and take input. Unlike a timer, a message is not held back by several milliseconds. */
function breathe(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(0);
  });
}

/** Runs work in short slices. Throws the signal's reason once that is aborted. */
export async function inSlices<Result>(work: Work<Result>, signal: AbortSignal): Promise<Result> {
  for (;;) {
    await breathe();
    signal.throwIfAborted();
    for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
      const step = work.next();
      if (step.done) return step.value;
    }
  }
}

export async function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  await new Promise((resume) => setTimeout(resume, milliseconds));
  signal.throwIfAborted();
}
