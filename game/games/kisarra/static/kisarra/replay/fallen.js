// @ts-check
// The roster holds the units of today. A past turn's replay adds those that have been lost since.

const MOST_ROWS = 15;

/** @param {ParentNode} parent @param {string} selector */
const part = (parent, selector) => /** @type {HTMLElement} */ (parent.querySelector(selector));

/** @param {string} selector */
function fromTemplate(selector) {
  const { content } = /** @type {HTMLTemplateElement} */ (part(document, "#fallen"));
  const copy = /** @type {HTMLElement} */ (part(content, selector).cloneNode(true));
  copy.dataset.fallen = "";
  return copy;
}

/** @param {HTMLElement} roster @param {string} name */
function groupNamed(roster, name) {
  const found = roster.querySelector(`.group[data-key="${CSS.escape(name)}"]`);
  if (found) return found;
  const group = roster.appendChild(fromTemplate(".group"));
  group.dataset.key = part(group, "h2").textContent = name;
  return group;
}

/** @param {string} id @param {string} name @param {number} owner @param {string[]} symbols */
function rowOf(id, name, owner, symbols) {
  const row = fromTemplate(".entry");
  const [icon, use] = [part(row, "svg"), part(row, "use")];
  row.dataset.key = row.dataset.units = part(row, ".reason").dataset.reason = id;
  part(row, "b").textContent = name;
  icon.classList.add(`owner-${owner}`);
  for (const symbol of symbols) {
    const layer = /** @type {Element} */ (icon.appendChild(use.cloneNode()));
    layer.setAttribute("href", `${new URL("../art.svg", import.meta.url)}#${symbol}`);
  }
  use.remove();
  return row;
}

/**
 * @param {HTMLElement} roster
 * @param {{scene: any, art: {has: (symbol: string) => boolean}}} surface
 * @param {{report: any, nameOf: (id: string) => string} | null} timeline Null takes them out again.
 */
export function listFallen(roster, { scene, art }, timeline) {
  for (const added of roster.querySelectorAll("[data-fallen]")) added.remove();
  if (!timeline) return;
  const alive = new Set(scene.pieces.map((/** @type {{id: string}} */ { id }) => id));
  for (const { unit, kind, owner } of [...timeline.report.tracks, ...timeline.report.arrivals]) {
    if (owner !== scene.seat || alive.has(unit)) continue;
    if (roster.querySelector(`.entry[data-key="${CSS.escape(unit)}"]`)) continue;
    const { type } = scene.kinds[kind];
    const group = groupNamed(roster, scene.kinds[type].name);
    if (group.querySelectorAll(".entry[data-fallen]").length >= MOST_ROWS) continue;
    const symbols = [type, `${type}_turret`, ...(type === kind ? [] : ["upgrade"])];
    const drawn = symbols.filter((symbol) => art.has(symbol));
    group.append(rowOf(unit, timeline.nameOf(unit), owner, drawn));
  }
}
