// @ts-check
// The board with words in place of its map: where the focus goes, and what is read out.

import { encode } from "../../boards/geometry.js";
import { announce, inTextView } from "../../play/match.js";
import { gettext } from "../../site/words.js";
import { Picker } from "./picker.js";
import { readSquares } from "./squares.js";
import { storyOf } from "./story.js";

/** @type {(id: string) => any} */
const byId = (id) => document.getElementById(id);

/** @param {Element} panel */
const spokenIn = (panel) =>
  [...panel.querySelectorAll("[data-spoken]")]
    .filter((part) => part.checkVisibility())
    .map((part) => part.getAttribute("data-spoken") || (part.textContent ?? ""))
    .map((words) => words.replace("▸", "").replace(/\s+/g, " ").trim());

export class TextView {
  #board;
  /** By panel, what it last said. @type {Map<string, string[]>} */
  #said = new Map();
  /** The control that led to the card, the prompt or the story. @type {HTMLElement | null} */
  #opener = null;
  #awaitsCard = false;

  /** @param {any} board */
  constructor(board) {
    this.#board = board;
    const { root, panels, selection, ordering } = board;
    new Picker(board);
    document.body.addEventListener("match:text-view", () => this.#switch());
    root.addEventListener("focusin", (/** @type {any} */ { target }) => {
      if (!target.closest("#selection, #prompt, #story")) this.#opener = target;
    });
    panels.addEventListener("swap", (/** @type {CustomEvent} */ { detail }) => {
      if (inTextView()) this.#redrawn(byId(detail));
    });
    panels.addEventListener("open", (/** @type {CustomEvent} */ { detail }) => {
      if (inTextView()) byId(detail).focus();
    });
    selection.addEventListener("change", () => {
      this.#awaitsCard = selection.ids.length > 0;
      if (!this.#awaitsCard) this.#keepFocus();
    });
    ordering.addEventListener("change", () => ordering.tool || this.#keepFocus(byId("selection")));
    for (const change of ["match:draft", "match:step"]) {
      document.body.addEventListener(change, () => this.closeStory());
    }
    this.#listenToLookups();
    if (inTextView()) this.#switch();
  }

  /** Takes the focus to the selected units, whose card may be on its way. */
  goToCard() {
    if (inTextView() && !this.#awaitsCard) byId("selection").focus();
  }

  /** @param {any[]} reports */
  tellForecast(reports) {
    const caveat = document.createElement("p");
    caveat.className = "muted";
    caveat.textContent = gettext(
      "From what you know: enemies in sight hold still, and unseen ground is empty sand.",
    );
    this.#tell(gettext("Forecast"), [caveat, ...storyOf(reports, this.#board.surface)]);
  }

  /** @param {number} turn */
  async tellTurn(turn) {
    const report = await this.#board.history.load(turn);
    if (report) this.#tell(gettext("What happened"), storyOf([report], this.#board.surface));
  }

  closeStory() {
    if (byId("story").hidden) return;
    byId("story").hidden = true;
    this.#keepFocus();
  }

  /**
   * @param {string} title
   * @param {Node[]} content
   */
  #tell(title, content) {
    const story = byId("story");
    byId("story-title").textContent = title;
    story.querySelector('[data-story="turns"]').replaceChildren(...content);
    story.hidden = false;
    story.focus();
  }

  #switch() {
    const { ordering, player, panels, surface } = this.#board;
    ordering.leave();
    if (!surface.scene.reviewing) player.close();
    else if (player.isOpen) player.stopAt(player.tick);
    byId("situation").hidden = !inTextView();
    byId("news").ariaLive = inTextView() ? "off" : "polite";
    panels.refresh("situation");
  }

  /** @param {HTMLElement} panel */
  #redrawn(panel) {
    const [now, before] = [spokenIn(panel), this.#said.get(panel.id) ?? []];
    this.#said.set(panel.id, now);
    // A report may say what the last one did, and is read whole.
    const isNewReport = panel.id === "news" && now[0] !== before[0];
    const words = now.filter((part) => isNewReport || !before.includes(part));
    if (panel.id === "selection" && this.#awaitsCard) {
      this.#awaitsCard = false;
      if (!this.#board.ordering.tool) panel.focus();
    } else if (words.length) {
      announce(words.map((part) => (/[.!?]$/.test(part) ? part : `${part}.`)).join(" "));
    }
  }

  /**
   * For when what had the focus has gone.
   * @param {HTMLElement} [preferred]
   */
  #keepFocus(preferred) {
    const focused = document.activeElement;
    if (!inTextView() || (focused !== document.body && focused?.checkVisibility())) return;
    [preferred, this.#opener, byId("situation")].find((it) => it?.checkVisibility())?.focus();
  }

  #listenToLookups() {
    const form = byId("lookup");
    const field = form.elements.square;
    field.addEventListener("input", () => field.setCustomValidity(""));
    form.addEventListener("submit", (/** @type {Event} */ event) => {
      event.preventDefault();
      const { points, problem } = readSquares(this.#board.surface.scene, field.value);
      field.setCustomValidity(problem);
      if (!field.reportValidity() || !points.length) return;
      byId("looked-at").value = encode(points[0]);
      this.#said.delete("square");
      this.#board.panels.refresh("square");
    });
  }
}
