// The games, in the menu's order. Nothing else names them all.

import { hanoi } from "./hanoi/index.js";
import { nim } from "./nim/index.js";
import { peg } from "./peg/index.js";
import { tiles } from "./tiles/index.js";

export const GAMES = [peg, tiles, hanoi, nim];
