// @ts-check
// A mission's sides: their bases, stock and research.

import { find, findAll, numberIn } from "../../editor/dom.js";
import { BASE, SAND } from "./sheet.js";

const NEW_RIVAL = "idle";

export class Sides {
  /** The seat that the tools work for. */
  chosen = 0;
  #draft;
  #easel;
  #facts;
  #commit;

  /**
   * @param {import("../../editor/draft.js").Draft} draft
   * @param {import("./easel.js").Easel} easel
   * @param {any} facts
   * @param {() => void} commit also writes the painted cells
   */
  constructor(draft, easel, facts, commit) {
    this.#draft = draft;
    this.#easel = easel;
    this.#facts = facts;
    this.#commit = commit;
    for (const field of findAll("select[data-side]")) {
      field.addEventListener("change", () => this.choose(Number(field.value)));
    }
    find("#add-side").addEventListener("click", () => this.#add());
    find("#remove-side").addEventListener("click", () => this.#removeLast());
    find("#means").addEventListener("input", ({ target }) => {
      this.#setMeans(/** @type {HTMLInputElement} */ (target));
    });
    draft.addEventListener("change", () => this.choose(this.chosen));
    this.choose(draft.doc.seat ?? 0);
  }

  get count() {
    return this.#draft.doc.rivals.length + 1;
  }

  /** By seat. A new side has none yet, and one that names none is dealt the next that is free. */
  get bases() {
    /** @type {(number[] | undefined)[]} */
    const named = Array.from({ length: this.count }, (_, seat) => this.#read(seat).base);
    const free = this.#easel.sheet.bases.filter((at) => !named.map(String).includes(String(at)));
    return named.map((base) => base ?? free.shift());
  }

  /** @param {number} seat */
  nameOf(seat) {
    const { side, player } = this.#easel.canvas.dataset;
    return seat === (this.#draft.doc.seat ?? 0) ? (player ?? "") : `${side} ${seat + 1}`;
  }

  /** @param {number} seat its entry in the position, to be changed */
  entryOf(seat) {
    const { position } = this.#draft.doc;
    position.players = Array.from({ length: this.count }, (_, each) => this.#read(each));
    return position.players[seat];
  }

  /** @param {number} seat */
  choose(seat) {
    this.chosen = Math.min(seat, this.count - 1);
    const names = Array.from({ length: this.count }, (_, each) => this.nameOf(each));
    for (const field of findAll("select[data-side]")) {
      if (field.textContent !== names.join("")) {
        field.replaceChildren(...names.map((name, each) => new Option(name, String(each))));
      }
      field.value = String(this.chosen);
    }
    find("#kinds").className = `tiles owner-${this.chosen}`;
    find("#add-side").disabled = this.count >= this.#facts.mostSides;
    find("#remove-side").disabled = this.count <= 2 || this.#draft.doc.seat === this.count - 1;
    const { stock = 0, explored = false } = this.#read(this.chosen);
    if (document.activeElement !== find("#stock")) find("#stock").value = stock;
    find("#explored").checked = explored;
    const [found, completed] = ["found", "completed"].map((list) => this.#projects(list));
    for (const field of findAll("[data-project]")) {
      const { project } = field.dataset;
      if (completed.includes(project)) field.value = "completed";
      else field.value = found.includes(project) ? "found" : "";
    }
  }

  /** @param {number[]} cell */
  moveBase(cell) {
    const [{ sheet }, { bases }] = [this.#easel, this];
    if (sheet.terrain[sheet.indexOf(cell)] === BASE) return;
    const before = bases[this.chosen];
    if (before) sheet.lay(sheet.indexOf(before), SAND);
    sheet.lay(sheet.indexOf(cell), BASE);
    for (const [seat, base] of bases.with(this.chosen, cell).entries()) {
      this.entryOf(seat).base = base;
    }
    this.#easel.retouch([sheet.indexOf(cell)]);
    this.#commit();
  }

  /** @param {number} seat */
  #read(seat) {
    return this.#draft.doc.position.players?.[seat] ?? {};
  }

  /** @param {string} list */
  #projects(list) {
    return this.#read(this.chosen)[list] ?? this.#draft.doc.settings?.[list] ?? this.#facts[list];
  }

  /** @param {HTMLInputElement} field */
  #setMeans(field) {
    if ("side" in field.dataset) return;
    const [player, { project }] = [this.entryOf(this.chosen), field.dataset];
    if (field.id === "stock") player.stock = numberIn(field);
    else if (field.id === "explored") player.explored = field.checked;
    else if (project) {
      for (const list of ["found", "completed"]) {
        const others = this.#projects(list).filter((/** @type {string} */ it) => it !== project);
        player[list] = field.value === list ? [...others, project] : others;
      }
      delete player.project_turns?.[project];
      if (field.value !== "completed") delete player.designs?.[project];
    }
    this.#draft.commit(field.id === "stock" ? field : null);
  }

  #add() {
    this.#draft.doc.rivals.push(NEW_RIVAL);
    this.chosen = this.count - 1;
    this.#draft.commit();
  }

  #removeLast() {
    const [{ doc }, { sheet }, last] = [this.#draft, this.#easel, this.count - 1];
    const base = this.bases[last];
    if (base) sheet.lay(sheet.indexOf(base), SAND);
    doc.rivals.pop();
    for (let seat = 0; seat < last; seat++) {
      const player = this.entryOf(seat);
      player.peace &&= player.peace.filter((/** @type {number} */ other) => other !== last);
    }
    for (const [id, { owner }] of Object.entries(doc.position.units ?? {})) {
      if (owner === last) delete doc.position.units[id];
    }
    this.#commit();
  }
}
