/** Runs jobs one after another. A room's handlers would otherwise interleave whenever one waits for the site. */
export class JobQueue {
  private last: Promise<unknown> = Promise.resolve();

  run<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.last.then(job);
    this.last = result.catch(() => undefined);
    return result;
  }
}
