const NAME_LENGTH = { min: 2, max: 20 };
export const PASSWORD_LENGTH = { min: 8, max: 200 };

const NAME_SHAPE = /^(?:[\p{L}\p{N}]\p{M}{0,3})+(?:(?:[ ._-]|\. )(?:[\p{L}\p{N}]\p{M}{0,3})+)*\.?$/u;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;
const LOOKALIKE_SCRIPTS = [/\p{Script=Latin}/u, /\p{Script=Cyrillic}/u, /\p{Script=Greek}/u];

/** A name as it is stored and shown. */
export function tidyName(typed: string): string {
  return typed.normalize("NFKC").trim().replace(/\s+/g, " ");
}

/** Two names with the same key are the same name. Upper case comes between so that ß meets ss. */
export function nameKey(name: string): string {
  return tidyName(name).toLowerCase().toUpperCase().toLowerCase();
}

/** Any script will do, but no name may pass for another by invisible letters or a mix of alphabets. */
export function isValidName(name: string): boolean {
  const { length } = [...name];
  return (
    length >= NAME_LENGTH.min &&
    length <= NAME_LENGTH.max &&
    NAME_SHAPE.test(name) &&
    !INVISIBLE.test(name) &&
    LOOKALIKE_SCRIPTS.filter((script) => script.test(name)).length <= 1
  );
}

/**
 * The end of every program's name, which no person's name can have. As part of the name it shows wherever the
 * program is named: in chat, in records, and in embeds of any release.
 */
export const BOT_MARK = " (bot)";

export function isBotName(name: string): boolean {
  return name.endsWith(BOT_MARK);
}

export function isValidPassword(password: string): boolean {
  return password.length >= PASSWORD_LENGTH.min && password.length <= PASSWORD_LENGTH.max;
}
