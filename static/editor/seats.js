// @ts-check
/** Who plays each side of a mission. */

import { find, findAll, rowFrom } from "./dom.js";

const PLAYER = "";

/**
 * By seat.
 * @param {{ rivals: string[], seat?: number }} mission
 */
const castOf = ({ rivals, seat = 0 }) => rivals.toSpliced(seat, 0, PLAYER);

/** @param {import("./draft.js").Draft} draft */
export function editSeats(draft) {
  const list = find("#seats");

  function show() {
    const cast = castOf(draft.doc);
    if (list.children.length !== cast.length) list.replaceChildren(...cast.map(row));
    for (const [seat, field] of findAll("select", list).entries()) {
      field.value = cast[seat];
      // The player leaves a side only by taking another.
      field.disabled = cast[seat] === PLAYER;
    }
  }

  /**
   * @param {string} _
   * @param {number} seat
   */
  function row(_, seat) {
    const label = rowFrom("seat-row");
    const [name, field] = [find("span", label), find("select", label)];
    name.textContent = `${name.dataset.name} ${seat + 1}`;
    field.addEventListener("change", () => {
      const cast = castOf(draft.doc);
      if (field.value === PLAYER) cast[cast.indexOf(PLAYER)] = cast[seat];
      cast[seat] = field.value;
      draft.doc.seat = cast.indexOf(PLAYER);
      draft.doc.rivals = cast.filter((each) => each !== PLAYER);
      draft.commit();
    });
    return label;
  }

  draft.addEventListener("change", show);
  show();
}
