// @ts-check
/** Finds the parts of the editor's page, and reads its fields. */

/**
 * @param {string} selector
 * @param {ParentNode} [scope]
 * @returns {HTMLInputElement} which has all that the editor asks of any element
 */
export const find = (selector, scope = document) =>
  /** @type {HTMLInputElement} */ (scope.querySelector(selector));

/**
 * @param {string} selector
 * @param {ParentNode} [scope]
 */
export const findAll = (selector, scope = document) =>
  /** @type {HTMLInputElement[]} */ ([...scope.querySelectorAll(selector)]);

/** @param {string} id */
export const dataIn = (id) => JSON.parse(find(`#${id}`).textContent ?? "");

/** @param {string} id of a template */
export function rowFrom(id) {
  const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById(id));
  return /** @type {HTMLElement} */ (content.children[0].cloneNode(true));
}

/**
 * The nearest number that the field allows.
 * @param {HTMLInputElement} field
 */
export function numberIn(field) {
  const within = Math.min(Math.max(Number(field.value), Number(field.min)), Number(field.max));
  return field.step === "any" ? within : Math.round(within);
}
