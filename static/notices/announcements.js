/** The admins' announcements. They are fetched, so that they reach a match that is already open. */

import { recall, remember } from "../site/memory.js";
import { ask, contentOf } from "../site/requests.js";

const LOOK_EVERY_MS = 120_000;
const DISMISSED = "dismissed-announcements";
const DISMISSALS_KEPT = 20;

const tray = document.getElementById("announcements");
const keysOf = (banners) => [...banners].map((banner) => banner.dataset.key).join();

async function look() {
  const answer = await ask(tray.dataset.url);
  if (!answer?.ok) return;
  const dismissed = recall(DISMISSED) ?? [];
  const standing = [...contentOf(answer).children];
  const banners = standing.filter((banner) => !dismissed.includes(banner.dataset.key));
  if (keysOf(banners) !== keysOf(tray.children)) tray.replaceChildren(...banners);
}

tray.addEventListener("click", ({ target }) => {
  const banner = target.closest("button")?.parentElement;
  if (!banner) return;
  remember(DISMISSED, [...(recall(DISMISSED) ?? []), banner.dataset.key].slice(-DISMISSALS_KEPT));
  banner.remove();
});

look();
setInterval(() => document.hidden || look(), LOOK_EVERY_MS);
