/**
 * Keeps an author's words text. While a house is played, each character that must not act as markup
 * or end a command is held as a Unicode noncharacter, so the rules can put a name in any sentence
 * or button. It turns back on its way to the player.
 */

/** The last two are the first letter of "then", which joins commands. */
const SPECIAL = '\\[]{}|#$.;!?。？؟‽⁇⁈⁉❓❔…．！“”tT';
const FIRST_STAND_IN = 0xfdd0;
const ANY_STAND_IN = /[\ufdd0-\ufdeb]/;
const STAND_IN = /[\ufdd0-\ufdeb]/g;
const STAND_IN_OR_THEN = /[\ufdea\ufdeb]hen|[\ufdd0-\ufdeb]/gi;

function standInFor(character: string): string {
  const index = SPECIAL.indexOf(character);
  return index < 0 ? character : String.fromCharCode(FIRST_STAND_IN + index);
}

/** For a name, a word or an answer, in which nothing is markup. */
export function inert(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/\bt(?=hen\b)|[^\w ]/gi, standInFor);
}

/** For prose. Half a button is text too, or it could be finished by the next sentence. */
export function withEscapesHeld(markup: string): string {
  return markup
    .replace(/\\([\\[\]{}|#])/g, (_, character: string) => standInFor(character))
    .replace(/\[[^[\]\n]+\]|\{[^{}[\]|\n]+\}|[[\]{}|]/g, (found) =>
      found.length > 1 ? found : standInFor(found),
    );
}

export function hasStandIns(text: string): boolean {
  return ANY_STAND_IN.test(text);
}

/** As the author typed it. */
export function shown(text: string): string {
  if (!hasStandIns(text)) return text;
  return text.replace(STAND_IN, (held) => SPECIAL.charAt(held.charCodeAt(0) - FIRST_STAND_IN));
}

/** As a button sends it: without the punctuation of the names in it, unless it is in quotes. */
export function sent(command: string): string {
  if (!hasStandIns(command)) return command;
  return command
    .replace(/“[^”]*”/g, (answer) => `“${shown(answer.slice(1, -1)).replace(/[“”]/g, '"')}”`)
    .replace(STAND_IN_OR_THEN, ' ')
    .replace(/ +/g, ' ')
    .trim();
}

/** A copy of some JSON with each string changed. `field` is the nearest key above the string. */
export function mapStrings<Value>(
  value: Value,
  change: (text: string, field: string) => string,
  field = '',
): Value {
  if (typeof value === 'string') return change(value, field) as Value;
  if (Array.isArray(value)) return value.map((each) => mapStrings(each, change, field)) as Value;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [key, mapStrings(each, change, key)]),
  ) as Value;
}
