/** Adds a refused text to those that are kept. Each keystroke of one comment is refused, and only the longest stays. */
export function keepText(kept: readonly string[], text: string): string[] {
  if (kept.some((each) => each.includes(text)) || !text) return [...kept];
  return [...kept.filter((each) => !text.includes(each)), text];
}
