// The server-drawn panels: which tab is open, and how a refresh is swapped in.

import { morphChildren } from "./morph.js";

export class Panels extends EventTarget {
  #root;
  #tabs;

  constructor(root) {
    super();
    this.#root = root;
    this.#tabs = [...root.querySelectorAll("[data-tab]")];
    for (const tab of this.#tabs) {
      tab.addEventListener("click", () =>
        this.open(tab.ariaExpanded === "true" ? null : tab.dataset.tab),
      );
    }
    // A closed panel is fetched when it opens instead.
    root.addEventListener(
      "htmx:beforeRequest",
      (event) => event.target.hidden && event.preventDefault(),
    );
    root.addEventListener("htmx:beforeSwap", ({ detail }) => {
      if (detail.shouldSwap) this.#swap(detail.target, detail.serverResponse);
      detail.shouldSwap = false;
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
