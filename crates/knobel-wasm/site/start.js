// The static site's own script: it gets the solver ready, and has the site kept for use offline.

import "./transport.js";

// Only a secure origin has service workers. Without one the site works, though not offline.
addEventListener("load", () => navigator.serviceWorker?.register("service-worker.js").catch(() => {}));
