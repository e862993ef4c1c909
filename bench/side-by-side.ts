const ROUNDS = 5;

function cpuSeconds(job: () => void): number {
  const before = process.cpuUsage();
  job();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/**
 * Runs the jobs in turn, once to warm up and then five times, and prints each one's median rate by CPU time,
 * garbage collection included. Every job does `amount` of work; the first is ours.
 */
export function sideBySide(amount: number, unit: string, jobs: Record<string, () => void>): void {
  const runs = Object.entries(jobs).map(([name, job]) => ({ name, job, seconds: [] as number[] }));
  for (let round = 0; round <= ROUNDS; round++)
    for (const { job, seconds } of runs) seconds.push(cpuSeconds(job));
  const rates = runs.map(({ seconds }) => amount / seconds.slice(1).sort((a, b) => a - b)[ROUNDS >> 1]!);
  runs.forEach(({ name }, index) => {
    const rate = rates[index]!.toLocaleString("en", { maximumSignificantDigits: 3 });
    const ratio = index ? `  (ours is ${(rates[0]! / rates[index]!).toFixed(1)}× that)` : "";
    console.log(`${name.padEnd(30)} ${rate.padStart(10)} ${unit}${ratio}`);
  });
}
