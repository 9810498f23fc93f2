// Shows the terms behind a number, in a popover beside it.

import { clamp } from "../boards/geometry.js";
import { gettext } from "../site/words.js";

const MARGIN_PX = 8;

const popover = document.getElementById("breakdown");
const table = popover.querySelector("table");
const stage = document.getElementById("stage");

function row(name, amount) {
  const line = document.createElement("tr");
  line.append(Object.assign(document.createElement("th"), { scope: "row", textContent: name }));
  line.insertCell().textContent = amount;
  return line;
}

function explain(figure) {
  table.caption.textContent = figure.title;
  table.tBodies[0].replaceChildren(...JSON.parse(figure.dataset.terms).map((term) => row(...term)));
  table.tFoot.replaceChildren(row(gettext("Result"), figure.textContent));
  popover.showPopover();
  const { right, top, bottom } = figure.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = popover;
  const fitsBelow = bottom + height + MARGIN_PX < innerHeight;
  popover.style.left = `${clamp(right - width, MARGIN_PX, innerWidth - width - MARGIN_PX)}px`;
  popover.style.top = `${Math.max(MARGIN_PX, fitsBelow ? bottom : top - height)}px`;
  popover.focus();
}

stage.addEventListener("click", ({ target }) => {
  if (target.matches("[data-terms]")) explain(target);
});

popover.addEventListener("keydown", ({ key }) => {
  // Closing gives the focus back to the number, so Tab goes on from there.
  if (key === "Tab") popover.hidePopover();
});

stage.addEventListener("stage:drawing", () => popover.hidePopover());
