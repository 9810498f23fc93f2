// @ts-check
/** A mission's goals and bonuses, as rows of fields. The server words those that have no text. */

import { dataIn, find, findAll, numberIn, rowFrom } from "./dom.js";

/** @typedef {import("./draft.js").Draft} Draft */

const COUNTS_NOTHING = ["within", "win"];
const TAKES_TURNS = ["hold", "survive", "within"];
const USUAL_TURNS = 3;

/**
 * The option that stands for what a goal counts, such as `me:tank` or `figure:score`.
 * @param {any} goal
 */
function optionOf({ figure, pieces }) {
  if (!pieces) return `figure:${figure}`;
  const { owner = "me", kinds = [], having = [], lacking = [] } = pieces;
  return having.length + lacking.length ? "" : `${owner}:${kinds}`;
}

/**
 * @param {any} goal
 * @param {string} option
 */
function count(goal, option) {
  const [owner, name] = option.split(":");
  const at = goal.pieces?.at;
  goal.figure = owner === "figure" ? name : undefined;
  goal.pieces = owner === "figure" ? undefined : { owner, kinds: [name], at };
}

/**
 * @param {any} goal
 * @param {HTMLElement} row
 * @param {HTMLInputElement} field
 */
function change(goal, row, field) {
  const { name, value } = field;
  if (name === "text") goal.text = value;
  else if (name === "counted" && value) count(goal, value);
  else if (name === "at") goal.pieces.at = value || undefined;
  else if (name === "count" || name === "turns") goal[name] = value ? numberIn(field) : undefined;
  else if (name === "kind") {
    Object.assign(goal, { kind: value, count: undefined, turns: undefined });
    if (value === "hold" || value === "within") goal.turns = USUAL_TURNS;
    const side = ["destroy", "find", "avoid"].includes(value) ? "rival" : "me";
    const likely = find(`[name=counted] [value^="${side}:"]`, row)?.value ?? "figure:score";
    if (COUNTS_NOTHING.includes(value)) goal.figure = goal.pieces = undefined;
    else if (value !== "collect" || !(goal.figure || goal.pieces)) count(goal, likely);
  }
}

/**
 * @param {any} goal
 * @param {HTMLElement} row
 * @param {Record<string, { label?: string }>} places
 */
function show(goal, row, places) {
  const counts = !COUNTS_NOTHING.includes(goal.kind);
  const at = find("[name=at]", row);
  const named = Object.entries(places).map(([key, { label }]) => new Option(label || key, key));
  if (at !== document.activeElement) at.replaceChildren(at.children[0], ...named);
  const fields = {
    kind: [goal.kind, true],
    counted: [optionOf(goal), counts],
    count: [goal.count ?? "", counts],
    at: [goal.pieces?.at ?? "", goal.pieces && named.length],
    turns: [goal.turns || "", TAKES_TURNS.includes(goal.kind)],
    text: [goal.text, true],
  };
  for (const [name, [value, isShown]] of Object.entries(fields)) {
    const field = find(`[name=${name}]`, row);
    if (field !== document.activeElement || field.matches("select")) field.value = value;
    if (name === "counted" && !field.value) field.value = "";
    (field.closest("label") ?? field).hidden = !isShown;
  }
  find("[name=count]", row).placeholder = ["destroy", "avoid"].includes(goal.kind) ? "0" : "1";
}

/**
 * @param {Draft} draft
 * @param {HTMLInputElement} list
 */
function editList(draft, list) {
  const { goals: key = "", fewest, most } = list.dataset;
  const add = find(`[data-add-goal=${key}]`);
  /** @returns {any[]} */
  const goals = () => draft.doc[key] ?? [];

  /**
   * @param {unknown} _
   * @param {number} index
   */
  function newRow(_, index) {
    const row = rowFrom("goal-row");
    row.addEventListener("input", ({ target }) => {
      const field = /** @type {HTMLInputElement} */ (target);
      change(goals()[index], row, field);
      draft.commit(field.matches("select") ? null : field);
    });
    find("[name=remove]", row).addEventListener("click", () => {
      goals().splice(index, 1);
      draft.commit();
      add.focus();
    });
    return row;
  }

  function showAll() {
    const { length } = goals();
    if (list.children.length !== length) list.replaceChildren(...goals().map(newRow));
    for (const [index, row] of findAll("li", list).entries()) {
      show(goals()[index], row, draft.doc.places ?? {});
      find("[name=remove]", row).hidden = length <= Number(fewest);
    }
    add.hidden = length >= Number(most);
  }

  add.addEventListener("click", () => {
    const goal = { kind: "", text: "" };
    const kind = find("[name=kind]", rowFrom("goal-row"));
    kind.value = key === "goals" ? "destroy" : "within";
    change(goal, /** @type {HTMLElement} */ (kind.parentElement), kind);
    draft.doc[key] = [...goals(), goal];
    draft.commit();
    find("li:last-child select", list).focus();
  });
  draft.addEventListener("load", () => list.replaceChildren());
  draft.addEventListener("change", showAll);
  showAll();
}

/**
 * @param {Draft} draft
 * @param {EventTarget} findings
 */
export function editGoals(draft, findings) {
  for (const list of findAll("[data-goals]")) editList(draft, list);
  findings.addEventListener("check", () => {
    const texts = dataIn("goal-texts");
    for (const [index, field] of findAll("[data-goals] [name=text]").entries()) {
      field.placeholder = texts[index] ?? "";
    }
  });

  const scoring = find("#scoring");
  const showScoring = () => {
    scoring.value = draft.doc.scoring?.figure ?? "";
  };
  scoring.addEventListener("change", () => {
    const label = find("option:checked", scoring).textContent;
    draft.doc.scoring = scoring.value ? { figure: scoring.value, label } : undefined;
    draft.commit();
  });
  draft.addEventListener("load", showScoring);
  showScoring();
}
