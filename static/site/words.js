// @ts-check
/** A script's words and numbers, in the page's language. An English page loads no catalogue. */

/** @typedef {Record<string, string | number>} Values */

/** @type {any} */
const { django, document } = globalThis;

/** The browser's own variant of the page's language, such as en-GB, if it has one. */
export const LOCALE = localeFor(document?.documentElement.lang ?? "en");

/** @param {string} language */
function localeFor(language) {
  return globalThis.navigator?.languages?.find((it) => it.split("-")[0] === language) ?? language;
}

/**
 * @param {string} pattern
 * @param {Values} values
 */
function filled(pattern, values) {
  return pattern.replace(/%\((\w+)\)s/g, (_, name) => String(values[name]));
}

/**
 * @param {string} pattern With placeholders such as `%(name)s`.
 * @param {Values} [values]
 */
export function gettext(pattern, values = {}) {
  return filled(django?.gettext(pattern) ?? pattern, values);
}

/**
 * @param {string} context
 * @param {string} pattern
 * @param {Values} [values]
 */
export function pgettext(context, pattern, values = {}) {
  return filled(django?.pgettext(context, pattern) ?? pattern, values);
}

/**
 * @param {string} singular
 * @param {string} plural
 * @param {number} count It fills `%(count)s`.
 * @param {Values} [values]
 */
export function ngettext(singular, plural, count, values = {}) {
  const pattern = django?.ngettext(singular, plural, count) ?? (count === 1 ? singular : plural);
  return filled(pattern, { count, ...values });
}

/**
 * @param {number} value
 * @param {number} [places] The most that are shown.
 */
export function number(value, places = 0) {
  return value.toLocaleString(LOCALE, { maximumFractionDigits: places });
}
