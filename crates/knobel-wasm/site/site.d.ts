/** What build/site.js tells the service worker. */
declare const SITE: {
  version: string;
  /** The text of index.html. */
  page: string;
  /** Each file of the version, with its digest as `integrity` takes it. */
  digests: Record<string, string>;
};
