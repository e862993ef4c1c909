/** Wording, and what is secret or drawn by lot: only their being text is promised. */
const ANY_TEXT = ["message", "detail", "title", "ticket", "key", "code", "next"];
/** A later release may award more. */
const ACHIEVEMENTS =
  `all-lessons first-puzzle puzzles-50 daily-7 daily-30 beat-beginner beat-easy beat-medium strong-9 strong-13 strong-19 handicap-win half-point big-capture online-win correspondence-win giant-killer high-stakes streak-5 rated-10 rated-100 dan`.split(
    /\s+/,
  );

/** What a site answered, by step, with all that differs from run to run replaced by a name for it. */
export class Transcript {
  private readonly steps: Record<string, unknown> = {};
  private readonly aliases = new Map<string, string>();

  alias(value: string, name: string) {
    this.aliases.set(value, name);
  }

  note(step: string, answer) {
    if (step in this.steps) throw new Error(`Two steps are called "${step}".`);
    this.steps[step] = structuredClone(answer);
    return answer;
  }

  toJSON() {
    const text = JSON.stringify(this.steps, (key, value) => {
      if (typeof value === "string" && ANY_TEXT.includes(key)) return "TEXT";
      if (typeof value === "number" && Math.abs(value - Date.now()) < 30 * 86_400_000) return "TIME";
      // A clock, to the nearest five minutes.
      if (typeof value === "number" && key === "left") return Math.round(value / 300_000) * 300_000;
      if (key === "achievements") return value.filter(({ id }) => ACHIEVEMENTS.includes(id));
      return value;
    });
    return JSON.parse([...this.aliases].reduce((all, [value, name]) => all.replaceAll(value, name), text));
  }
}
