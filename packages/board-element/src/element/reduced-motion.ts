let query: MediaQueryList | undefined;

export function prefersReducedMotion(): boolean {
  return (query ??= matchMedia("(prefers-reduced-motion: reduce)")).matches;
}
