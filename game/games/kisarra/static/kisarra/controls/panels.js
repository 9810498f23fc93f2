// The server-drawn panels: which tab is open, and how a refresh is swapped in.

import { morphChildren } from "../../boards/morph.js";
import { bring, feedFor, wantAfter } from "../../play/match.js";
import { contentOf } from "../../site/requests.js";

/** A closed panel is fetched when it opens. */
function addressOf({ hidden, dataset }) {
  const field = document.getElementById(dataset.query);
  if (hidden || (field?.required && !field.value)) return null;
  return field
    ? `${dataset.url}?${new URLSearchParams({ [field.name]: field.value })}`
    : dataset.url;
}

const stepOf = ({ headers }) => Number.parseInt(headers.get("Match-Moment"), 10);

/**
 * A panel's `data-query` names the field that it is drawn for, and `data-follows` its events. One
 * with `data-paced` would give a new turn's end away, so it keeps the old turn until `catchUp`.
 */
export class Panels extends EventTarget {
  #root;
  #tabs;
  #feeds = new Map();
  #isHolding = false;

  constructor(root) {
    super();
    this.#root = root;
    this.#tabs = [...root.querySelectorAll("[data-tab]")];
    for (const tab of this.#tabs) {
      tab.addEventListener("click", () =>
        this.open(tab.ariaExpanded === "true" ? null : tab.dataset.tab),
      );
    }
    document.body.addEventListener("match:step", () => {
      this.#isHolding = true;
    });
    for (const panel of root.querySelectorAll("[data-url]")) {
      const isPaced = "paced" in panel.dataset;
      const draw = (answer) => {
        const isAhead = stepOf(answer) > Number(document.getElementById("match").dataset.step);
        const waits = isPaced && panel.hasChildNodes() && (this.#isHolding || isAhead);
        if (!waits) this.#swap(panel, contentOf(answer));
      };
      const feed = feedFor(panel, () => addressOf(panel), draw);
      this.#feeds.set(panel.id, feed);
      for (const change of panel.dataset.follows?.split(" ") ?? []) {
        wantAfter(change, () => addressOf(panel));
        document.body.addEventListener(
          change,
          () => (isPaced && this.#isHolding) || feed.refresh(),
        );
      }
      // Opened later, it would show the last turn until its answer came.
      document.body.addEventListener("match:step", () => panel.hidden && panel.replaceChildren());
      feed.refresh();
    }
  }

  /** Null closes the dock. */
  open(name) {
    for (const tab of this.#tabs) {
      tab.ariaExpanded = String(tab.dataset.tab === name);
      document.getElementById(tab.dataset.tab).hidden = tab.dataset.tab !== name;
    }
    this.#root.classList.toggle("dock-open", name !== null);
    if (!name) return;
    this.dispatchEvent(new CustomEvent("open", { detail: name }));
    this.refresh(name);
  }

  /** Brings the paced panels to the present, after a replay. */
  catchUp() {
    this.#isHolding = false;
    for (const { id } of this.#root.querySelectorAll("[data-paced]")) this.#feeds.get(id).refresh();
  }

  refresh(name) {
    bring(this.#feeds.get(name));
  }

  #swap(panel, content) {
    const hadFocus = panel.contains(document.activeElement);
    morphChildren(panel, content);
    const focused = document.activeElement;
    if (hadFocus && (!panel.contains(focused) || focused.disabled))
      panel.focus({ preventScroll: true });
    this.dispatchEvent(new CustomEvent("swap", { detail: panel.id }));
  }
}
