// The server-drawn panels: which tab is open, and how a refresh is swapped in.

import { editDraft } from "../../../matches/match.js";
import { morphChildren } from "../../morph.js";

export class Panels extends EventTarget {
  #root;
  #tabs;
  /** By panel: the save that one of its switches is waiting for. */
  #saving = new Map();
  /** By panel: its latest request, unless a save has since made the answer stale. */
  #awaited = new Map();

  constructor(root) {
    super();
    this.#root = root;
    this.#tabs = [...root.querySelectorAll("[data-tab]")];
    for (const tab of this.#tabs) {
      tab.addEventListener("click", () =>
        this.open(tab.ariaExpanded === "true" ? null : tab.dataset.tab),
      );
    }
    root.addEventListener("htmx:beforeRequest", (event) => {
      // A closed panel is fetched when it opens, and a saving one when it has saved.
      if (event.target.hidden || this.#saving.has(event.target)) event.preventDefault();
      else this.#awaited.set(event.target, event.detail.xhr);
    });
    root.addEventListener("htmx:beforeSwap", ({ detail }) => {
      if (detail.shouldSwap && this.#awaited.get(detail.target) === detail.xhr) {
        this.#swap(detail.target, detail.serverResponse);
      }
      detail.shouldSwap = false;
    });
    root.addEventListener("change", ({ target: { form } }) => {
      if (form?.matches("[data-switch]")) this.#save(form);
    });
  }

  /** Null closes the dock. */
  open(name) {
    for (const tab of this.#tabs) {
      tab.ariaExpanded = String(tab.dataset.tab === name);
      document.getElementById(tab.dataset.tab).hidden = tab.dataset.tab !== name;
    }
    this.#root.classList.toggle("dock-open", name !== null);
    if (name) this.refresh(name);
  }

  refresh(name) {
    document.getElementById(name).dispatchEvent(new Event("board:refresh"));
  }

  /** Resolves once the panel has no request under way. */
  async settled(name) {
    const panel = document.getElementById(name);
    while (panel.matches(".htmx-request")) {
      await new Promise((done) =>
        panel.addEventListener("htmx:afterRequest", done, { once: true }),
      );
    }
  }

  /** A refresh from before the save would flip the switch back under the player's hand. */
  async #save(form) {
    const panel = form.closest("[hx-get]");
    const save = editDraft(new FormData(form));
    this.#saving.set(panel, save);
    this.#awaited.delete(panel);
    await save;
    if (this.#saving.get(panel) !== save) return;
    this.#saving.delete(panel);
    this.refresh(panel.id);
  }

  #swap(panel, html) {
    const hadFocus = panel.contains(document.activeElement);
    const model = document.createElement("template");
    model.innerHTML = html;
    morphChildren(panel, model.content);
    const focused = document.activeElement;
    if (hadFocus && (!panel.contains(focused) || focused.disabled))
      panel.focus({ preventScroll: true });
    this.dispatchEvent(new Event("swap"));
  }
}
