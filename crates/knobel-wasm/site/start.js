// The static site's own script: it gets the solver ready, and has the site kept for use offline.

import { transport } from "./transport.js";

// Once the module is here, so that it is not fetched twice at once. Only a secure origin has service
// workers, and they may be forbidden. The site works without one, though not offline.
transport
  .games()
  .finally(() => navigator.serviceWorker?.register("service-worker.js"))
  .catch(() => {});
