export interface Rules {
  /** Area counts stones and territory. Territory counts territory and prisoners, and no eyes in seki. */
  readonly scoring: "area" | "territory";
  /** What a move may not repeat: the position before the last move, any position, or any with the same side to play. */
  readonly ko: "simple" | "positional" | "situational";
  readonly suicide: boolean;
  /** The points that White gets for Black's handicap stones. */
  readonly handicapCompensation: "none" | "per-stone" | "per-stone-but-one";
}

export type RuleSetName = "tromp-taylor" | "chinese" | "japanese" | "korean" | "aga" | "new-zealand" | "ing";

export const DEFAULT_RULES: Rules = {
  scoring: "area",
  ko: "positional",
  suicide: false,
  handicapCompensation: "none",
};

export const RULE_SETS: Readonly<Record<RuleSetName, Rules>> = {
  chinese: { scoring: "area", ko: "positional", suicide: false, handicapCompensation: "per-stone" },
  "tromp-taylor": { scoring: "area", ko: "positional", suicide: true, handicapCompensation: "none" },
  japanese: { scoring: "territory", ko: "simple", suicide: false, handicapCompensation: "none" },
  korean: { scoring: "territory", ko: "simple", suicide: false, handicapCompensation: "none" },
  aga: { scoring: "area", ko: "situational", suicide: false, handicapCompensation: "per-stone-but-one" },
  "new-zealand": { scoring: "area", ko: "situational", suicide: true, handicapCompensation: "none" },
  ing: { scoring: "area", ko: "situational", suicide: true, handicapCompensation: "per-stone" },
};

export function toRules(rules: RuleSetName | Partial<Rules> = {}): Rules {
  if (typeof rules === "string") {
    if (Object.hasOwn(RULE_SETS, rules)) return RULE_SETS[rules];
    throw new RangeError(`"${rules}" is not one of the rule sets: ${Object.keys(RULE_SETS).join(", ")}.`);
  }
  const choose = <Key extends keyof Rules>(key: Key): Rules[Key] => {
    const value = rules[key] ?? DEFAULT_RULES[key];
    // Every valid value occurs in some rule set.
    if (Object.values(RULE_SETS).some((known) => known[key] === value)) return value;
    throw new RangeError(`The rule ${key} cannot be "${value}".`);
  };
  return {
    scoring: choose("scoring"),
    ko: choose("ko"),
    suicide: choose("suicide"),
    handicapCompensation: choose("handicapCompensation"),
  };
}
