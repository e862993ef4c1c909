/** Drops work that pauses now and then, once the time is up. */
export function* until<Result, Progress>(
  isLate: () => boolean,
  work: Generator<Progress, Result, void>,
): Generator<Progress, Result | undefined, unknown> {
  while (!isLate()) {
    const step = work.next();
    if (step.done) return step.value;
    yield step.value;
  }
  return undefined;
}
