// The heap games as the page offers them: their names, and how a hand plays each.

/**
 * How taps on sticks make a move: the `end` of a heap, a `run` inside it, a `cut`, the ends of a
 * `pair` of heaps, or those of `several`.
 * @typedef {"end" | "run" | "cut" | "pair" | "several"} Grip
 */

/**
 * @typedef {object} Family
 * @property {string} title
 * @property {Grip} grip
 * @property {[label: string, usual: string]} [detail] What follows the colon in its name.
 */

/** @type {Record<string, Family>} */
export const FAMILIES = {
  nim: { title: "Nim", grip: "end" },
  marbles: { title: "Marbles", grip: "end" },
  max: { title: "Up to a limit", grip: "end", detail: ["Most to take", "3"] },
  sub: { title: "Listed amounts", grip: "end", detail: ["Amounts", "1,3,4"] },
  fibonacci: { title: "Fibonacci Nim", grip: "end" },
  kayles: { title: "Kayles", grip: "run" },
  dawson: { title: "Dawson's Kayles", grip: "run" },
  octal: { title: "Octal code", grip: "run", detail: ["Code", "0.137"] },
  grundy: { title: "Grundy's game", grip: "cut" },
  wythoff: { title: "Wythoff's game", grip: "pair" },
  moore: { title: "Moore's Nim", grip: "several", detail: ["Heaps in a move", "2"] },
};

/** @type {Partial<Record<Grip, string>>} */
const HOW_TO = {
  run: "Tap the first stick to take, then the last.",
  cut: "Tap the stick that is to start a new heap.",
  pair: "Tap a stick to mark it and all to its right. Tap it again, or the other heap to take from both.",
  several: "Tap a stick in each heap to mark it and all to its right. Tap one again to take them.",
};

/**
 * @param {string} rule As the server writes it.
 * @returns {Grip}
 */
export function gripOf(rule = "") {
  return FAMILIES[rule.split(":")[0] ?? ""]?.grip ?? "end";
}

/**
 * Whether a heap may also be split with nothing taken.
 * @param {string} rule
 * @returns {boolean}
 */
export function cutsToo(rule = "") {
  return rule.startsWith("octal:4");
}

/**
 * @param {string} [rule]
 * @returns {string | undefined} How to move, where that is not as in Nim.
 */
export function howToMove(rule) {
  const cut = cutsToo(rule) ? " Drag one out of its row to split the heap there." : "";
  return HOW_TO[gripOf(rule)]?.concat(cut);
}

/**
 * The same heaps as far as a family allows. Empty lets the game choose.
 * @param {string} position
 * @param {string} family
 * @returns {string}
 */
export function heapsFor(position, family) {
  const sizes = position.split(" ").map((heap) => heap.split("@")[0]);
  if (family !== "wythoff") return sizes.join(" ");
  return sizes.length < 2 ? "" : sizes.slice(-2).join(" ");
}
