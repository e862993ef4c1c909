/** Lets work on the same players go one after another. It only spares conflicts: the database guards the ledgers. */
export class Turns {
  readonly #last = new Map<string, Promise<unknown>>();

  async take<T>(players: string[], work: () => Promise<T>): Promise<T> {
    const turn = Promise.allSettled(players.map((id) => this.#last.get(id) ?? Promise.resolve())).then(work);
    for (const id of players) this.#last.set(id, turn);
    try {
      return await turn;
    } finally {
      for (const id of players) if (this.#last.get(id) === turn) this.#last.delete(id);
    }
  }
}
