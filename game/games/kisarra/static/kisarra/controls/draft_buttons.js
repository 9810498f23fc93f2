// The buttons that act on the draft as a whole: undo, redo and rehearse.

import { announce, inTextView, redo, rehearse, undo } from "../../play/match.js";
import { gettext } from "../../site/words.js";
import { Forecast } from "../replay/reels.js";

export class DraftButtons {
  #board;
  #element;

  constructor(board, element) {
    this.#board = board;
    this.#element = element;
    // Any change to the draft outdates its forecast.
    for (const change of ["match:draft", "match:step"]) {
      document.body.addEventListener(change, () => {
        if (board.player.reel?.forecast) board.player.close();
      });
    }
    this.show(board.surface.scene);
  }

  /** The buttons stay focusable, so that undoing the last change keeps the keyboard's place. */
  show({ editable, canUndo, canRedo }) {
    for (const [name, possible] of Object.entries({ undo: canUndo, redo: canRedo })) {
      this.#button(name).ariaDisabled = String(!possible);
    }
    for (const name of ["undo", "redo", "rehearse"]) this.#button(name).hidden = !editable;
  }

  async undo() {
    const { ordering, surface } = this.#board;
    if (ordering.tool) ordering.stepBack();
    else if (surface.scene.editable && (await undo(surface.canvas))) announce(gettext("Undone."));
  }

  async redo() {
    const { ordering, surface } = this.#board;
    if (ordering.tool || !surface.scene.editable) return;
    if (await redo(surface.canvas)) announce(gettext("Redone."));
  }

  async rehearse() {
    const { ordering, player, surface } = this.#board;
    const button = this.#button("rehearse");
    if (!surface.scene.editable || button.ariaBusy === "true") return;
    button.ariaBusy = "true";
    ordering.leave();
    const { lastTurn } = player;
    const reports = await rehearse();
    button.ariaBusy = "false";
    if (!reports?.length || lastTurn !== player.lastTurn) return;
    if (inTextView()) return this.#board.textView.tellForecast(reports);
    await player.open(reports[0].turn, { reel: new Forecast(reports) });
    player.focus();
  }

  #button(name) {
    return this.#element.querySelector(`[data-action="${name}"]`);
  }
}
