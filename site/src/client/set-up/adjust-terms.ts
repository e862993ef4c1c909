import { DEFAULT_TERMS, type OnlineTerms } from "@hinoki-go/party/protocol";
import { maxHandicap } from "@hinoki-go/rules";

/** The terms after one change, with whatever else must follow for them to stay valid. */
export function adjustTerms(before: OnlineTerms, change: Partial<OnlineTerms>): OnlineTerms {
  const terms = { ...before, ...change };
  terms.handicap = change.kind === "rated" ? 0 : Math.min(terms.handicap, maxHandicap(terms.size));
  if (terms.handicap > 0) Object.assign(terms, { kind: "friendly", komi: 0.5 });
  if (terms.handicap > 0 && before.handicap === 0) terms.colors = "weaker-black";
  if (terms.handicap === 0 && before.handicap > 0) terms.komi = DEFAULT_TERMS.komi;
  if (terms.kind === "friendly") terms.stake = 0;
  return terms;
}

export function changedTerms(before: OnlineTerms, after: OnlineTerms): (keyof OnlineTerms)[] {
  const keys = Object.keys(after) as (keyof OnlineTerms)[];
  return keys.filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]));
}
