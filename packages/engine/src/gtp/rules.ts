// Rules as controllers name them: KGS by four names, and KataGo's by more names or field by field.
import { RULE_SETS, type Rules } from "@hinoki-go/rules";
import { describe } from "../api/options.js";

export interface ServerRules extends Rules {
  /** Two passes end the game with every stone alive, so dead ones have to be captured. */
  readonly countsEveryStone?: boolean;
}

export const KGS_RULES = {
  japanese: RULE_SETS.japanese,
  chinese: RULE_SETS.chinese,
  aga: RULE_SETS.aga,
  new_zealand: RULE_SETS["new-zealand"],
};

/** Without the "-" or "_" that they may be written with. */
const KATA_NAMES: Record<string, ServerRules> = {
  ...RULE_SETS,
  tromptaylor: { ...RULE_SETS["tromp-taylor"], countsEveryStone: true },
  // As Chinese tournaments play it. The servers follow the written rules.
  chinese: { ...RULE_SETS.chinese, ko: "simple" },
  chinesekgs: RULE_SETS.chinese,
  chineseogs: RULE_SETS.chinese,
  bga: RULE_SETS.aga,
  french: RULE_SETS.aga,
  newzealand: RULE_SETS["new-zealand"],
  nz: RULE_SETS["new-zealand"],
  goe: RULE_SETS.ing,
};

/** What each value of KataGo's fields changes. Eyes in seki follow the scoring, whatever the tax. */
const KATA_FIELDS: Record<string, Record<string, Partial<ServerRules>>> = {
  ko: { SIMPLE: { ko: "simple" }, POSITIONAL: { ko: "positional" }, SITUATIONAL: { ko: "situational" } },
  scoring: { AREA: { scoring: "area" }, TERRITORY: { scoring: "territory" } },
  suicide: { TRUE: { suicide: true }, FALSE: { suicide: false } },
  whiteHandicapBonus: {
    "0": { handicapCompensation: "none" },
    N: { handicapCompensation: "per-stone" },
    "N-1": { handicapCompensation: "per-stone-but-one" },
  },
  friendlyPassOk: { TRUE: { countsEveryStone: false }, FALSE: { countsEveryStone: true } },
  tax: { NONE: {}, SEKI: {} },
  hasButton: { FALSE: {} },
};

const SPELLED_OUT = /^ko(\w+?)score(\w+?)(?:tax(\w+?))?sui([01])(?:whb(0|N-1|N))?(fpok[01])?$/i;

export function withKataField(rules: ServerRules, field: string, value: unknown): ServerRules {
  if (!Object.hasOwn(KATA_FIELDS, field)) throw new Error(`unacceptable rule ${describe(field)}`);
  const values = KATA_FIELDS[field];
  const change = values[String(value).toUpperCase()];
  if (change) return { ...rules, ...change };
  throw new Error(
    `unacceptable ${field}: expected ${Object.keys(values).join(" or ")}, not ${describe(value)}`,
  );
}

function fieldsIn(text: string): object {
  const [, ko, scoring, tax = "none", suicide, whiteHandicapBonus = "0"] = SPELLED_OUT.exec(text) ?? [];
  if (ko) return { ko, scoring, tax, suicide: suicide === "1", whiteHandicapBonus };
  try {
    if (text.startsWith("{")) return JSON.parse(text) as object;
  } catch {
    // Refused below, like an unknown name.
  }
  throw new Error(`unacceptable rules: expected a name such as japanese, or JSON, not ${describe(text)}`);
}

/** The argument of `kata-set-rules`: a name, fields as JSON, or the form "koSIMPLEscoreAREAtaxNONEsui0". */
export function readKataRules(text: string): ServerRules {
  const name = text.toLowerCase().replace(/[-_ "]/g, "");
  if (Object.hasOwn(KATA_NAMES, name)) return KATA_NAMES[name];
  return Object.entries(fieldsIn(text)).reduce<ServerRules>(
    (rules, [field, value]) => (field === "komi" ? rules : withKataField(rules, field, value)),
    RULE_SETS["tromp-taylor"],
  );
}

export function writeKataRules(rules: ServerRules): string {
  return JSON.stringify({
    friendlyPassOk: !rules.countsEveryStone,
    hasButton: false,
    ko: rules.ko.toUpperCase(),
    scoring: rules.scoring.toUpperCase(),
    suicide: rules.suicide,
    tax: rules.scoring === "area" ? "NONE" : "SEKI",
    whiteHandicapBonus: { none: "0", "per-stone": "N", "per-stone-but-one": "N-1" }[
      rules.handicapCompensation
    ],
  });
}
