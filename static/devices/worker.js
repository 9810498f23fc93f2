/** The service worker. It caches nothing: it shows pushes, and a page when the site is out of reach. */

const { offline, icon } = self.given;

async function pageFor({ preloadResponse, request }) {
  try {
    return (await preloadResponse) ?? (await fetch(request));
  } catch {
    return new Response(offline, { status: 503, headers: { "Content-Type": "text/html" } });
  }
}

async function tabAt(path) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.find((tab) => new URL(tab.url).pathname === path);
}

// Safari ends a subscription whose pushes show nothing, so even a needless one is shown first.
async function show({ title, body, url }) {
  await self.registration.showNotification(title, { body, icon, tag: url, renotify: true });
  if (!(await tabAt(url))?.focused) return;
  for (const shown of await self.registration.getNotifications({ tag: url })) shown.close();
}

async function follow(notification) {
  notification.close();
  const tab = await tabAt(notification.tag);
  await (tab ? tab.focus() : self.clients.openWindow(notification.tag));
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => {
  event.waitUntil(self.registration.navigationPreload?.enable());
});
self.addEventListener("fetch", (event) => {
  const { mode, method } = event.request;
  if (mode === "navigate" && method === "GET") event.respondWith(pageFor(event));
});
self.addEventListener("push", (event) => event.waitUntil(show(event.data.json())));
self.addEventListener("notificationclick", (event) => event.waitUntil(follow(event.notification)));
