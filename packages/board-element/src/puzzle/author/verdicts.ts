import { opponent, type Color } from "@hinoki-go/rules";
import { commentOf, type SgfNode } from "@hinoki-go/rules/sgf";

export type AuthorVerdict = "right" | "wrong";

// goproblems.com writes its keywords in capitals, anywhere in a comment.
const KEYWORDS = /(?<![A-Z])(RIGHT|CHOICE|FORCE|NOTTHIS)+(?![A-Z])/g;
const RIGHT_KEYWORD = /(?<![A-Z]|NOT )(CHOICE|FORCE|NOTTHIS)*RIGHT(CHOICE|FORCE|NOTTHIS)*(?![A-Z])/;
/** A plus sign is a keyword too, unless it counts points. */
const PLUS = /^\s*[+＋](?!\s*\d)/;

/*
 * Other authors write words. Those are a verdict only in a clause that is about the line itself ("That is correct"),
 * and not in one that merely has the word in it ("The correct move was elsewhere", "This looks correct").
 */
const CLAUSE = /[^.!?,;:()\n。！？，、；：（）【】–—]+[?？]?/g;
const LONGEST_CLAUSE = 200;
const NAMES = { black: "black|schwarz|[黒黑흑]", white: "white|weiß|weiss|[白백]" };
const THIS =
  "(?:this|that|your|the|der|dieser|dein) (?:move|line|answer|variation|zug)|this|that|it|you|das|dies|c";
const IS = "['’](?:s|re|est)| is| are| was| ist| war";
const FILLER = "also|quite|exactly|still|yes|sorry|auch|ganz|leider|genau|ja|so|très";
const ARTICLE = "the|an?|another|one|die|der|eine?|la";
const LEADING_ARTICLE = new RegExp(`^(?:${ARTICLE}) `, "i");
const NOUN = "move|answer|solution|line|way|variation|sequence|play|zug|lösung|antwort";
/** "Correct is A" and "Wrong would be B" speak of other moves. */
const NO_OTHER_MOVE = `(?!\\p{L})(?!(?: (?:${NOUN}))? (?:is|was|were|would|ist|war|wäre|at|bei|auf)(?!\\p{L}))`;
const END = "[\\s\\d#]*$";
const RIGHT_WORDS =
  `(?:correct[aeo]?|corrett[ao]|richtig(?:e|er)?|korrekt(?:e|er)?|правильно|верно)${NO_OTHER_MOVE}(?= (?:${NOUN}|because|and|as|since|too|und|weil)\\b|${END})` +
  `|(?:right(?: (?:${NOUN}))?|solution|solved|success|well done|good job|gut gemacht|congratulations|lösung|gelöst|juste|решение)${END}`;
const WRONG_WORDS =
  `(?:wrong|incorrect[aeo]?|fail(?:s|ure|ed)?|falsch(?:e|er)?|faux|échec|sbagliato|неправильно|неверно|ошибка)${NO_OTHER_MOVE}` +
  `|(?:mistake|fehler|try again)${END}`;
const NOT = "(?:not|nicht|kein(?:e)?|pas|no)";
// Chinese, Japanese and Korean have no spaces to go by, so the endings are listed.
const EASTERN_THIS = "これ[はがもで]|それ[はがもで]|[这這](?:也?是|样|樣)?|也是?|回答|答案|이것[이도은]?";
/** Books repeat the task before the verdict: "Black to live". */
const EASTERN_TASK = "[黒黑白흑백][先선]\\S{0,3}";
const EASTERN_END = `(?:[図图圖도]|です|でした|答案|下法|的|了|입니다|이다)?[\\s\\d０-９一二三四五之の-]*$`;
const EASTERN_RIGHT = "正解|正答|正[确確]|成功|答[对對]|정해|정답|성공";
const EASTERN_WRONG = "[不非]正[解确確]|失[敗败]|[错錯][误誤]?|不[对對]|誤答|間違い|오답|실패";

/** What a clause begins with if it calls the player's line right, and if it calls it wrong. */
function patternsFor(player: Color): Record<AuthorVerdict, RegExp> {
  const subject = `(?:${THIS}|(?:${NAMES[player]})(?:['’]s move| \\d+)?)`;
  const lead = `(?:${subject}(?:${IS})? )?(?:(?:${FILLER}) )*`;
  const claim = `(?:${lead}|(?:${subject}(?:${IS})|you(?: have)? found) (?:(?:${FILLER}) )*(?:${ARTICLE}) )`;
  const denial = `(?:${lead}${NOT} |${subject} (?:is|was)n['’]t )(?:(?:${FILLER}|${ARTICLE}) )*`;
  const eastern = `(?:${EASTERN_TASK} +)?(?:${EASTERN_THIS}|(?:${NAMES[player]})[方の의]?\\d*[がは是]?)? ?`;
  const easternDenial = `(?:${EASTERN_RIGHT})(?:では(?:ない|ありません)|[이가] 아[닙니])`;
  const anyOf = (...forms: string[]): RegExp => new RegExp(`^(?:${forms.join("|")})`, "iu");
  return {
    right: anyOf(`${claim}(?:${RIGHT_WORDS})`, `${eastern}(?:${EASTERN_RIGHT})${EASTERN_END}`, "[✓✔✅⭕]"),
    wrong: anyOf(
      `${claim}(?:${WRONG_WORDS})(?! (?:for|für) (?:${NAMES[opponent(player)]}))`,
      `${denial}(?:${RIGHT_WORDS})`,
      `${eastern}(?:(?:${EASTERN_WRONG})${EASTERN_END}|${easternDenial})`,
      "[✗✘❌]",
    ),
  };
}

const PATTERNS = { black: patternsFor("black"), white: patternsFor("white") };

/** "Correct. A is wrong" and "Wrong. A is correct" both go by what comes first. */
function verdictIn(words: string, player: Color): AuthorVerdict | undefined {
  const { right, wrong } = PATTERNS[player];
  for (const { 0: text, index } of words.matchAll(CLAUSE)) {
    for (const part of text.split(/ (?:-|so) /)) {
      const clause = part.slice(0, LONGEST_CLAUSE).replace(/^[*"“«'[\s-]+|[*"”»'\]\s]+$/g, "");
      if (/[?？]$/.test(clause)) continue;
      if (wrong.test(clause)) return "wrong";
      // "Right, but White lives" takes it back.
      const after = words.slice(index + text.length, index + text.length + 8);
      // "The correct answer." names this line, and "The correct answer: A" another.
      const claim = /^[.!]|^$/.test(after) ? clause.replace(LEADING_ARTICLE, "") : clause;
      if (right.test(claim) && !/^, (but|aber) /.test(after)) return "right";
    }
  }
  return undefined;
}

/** What the author says of the player's line at a node, if anything. TE and BM judge whoever made the move. */
export function verdictOf(node: SgfNode, player: Color, isPlayersMove: boolean): AuthorVerdict | undefined {
  const { BM, CH, GB, GW, TE, WV, N = [] } = node.properties;
  const texts = [...N, commentOf(node)];
  if (texts.some((text) => RIGHT_KEYWORD.test(text) || PLUS.test(text))) return "right";
  if (WV || (isPlayersMove && BM)) return "wrong";
  if (CH || (isPlayersMove && TE)) return "right";
  const goodFor = { black: GB, white: GW };
  const byResult = goodFor[opponent(player)] ? "wrong" : goodFor[player] && "right";
  return verdictIn(texts.join("\n"), player) ?? byResult;
}

/** Whether the author wants this reply to be chosen. */
export function isChoice(node: SgfNode): boolean {
  return /CHOICE/.test(commentOf(node));
}

/** A text without the keywords that call a line right. */
export function withoutRight(text: string): string {
  if (!RIGHT_KEYWORD.test(text) && !PLUS.test(text)) return text;
  const others = (keywords: string): string => keywords.replace("RIGHT", "");
  return text.replace(new RegExp(RIGHT_KEYWORD, "g"), others).replace(PLUS, "").trim();
}

/** The comment as a player should read it. */
export function remarkOf(node: SgfNode): string {
  return commentOf(node).replace(KEYWORDS, "").replace(PLUS, "").trim();
}
