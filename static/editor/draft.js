// @ts-check
/** The open map or mission, with its undo and redo. */

const MOST_UNDONE = 100;

/** It tells of every `change`, and before that of a `load` if `doc` is another object. */
export class Draft extends EventTarget {
  /** @type {string[]} */
  #past = [];
  /** @type {string[]} */
  #future = [];
  /** @type {unknown} */
  #source = null;

  /** @param {any} doc the file's object, which callers change in place and then commit */
  constructor(doc) {
    super();
    this.doc = doc;
    this.text = JSON.stringify(doc);
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** @param {unknown} [source] changes in a row from one source, such as a field, undo as one */
  commit(source = null) {
    const text = JSON.stringify(this.doc);
    if (text === this.text) return;
    if (source === null || source !== this.#source) this.#past.push(this.text);
    this.#past.splice(0, this.#past.length - MOST_UNDONE);
    [this.text, this.#source, this.#future] = [text, source, []];
    this.dispatchEvent(new Event("change"));
  }

  undo() {
    this.#step(this.#past, this.#future);
  }

  redo() {
    this.#step(this.#future, this.#past);
  }

  /**
   * @param {string[]} from
   * @param {string[]} to
   */
  #step(from, to) {
    const text = from.pop();
    if (text === undefined) return;
    to.push(this.text);
    [this.text, this.doc, this.#source] = [text, JSON.parse(text), null];
    this.dispatchEvent(new Event("load"));
    this.dispatchEvent(new Event("change"));
  }
}
