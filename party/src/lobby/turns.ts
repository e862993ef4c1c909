/** Runs the jobs of one key one after another, however each ends. */
export class Turns {
  private readonly last = new Map<string, Promise<unknown>>();

  run<Result>(key: string, job: () => Promise<Result>): Promise<Result> {
    const result = this.last.get(key)?.then(job, job) ?? job();
    this.last.set(key, result);
    return result.finally(() => this.last.get(key) === result && this.last.delete(key));
  }
}
