import { DEFAULT_RULES, RULE_SETS, type Rules, type RuleSetName } from "../rule-sets.js";
import { gameValue, isFrom, type SgfNode } from "./node.js";

const NAMES: [RuleSetName, written: string, read: RegExp][] = [
  ["chinese", "Chinese", /^(chin|ch?n$|zh$|中[国國]|중국)/],
  ["tromp-taylor", "Tromp-Taylor", /^(tromp|tt$)/],
  ["japanese", "Japanese", /^(jap|jpn?$|日本|일본)/],
  ["korean", "Korean", /^(kor|kr$|[韩韓][国國]|한국)/],
  ["aga", "AGA", /^(aga|bga|american|british|french)/],
  ["new-zealand", "NZ", /^(nz|new.?zealand)/],
  ["ing", "GOE", /^(goe|ing|[应應]氏)/],
];

// KataGo spells out rules that have no name, as in "koPOSITIONALscoreAREAtaxNONEsui1whbN".
const SPELLED_OUT = /^ko(simple|positional|situational)score(area|territory)/;

/** The rules that a record's RU stands for. An unknown name gives the default rules. */
export function rulesOf(root: SgfNode): Rules {
  const name = gameValue(root, "RU")?.toLowerCase() ?? "";
  // Our own handicap games only borrow this name: see `nameRules`.
  if (name === "tromp-taylor" && root.properties.HA && isFrom("Hinoki", root)) return DEFAULT_RULES;
  const [, ko, scoring] = SPELLED_OUT.exec(name) ?? [];
  if (ko) {
    const handicapCompensation = name.includes("whbn-1")
      ? "per-stone-but-one"
      : name.includes("whbn")
        ? "per-stone"
        : "none";
    return { scoring, ko, suicide: name.includes("sui1"), handicapCompensation } as Rules;
  }
  const known = NAMES.find(([, , read]) => read.test(name));
  return known ? RULE_SETS[known[0]] : DEFAULT_RULES;
}

function areSame(first: Rules, second: Rules): boolean {
  return (Object.keys(DEFAULT_RULES) as (keyof Rules)[]).every((key) => first[key] === second[key]);
}

/** The value of RU under which a game counts to the same result when it is read back. */
export function nameRules(rules: Rules, handicap: number): string {
  // The default rules are Chinese but for the compensation, and Tromp-Taylor but for suicide, which is never played.
  if (areSame(rules, DEFAULT_RULES)) return handicap < 2 ? "Chinese" : "Tromp-Taylor";
  const known = NAMES.find(([name]) => areSame(rules, RULE_SETS[name]));
  // With a handicap that name stands for the default rules, so the real ones are spelled out.
  if (known && (known[0] !== "tromp-taylor" || handicap < 2)) return known[1];
  const scoring = rules.scoring === "area" ? "AREAtaxNONE" : "TERRITORYtaxSEKI";
  const bonus = { none: "", "per-stone": "whbN", "per-stone-but-one": "whbN-1" }[rules.handicapCompensation];
  return `ko${rules.ko.toUpperCase()}score${scoring}sui${Number(rules.suicide)}${bonus}`;
}
