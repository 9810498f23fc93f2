// The form that composes a fleet's order. Its fields are both the preview's query and the edit.

import { chosen, edit, select } from "../boards/stage/stage.js";
import { notify } from "../play/match.js";
import { gettext } from "../site/words.js";

const form = () => document.getElementById("voyage");
const fields = () => new URLSearchParams(new FormData(form()));
const counts = () => [...form().querySelectorAll('[type="number"]')];

/** The fleet whose route was on show at the last drawing, until that route is ordered. */
let previewed = null;

export function aimAt(star) {
  const query = fields();
  query.set("to", star);
  select(String(query));
}

/** A fleet that leaves some ships behind stays selected, so that they can be sent elsewhere. */
export function sendTo(star) {
  if (!form().reportValidity()) return false;
  const order = fields();
  const splits = counts().some(({ value, max }) => Number(value) < Number(max));
  const then = new URLSearchParams(splits ? { fleet: order.get("fleet") } : {});
  order.set("to", star);
  order.set("do", "send");
  previewed = null;
  edit(order, String(then));
  return true;
}

/** The loose end of a route that is previewed, or is about to be. */
export function unorderedRoute(scene) {
  const star = chosen().get("to");
  if (!star || !form()) return null;
  if (form().elements.to.value === star && !form().querySelector("[data-send]")) return null;
  return {
    question: gettext("Your fleet's route to %(star)s is not ordered yet.", {
      star: scene.star(star).name,
    }),
    keepLabel: gettext("Order it and send"),
    keep: () => sendTo(star),
  };
}

function pin() {
  const query = fields();
  query.append("via", query.get("to"));
  query.delete("to");
  select(String(query));
}

function recount(countOf) {
  for (const input of counts()) {
    input.value = Math.min(Math.max(countOf(input) || 0, 0), input.max);
  }
  select(String(fields()));
}

document.getElementById("stage").addEventListener("stage:drawn", () => {
  const fleet = form()?.elements.fleet.value;
  if (previewed && previewed !== fleet) notify(gettext("That route was not ordered."));
  previewed = form()?.querySelector("[data-send]") && chosen().get("to") ? fleet : null;
});

document.getElementById("stage").addEventListener("click", ({ target }) => {
  const button = target.closest("#voyage button");
  if (!button) return;
  const data = button.dataset;
  const beside = (input) => input.parentElement === button.parentElement;
  if ("send" in data) sendTo(form().elements.to.value);
  else if ("pin" in data) pin();
  else if ("only" in data) recount((input) => (beside(input) ? input.max : 0));
  else if ("share" in data) recount((input) => Math.ceil(input.max * data.share));
  else if ("step" in data) recount((input) => input.valueAsNumber + beside(input) * data.step);
});
