// @ts-check
/** What a key means as a shortcut, on any keyboard layout. */

/** Safari ends a composition before the keydown of its Enter, and marks that key only so. */
const COMPOSING = 229;
/** @type {Record<string, string>} */
const SIGNS = { Comma: ",", Period: ".", Minus: "-", Equal: "=", Slash: "/" };
/** @type {Record<string, string>} */
const SHIFTED_SIGNS = { Equal: "+", Slash: "?" };

/**
 * A key that types no ASCII character counts as the one in its place on a US keyboard.
 * @param {Pick<KeyboardEvent, "key" | "code" | "shiftKey" | "isComposing" | "keyCode">} event
 * @returns {string} a character in lower case, a name such as "Enter", or "" while a word is composed
 */
export function keyOf({ key = "", code = "", shiftKey, isComposing, keyCode }) {
  if (isComposing || keyCode === COMPOSING) return "";
  if (/^[A-Z][A-Za-z0-9]+$/.test(key) && key !== "Dead") return key;
  const digit = code.match(/^Digit(\d)$/)?.[1];
  // On a French keyboard these are the top row's keys with no Shift.
  if (digit && !shiftKey && /^[&"'(_]$/.test(key)) return digit;
  if (/^[ -~]$/.test(key)) return key.toLowerCase();
  const letter = code.match(/^Key([A-Z])$/)?.[1].toLowerCase();
  return letter ?? digit ?? (shiftKey ? SHIFTED_SIGNS : SIGNS)[code] ?? key;
}
