/** Gives a player whose last socket has closed the time to come back, as after a reload. */
export class Absences {
  private readonly timers = new Map<string, ReturnType<typeof setTimeout>>();

  constructor(private readonly gone: (player: string) => void) {}

  has(player: string): boolean {
    return this.timers.has(player);
  }

  begin(player: string, patience: number): void {
    if (this.has(player)) return;
    const giveUp = (): void => {
      this.end(player);
      this.gone(player);
    };
    this.timers.set(player, setTimeout(giveUp, patience));
  }

  end(player: string): void {
    clearTimeout(this.timers.get(player));
    this.timers.delete(player);
  }
}
