// What a Rust program may ask of a budget, though the web cannot give it. It needs the `probes` feature.

import { equal, match, throws } from "node:assert/strict";
import { scenario } from "./harness.js";

const HARDEST_8_PUZZLE = "8 6 7/2 5 4/3 0 1";
const WITH_PATTERNS = { search: "astar", heuristic: "patterns" };

scenario("four threads are one", (client) => {
  equal(client.session.askForThreads(4), 1);
  equal(client.ask("hanoi", "census", "11", { pegs: 4 }).radius, 65);
});

scenario("a work directory is an error that says why", (client) => {
  client.session.askForWorkDirectory("work");
  throws(() => client.ask("tiles", "census", "3x3"), /cannot create work: .*not supported/);
});

scenario("a directory of tables earns a warning, and they stay in memory", (client) => {
  client.session.askForTableDirectory("cache");
  for (let turn = 0; turn < 2; turn += 1) {
    equal(client.ask("tiles", "compare", HARDEST_8_PUZZLE, WITH_PATTERNS).searches[0].expanded, 67);
  }
  equal(client.warnings.length, new Set(client.builds).size);
  match(client.warnings.join(), /could not be saved in cache: .*not supported/);
});
