// The static site's own script. The solver loads beside the page's modules, and not after them.

import "./transport.js";

// Only a secure origin has service workers. Without one the site works, though not offline.
addEventListener("load", () => navigator.serviceWorker?.register("service-worker.js").catch(() => {}));
