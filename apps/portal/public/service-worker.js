// Shows a push, and leads to its page on a tap. It handles no requests and caches nothing: every page is live.
/* global self */

// A frozen tab never answers, and a browser lets a window be opened only just after the tap.
const ANSWER_MS = 500;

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

/** A tab's `url` is where it was first loaded, which it may have left since. `push-renewal.tsx` answers. */
function pathOf(tab) {
  return new Promise((resolve) => {
    const { port1, port2 } = new self.MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    tab.postMessage('path', [port2]);
    self.setTimeout(resolve, ANSWER_MS);
  });
}

/** A tab on another page is left as it is, since that may be a board with its clock running. */
async function show(path) {
  const { pathname, href } = new URL(path, self.location.origin);
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const open = tabs[(await Promise.all(tabs.map(pathOf))).indexOf(pathname)];
  await (open ? open.focus() : self.clients.openWindow(href));
}

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data.path));
});
