// Starts the service worker, which keeps the site for use without a network.

// There is none over plain HTTP, or where storage is refused. The site then works online only.
navigator.serviceWorker?.register("offline-worker.js").catch(() => {});
