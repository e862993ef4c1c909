const WIDTH = 30;

/** Draws on standard error, and only if that is a terminal. */
export function showProgress(fraction: number): void {
  if (!process.stderr.isTTY) return;
  const filled = Math.round(fraction * WIDTH);
  process.stderr.write(
    `\r[${"#".repeat(filled)}${" ".repeat(WIDTH - filled)}] ${Math.round(fraction * 100)}%`,
  );
}

export function hideProgress(): void {
  if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
}
