// Brings an element's content up to date in place, so that focus, scroll, open folds and
// half-typed text survive a refresh. Children are matched by `data-key`, or else by order.

const keyOf = (node) => `${node.nodeName} ${node.getAttribute?.("data-key") ?? ""}`;

const halfTyped = new WeakSet();
addEventListener("input", ({ target }) => halfTyped.add(target), true);
addEventListener("change", ({ target }) => halfTyped.delete(target), true);

function morphAttributes(element, model) {
  for (const name of element.getAttributeNames()) {
    if (!model.hasAttribute(name) && name !== "open") element.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

function morphInput(input, model) {
  const typing = input === document.activeElement && halfTyped.has(input);
  // The server may have clamped or refused what such a form posted.
  const posted = input.form?.matches('[data-draft="change"]');
  const changed = posted || input.defaultValue !== model.defaultValue;
  morphAttributes(input, model);
  if (input.type === "checkbox" || input.type === "radio") input.checked = model.checked;
  else if (changed && !typing) input.value = model.value;
}

function morph(node, model) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.nodeValue !== model.nodeValue) node.nodeValue = model.nodeValue;
  } else if (node.nodeName === "INPUT") {
    morphInput(node, model);
  } else {
    const chosen = model.value;
    morphAttributes(node, model);
    morphChildren(node, model);
    if (node.nodeName === "SELECT") node.value = chosen;
  }
}

export function morphChildren(parent, model) {
  const spare = new Map();
  for (const child of parent.childNodes) {
    if (!spare.has(keyOf(child))) spare.set(keyOf(child), []);
    spare.get(keyOf(child)).push(child);
  }
  const wanted = [...model.childNodes].map((child) => {
    const kept = spare.get(keyOf(child))?.shift();
    if (kept) morph(kept, child);
    return kept ?? child;
  });
  for (const child of [...spare.values()].flat()) child.remove();
  // Moving an element takes its focus, so the others move around the focused one.
  let next = null;
  for (const child of wanted.reverse()) {
    const inPlace = child.parentNode === parent && child.nextSibling === next;
    if (!inPlace && !child.contains(document.activeElement)) parent.insertBefore(child, next);
    next = child;
  }
}
