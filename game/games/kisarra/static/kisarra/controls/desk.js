// The buttons that act on the draft as a whole: undo, redo and rehearse.

import { redo, rehearse, undo } from "../../play/match.js";
import { Forecast } from "../replay/reels.js";

export class Desk {
  #table;
  #element;

  constructor(table, element) {
    this.#table = table;
    this.#element = element;
    // Any change to the draft outdates its forecast.
    for (const change of ["match:draft", "match:step"]) {
      document.body.addEventListener(change, () => {
        if (table.player.reel?.forecast) table.player.close();
      });
    }
    this.show(table.stage.scene);
  }

  /** The buttons stay focusable, so that undoing the last change keeps the keyboard's place. */
  show({ editable, canUndo, canRedo }) {
    for (const [name, possible] of Object.entries({ undo: canUndo, redo: canRedo })) {
      this.#button(name).ariaDisabled = String(!possible);
    }
    for (const name of ["undo", "redo", "rehearse"]) this.#button(name).hidden = !editable;
  }

  undo() {
    const { ordering, stage } = this.#table;
    if (ordering.tool) ordering.stepBack();
    else if (stage.scene.editable) undo(stage.canvas);
  }

  redo() {
    const { ordering, stage } = this.#table;
    if (!ordering.tool && stage.scene.editable) redo(stage.canvas);
  }

  async rehearse() {
    const { ordering, player, stage } = this.#table;
    const button = this.#button("rehearse");
    if (!stage.scene.editable || button.ariaBusy === "true") return;
    button.ariaBusy = "true";
    ordering.leave();
    const step = stage.scene.turn;
    const reports = await rehearse();
    button.ariaBusy = "false";
    if (!reports?.length || step !== player.lastTurn + 1) return;
    await player.open(reports[0].turn, { reel: new Forecast(reports) });
    player.focus();
  }

  #button(name) {
    return this.#element.querySelector(`[data-action="${name}"]`);
  }
}
