// Walks the player through what an order needs from the map, then posts it to the draft.

import { editDraft, inTextView, notify } from "../../play/match.js";
import { keyOf } from "../../site/keys.js";
import { gettext } from "../../site/words.js";
import { Preview } from "./preview.js";
import { ReshapeTool } from "./reshape_tool.js";
import { DestinationTool, DirectionTool, PointTool, RouteTool } from "./tools.js";
import { ZoneTool } from "./zone_tool.js";

const TOOLS = {
  point: PointTool,
  route: RouteTool,
  destination: DestinationTool,
  direction: DirectionTool,
  zone: ZoneTool,
  reshape: ReshapeTool,
};

export class Ordering extends EventTarget {
  /** The tool in hand, or null. */
  tool = null;
  #surface;
  #prompt;
  #job = null;

  constructor(surface, prompt) {
    super();
    this.#surface = surface;
    this.#prompt = prompt;
    this.#part("cancel").addEventListener("click", () => this.cancel());
    this.#part("undo").addEventListener("click", () => this.use((tool) => tool.undo()));
    this.#part("brush").addEventListener("click", () => this.use((tool) => tool.toggleBrush()));
    this.#part("done").addEventListener("click", () => this.done());
    this.#part("skip").addEventListener("click", () => this.#advance({}));
    this.#part("zones").addEventListener("click", ({ target }) => {
      if (target.matches("button")) this.#advance({ zone: target.value });
    });
    this.#part("name").addEventListener("input", ({ target }) => target.setCustomValidity(""));
    this.#part("name").addEventListener("keydown", (event) => {
      if (keyOf(event) === "Enter") this.done();
    });
  }

  /** `fields` go with those that the picks collect. `about` is the order's help on its card. */
  start({ title, fields, picks, command, pieces = [], about = null }) {
    // Another order for the same units takes this one's place. Any other job leaves it standing.
    if (!fields.units || fields.units !== this.#job?.fields.units) this.leave();
    const preview = new Preview(this.#surface, this.#prompt.dataset.previewUrl, {
      command,
      pieces,
    });
    this.#job = { title, fields, picks: [...picks], pieces, preview };
    this.#part("about").replaceChildren(...(about?.cloneNode(true).childNodes ?? []));
    this.#part("name").value = "";
    this.#part("name").setCustomValidity("");
    this.#advance({});
  }

  cancel() {
    if (!this.#job) return;
    this.#job = null;
    this.#take(null);
  }

  done() {
    const { tool } = this;
    if (tool?.enough && tool.points.length >= tool.enough) tool.done();
  }

  /** The player has turned to something else: the order is given if it can be, or else they are told. */
  leave() {
    this.#finishIfWhole();
    this.lose();
  }

  /** The order cannot be given any more. */
  lose() {
    if (this.#isBegun)
      notify(
        gettext("“%(order)s” was not finished, so it was not ordered.", { order: this.#job.title }),
      );
    this.cancel();
  }

  /** Before the orders are sent: gives the order if it can be, or else a question about it. */
  looseEnd() {
    this.#finishIfWhole();
    if (this.tool && !this.#isBegun && this.tool.shape) this.cancel();
    const question = gettext("“%(order)s” is not finished, and will not be ordered.", {
      order: this.#job?.title,
    });
    return this.tool && { question, drop: () => this.cancel() };
  }

  get #isBegun() {
    return Boolean(this.tool && (this.tool.isBegun || this.#job.hasPicked));
  }

  #finishIfWhole() {
    if (this.tool?.isBegun) this.done();
    while (this.#isBegun && this.tool.pick.skip && !this.tool.isBegun) this.#advance({});
  }

  /** Drops the last point picked, or else the whole order. */
  stepBack() {
    if (this.tool.canUndo && !this.tool.shape) this.use((tool) => tool.undo());
    else this.cancel();
  }

  use(action) {
    action(this.tool);
    if (this.tool?.points.length && this.#job.pieces.length) {
      this.#surface.reachOrigin = this.tool.points.at(-1);
    }
    this.#render();
    this.#surface.redraw();
  }

  /** Lists the scene's zones, if the tool in hand can take one. */
  offerZones() {
    const offersZones = this.tool?.pick.tool === "zone" && this.#job.fields.do === "order";
    const zones = offersZones ? this.#surface.scene.zones : [];
    const list = this.#part("zones");
    this.#part("existing").hidden = zones.length === 0;
    // Redrawing an unchanged list would take the focus, or swallow a click that is under way.
    const unchanged = zones.every(({ name }, index) => list.children[index]?.value === name);
    if (unchanged && zones.length === list.children.length) return;
    list.replaceChildren(
      ...zones.map(({ name }) =>
        Object.assign(document.createElement("button"), {
          type: "button",
          value: name,
          textContent: name,
        }),
      ),
    );
  }

  #advance(picked, point) {
    const job = this.#job;
    if (picked.corner && !this.#nameIsFree()) return;
    Object.assign(job.fields, picked, picked.corner && { name: this.#part("name").value.trim() });
    job.hasPicked ||= Object.keys(picked).length > 0;
    const pick = job.picks.shift();
    if (pick) {
      const finish = (...result) => this.#advance(...result);
      this.#take(
        new TOOLS[pick.tool]({
          surface: this.#surface,
          pick,
          pieces: job.pieces,
          earlier: point,
          preview: job.preview,
          finish,
        }),
      );
    } else {
      editDraft(job.fields, this.#surface.canvas);
      this.cancel();
    }
  }

  /** Checked here as well as on the server, so that a clash does not cost the drawn shape. */
  #nameIsFree() {
    const input = this.#part("name");
    const taken = this.#surface.scene.zones.some(({ name }) => name === input.value.trim());
    input.setCustomValidity(taken ? gettext("You already have a zone of this name.") : "");
    return input.reportValidity();
  }

  #take(tool) {
    const hadTool = this.tool !== null;
    this.tool = tool;
    this.#surface.picking = tool !== null && this.#job.pieces.length > 0;
    this.#surface.reachOrigin = tool?.earlier ?? null;
    this.offerZones();
    this.#render();
    this.#surface.redraw();
    if (tool || hadTool) this.#surface.canvas.focus({ preventScroll: true });
    this.dispatchEvent(new Event("change"));
  }

  #render() {
    const { tool } = this;
    this.#prompt.hidden = !tool;
    if (!tool) return;
    this.#part("title").textContent = this.#job.title;
    const help = inTextView() ? "" : tool.help;
    this.#part("text").textContent = `${tool.pick.prompt ?? ""} ${help ?? ""}`;
    this.#part("brush").hidden = !tool.toggleBrush;
    this.#part("brush").ariaPressed = String(Boolean(tool.painting));
    this.#part("naming").hidden = tool.pick.tool !== "zone" || "zone" in this.#job.fields;
    this.#part("skip").hidden = !tool.pick.skip;
    this.#part("skip").textContent = tool.pick.skip ?? "";
    this.#part("undo").hidden = this.#part("done").hidden = tool.enough === null;
    this.#part("undo").disabled = !tool.canUndo;
    this.#part("undo").textContent = tool.undoLabel;
    this.#part("done").disabled = tool.points.length < tool.enough;
  }

  #part(name) {
    return this.#prompt.querySelector(`[data-prompt="${name}"]`);
  }
}
