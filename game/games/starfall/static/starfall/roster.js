// The ticks and the chosen change in the table of colonies, which the server knows nothing of.

const stage = document.getElementById("stage");
const boxesIn = (root) => [...root.querySelectorAll('#roster [name="star"]')];
const ticked = new Set();
let change = null;

function restore(root) {
  const boxes = boxesIn(root);
  if (!boxes.length) return;
  for (const box of boxes) box.checked = ticked.has(box.value);
  root.querySelector("[data-tick-all]").checked = boxes.every((box) => box.checked);
  const menu = root.querySelector("#roster select");
  if ([...menu.options].some(({ value }) => value === change)) menu.value = change;
}

stage.addEventListener("change", ({ target }) => {
  if (!target.closest("#roster")) return;
  if (target.matches("select")) {
    change = target.value;
    return;
  }
  for (const { value } of target.name ? [target] : boxesIn(stage)) {
    if (target.checked) ticked.add(value);
    else ticked.delete(value);
  }
  restore(stage);
});

stage.addEventListener("stage:drawing", ({ detail }) => restore(detail));
