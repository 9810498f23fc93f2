/** The chat's talk with the server. */

const GIVE_UP_AFTER_MS = 30_000;

async function ask(url, options) {
  const response = await fetch(url, { ...options, signal: AbortSignal.timeout(GIVE_UP_AFTER_MS) });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  return { page, status: response.status };
}

/** @returns {Promise<{page: Document, status: number} | null>} null when there is no answer */
export function get(url) {
  return ask(url).catch(() => null);
}

/** @returns {Promise<string>} the cause of refusal, or "" when it is done */
export async function post(url, fields = {}) {
  const token = document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";
  const body = new URLSearchParams(fields);
  try {
    const { page, status } = await ask(url, {
      method: "POST",
      body,
      headers: { "X-CSRFToken": token },
    });
    if (status === 204) return "";
    return page.getElementById("refusal")?.textContent ?? "The server did not accept that.";
  } catch {
    return "The server did not answer. Check your connection, and try again.";
  }
}

/** Shows the cause in the form's alert, or with "" takes the alert away. */
export function showRefusal(form, cause) {
  const alert = form.querySelector('[role="alert"]');
  alert.hidden = !cause;
  alert.textContent = cause;
}
