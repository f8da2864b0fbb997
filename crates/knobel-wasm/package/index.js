// The package in a browser.

import { runOn } from "./run.js";
import { browser } from "./runtime/browser.js";

export const run = runOn(browser);
