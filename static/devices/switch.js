// @ts-check
/** Installs the service worker, and turns this browser's pushes on and off. */

import { ask, refusalIn } from "../site/requests.js";

const WORKER = "/service-worker.js";

/**
 * @param {HTMLInputElement} box
 * @param {DOMStringMap} causes
 * @returns {Promise<string | undefined>} the cause of a failure
 */
async function turnOn(box, causes) {
  if (!isSecureContext) return causes.insecure;
  if (!("PushManager" in window)) return causes.unable;
  if ((await Notification.requestPermission()) !== "granted") return causes.blocked;
  try {
    await navigator.serviceWorker.register(WORKER);
    const { pushManager } = await navigator.serviceWorker.ready;
    // An earlier one may be for another key, or be one that the site was told is gone.
    await (await pushManager.getSubscription())?.unsubscribe();
    const wanted = { userVisibleOnly: true, applicationServerKey: box.dataset.key };
    const { endpoint = "", keys } = (await pushManager.subscribe(wanted)).toJSON();
    return await tell(box, { endpoint, ...keys });
  } catch {
    return causes.failed;
  }
}

/**
 * @param {HTMLInputElement} box
 * @param {Record<string, string>} fields
 */
async function tell(box, fields) {
  const answer = await ask(box.dataset.url ?? "", new URLSearchParams(fields));
  return answer?.status === 204 ? undefined : refusalIn(answer);
}

addEventListener("change", async ({ target: box }) => {
  const help = document.getElementById("notify-here-help");
  if (!(box instanceof HTMLInputElement && box.id === "notify-here" && help)) return;
  help.dataset.usual ??= help.textContent ?? "";
  box.disabled = true;
  const failure = await (box.checked ? turnOn(box, help.dataset) : tell(box, { off: "" }));
  box.disabled = false;
  box.focus();
  if (failure) box.checked = !box.checked;
  help.textContent = failure ?? help.dataset.usual;
});

// A browser that refuses the worker goes without it.
addEventListener("load", () => navigator.serviceWorker?.register(WORKER).catch(() => {}));
