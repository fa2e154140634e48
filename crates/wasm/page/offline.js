// Starts the service worker, which keeps the site for use without a network.

// It fetches the whole site, so it waits until the page's own script has what it needs.
const scripts = [...document.scripts].filter(({ src }) => src !== import.meta.url);
await Promise.allSettled(scripts.map(({ src }) => import(src)));

// There is none over plain HTTP, or where storage is refused. The site then works online only.
navigator.serviceWorker?.register("offline-worker.js").catch(() => {});
