/** The chat's talk with the server. */

import { ask, Line, refusalIn } from "../site/requests.js";

export const line = new Line();

/** @returns {Promise<string>} the cause of refusal, or "" when it is done */
export async function post(url, fields = {}) {
  const answer = await line.add(() => ask(url, new URLSearchParams(fields)));
  return answer?.status === 204 ? "" : refusalIn(answer);
}

/** Shows the cause in the form's alert, or with "" takes the alert away. */
export function showRefusal(form, cause) {
  const alert = form.querySelector('[role="alert"]');
  alert.hidden = !cause;
  alert.textContent = cause;
}
