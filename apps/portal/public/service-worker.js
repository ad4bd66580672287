// Shows a push, and leads to its page on a tap. It handles no requests and caches nothing: every page is live.
/* global self */

self.addEventListener('install', () => self.skipWaiting());

// Browsers end the subscription of a site that shows nothing for a push, so the server decides whom to leave alone.
self.addEventListener('push', (event) => {
  const { title, body, path, tag } = event.data.json();
  event.waitUntil(
    self.registration.showNotification(title, {
      body,
      tag,
      renotify: true,
      icon: '/icon-192.png',
      badge: '/icon-badge.png',
      data: { path },
    }),
  );
});

/** A tab on another page is left as it is, since that may be a board with its clock running. */
async function show(path) {
  const { pathname, href } = new URL(path, self.location.origin);
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const open = tabs.find(({ url }) => new URL(url).pathname === pathname);
  await (open ? open.focus() : self.clients.openWindow(href));
}

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data.path));
});
