// Figures over games, with 95% intervals.
import { winRateInterval } from "../arena/results.js";

const RESAMPLINGS = 2000;

interface Row {
  isCount: boolean;
  byGame: Map<number, { sum: number; weight: number }>;
}

export class Tally {
  private readonly rows = new Map<string, Row>();
  private game = 0;

  beginGame(): void {
    this.game++;
  }

  /** The row gives the sum of the values over that of the weights. Its interval comes from resampling whole games. */
  add(name: string, value: number, weight = 1, isCount = false): void {
    const row: Row = this.rows.get(name) ?? { isCount, byGame: new Map() };
    const known = row.byGame.get(this.game) ?? { sum: 0, weight: 0 };
    row.byGame.set(this.game, { sum: known.sum + value, weight: known.weight + weight });
    this.rows.set(name, row);
  }

  /** The row gives a share, with Wilson's interval. */
  count(name: string, isHit: boolean): void {
    this.add(name, Number(isHit), 1, true);
  }

  toString(): string {
    return [...this.rows].map(([name, row]) => `${name.padEnd(52)} ${figureOf(row)}`).join("\n");
  }
}

function figureOf({ isCount, byGame }: Row): string {
  const games = [...byGame.values()];
  const total = (of: typeof games, field: "sum" | "weight"): number =>
    of.reduce((all, game) => all + game[field], 0);
  const [sum, weight] = [total(games, "sum"), total(games, "weight")];
  if (isCount) {
    const [share, low, high] = [sum / weight, ...winRateInterval(sum, weight)].map((value) =>
      Math.round(100 * value),
    );
    return `${share}% (${low}–${high}%), ${sum} of ${weight}`;
  }
  const means = Array.from({ length: RESAMPLINGS }, () => {
    const drawn = games.map(() => games[Math.floor(Math.random() * games.length)]);
    return total(drawn, "sum") / total(drawn, "weight");
  }).sort((a, b) => a - b);
  const [low, high] = [0.025, 0.975].map((share) => means[share * RESAMPLINGS].toFixed(2));
  return `${(sum / weight).toFixed(2)} (${low}–${high}), ${games.length} games`;
}
