/** Steps through a finished match. */

const STEP_MS = 700;

/** @param {(step: number) => Promise<unknown>} show draws the board after a step */
export function scrub(show) {
  const scrubber = document.getElementById("scrubber");
  if (!scrubber) return;
  const range = scrubber.querySelector("input");
  const toggle = scrubber.querySelector('[data-scrub="play"]');
  let playing = null;

  function label() {
    scrubber.querySelector("output").value = `${range.value} / ${range.max}`;
  }

  function go(step) {
    range.value = step;
    label();
    return show(range.valueAsNumber);
  }

  function stop() {
    playing = null;
    toggle.textContent = "Play";
  }

  async function play() {
    const run = {};
    playing = run;
    toggle.textContent = "Pause";
    let step = range.value === range.max ? 0 : range.valueAsNumber + 1;
    for (; playing === run && step <= Number(range.max); step += 1) {
      await Promise.all([go(step), new Promise((done) => setTimeout(done, STEP_MS))]);
    }
    if (playing === run) stop();
  }

  range.addEventListener("input", () => {
    stop();
    go(range.valueAsNumber);
  });
  scrubber.addEventListener("click", ({ target }) => {
    if (target === toggle && !playing) play();
    else if (target.dataset.scrub) stop();
    if (Number(target.dataset.scrub)) go(range.valueAsNumber + Number(target.dataset.scrub));
  });
  label();
}
