// The Graph view: the moves from here, as a picture that can be clicked to go there.

import { thumbnail } from "../../board/board.js";
import { ask, Latest } from "../../core/api.js";
import { button, card, iconButton, menu } from "../../core/controls.js";
import { announce, fill, html } from "../../core/dom.js";
import { Viewport } from "../../core/viewport.js";
import { counted, sentence } from "../../core/words.js";

/** @import { Reply } from "../../core/api.js" */
/** @import { Option } from "../../core/controls.js" */
/** @import { Shortcuts } from "../../core/keys.js" */
/** @import { Graph } from "../../library.d.ts" */
/** @import { Session } from "../../core/session.js" */

/** @type {Option[]} */
const SIZES = [
  ["45", "Small"],
  ["100", "Medium"],
  ["250", "Large"],
  ["750", "Very large"],
];
/** @type {Option[]} */
const DEPTHS = [
  ["", "As fits"],
  ...[1, 2, 3, 4, 5, 6, 8, 12].map(
    (depth) => /** @type {Option} */ ([String(depth), counted(depth, "move")]),
  ),
];
const PATIENCE_SECONDS = 15;

export class GraphView {
  #session;
  #asking = new Latest();
  #viewport = new Viewport();
  #status = html("div", { class: "status quiet" });
  #here = html("div", { class: "felt small" });
  #undo = iconButton("undo", "Undo", () => this.#step(-1));
  #redo = iconButton("redo", "Redo", () => this.#step(1));
  #played = html("span", { class: "quiet" });
  #choice = { max_nodes: "45", depth: "" };

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    // Hanoi's triangle shows only when it is whole.
    if (session.scene.look === "discs") this.#choice.max_nodes = "250";
    const choose = (/** @type {"max_nodes" | "depth"} */ name) => (/** @type {string} */ value) => {
      this.#choice[name] = value;
      this.update();
    };
    const extent = html(
      "div",
      { class: "fields" },
      menu("Size", SIZES, this.#choice.max_nodes, choose("max_nodes")),
      menu("Depth", DEPTHS, "", choose("depth")),
    );
    const history = html("div", { class: "row" }, this.#undo, this.#redo, this.#played);
    const side = html(
      "div",
      { class: "side" },
      card("Reading the graph", legend(session), extent),
      card("You are here", this.#here, history),
    );
    this.element = html(
      "div",
      { class: "split" },
      html(
        "div",
        { class: "stage" },
        this.#viewport.element,
        html("div", { class: "controls" }, this.#status),
      ),
      side,
    );
  }

  /** @returns {Promise<void>} */
  async update() {
    const { address, question, scene, turn } = this.#session;
    const signal = this.#asking.start();
    fill(this.#here, thumbnail(this.#session.game.look, scene, "The position at the root"));
    [this.#undo.disabled, this.#redo.disabled] = [address.at === 0, address.at === address.moves.length];
    this.#played.textContent = `${counted(address.at, turn.presentation.step_noun)} played`;
    this.#viewport.element.classList.add("stale");
    const doing = html("span");
    const cancel = () => {
      this.#asking.stop();
      fill(this.#status, "Cancelled.");
    };
    const onProgress = (/** @type {string} */ text) => {
      doing.textContent = `Drawing… ${text}`;
      if (!doing.isConnected) fill(this.#status, doing, button("Cancel", cancel));
    };
    try {
      const extent = { max_nodes: this.#choice.max_nodes, depth: this.#choice.depth || null };
      this.#show(
        await ask("graph", { ...question, ...extent }, { signal, seconds: PATIENCE_SECONDS, onProgress }),
      );
    } catch (error) {
      if (!signal.aborted) fill(this.#status, sentence(error));
    }
  }

  /** @returns {Shortcuts} */
  shortcuts() {
    return { z: () => this.#step(-1), y: () => this.#step(1) };
  }

  /** @returns {void} */
  close() {
    this.#asking.stop();
    this.#viewport.close();
  }

  /**
   * @param {Reply<"graph">} reply
   * @returns {void}
   */
  #show({ answer: graph, picture }) {
    const drawing = document.importNode(
      new DOMParser().parseFromString(picture ?? "", "image/svg+xml").documentElement,
      true,
    );
    if (!(drawing instanceof SVGSVGElement)) throw new Error("the server sent no picture");
    // The page says these things itself.
    for (const extra of drawing.querySelectorAll(":scope > :is(title, .paper, .caption)")) extra.remove();
    for (const [index, node] of drawing.querySelectorAll(".node").entries()) {
      const way = wayTo(graph, index);
      if (way.length === 0) continue;
      const go = () => this.#change(() => this.#session.play(way));
      node.setAttribute("role", "button");
      node.setAttribute("tabindex", "0");
      node.querySelector("title")?.prepend(`${way.length > 6 ? "… " : ""}${way.slice(-6).join(" ")}: `);
      node.addEventListener("click", go);
      node.addEventListener(
        "keydown",
        (event) => event instanceof KeyboardEvent && (event.key === "Enter" || event.key === " ") && go(),
      );
    }
    this.#viewport.show(drawing);
    this.#viewport.element.classList.remove("stale");
    const extent = `${counted(graph.nodes.length, "position")} within ${counted(graph.nodes.at(-1)?.depth ?? 0, "move")}`;
    const caption = `${extent}${graph.truncated ? `; more would pass the cap of ${graph.max_nodes}` : ""}. Click one to go there.`;
    fill(this.#status, caption);
    announce(caption);
  }

  /**
   * @param {1 | -1} direction
   * @returns {void}
   */
  #step(direction) {
    this.#change(() => {
      const at = this.#session.address.at + direction;
      return at >= 0 && at <= this.#session.address.moves.length && this.#session.change({ at });
    });
  }

  /**
   * @param {() => unknown} change
   * @returns {void}
   */
  #change(change) {
    this.#session.inTurn(change);
  }
}

/**
 * @param {Graph} graph
 * @param {number} index
 * @returns {string[]} The moves from the root to a node.
 */
function wayTo({ nodes, edges }, index) {
  const way = [];
  for (let edge = edges[nodes[index]?.via ?? -1]; edge; edge = edges[nodes[edge.from]?.via ?? -1])
    way.unshift(edge.move);
  return way;
}

/**
 * @param {Session} session
 * @returns {HTMLElement}
 */
function legend({ info }) {
  const forTwo = [
    ["or", "", "OR: your turn. One won child is enough."],
    ["and", "", "AND: the opponent's turn. Every child must be won."],
    ["won", "✓", "You, who move at the top, win from there."],
    ["lost", "✕", "The opponent wins from there."],
  ];
  const forOne = [
    ["won", "7", "It can be won, in so many steps."],
    ["lost", "✕", "A dead end: it cannot be won."],
    ["unknown", "?", "The search did not settle it."],
  ];
  const keys = [...(info.players === 2 ? forTwo : forOne), ["path", "", "A way to win."]];
  return html(
    "ul",
    { class: "legend" },
    ...keys.map(([kind, sign, text]) =>
      html("li", {}, html("span", { class: `key ${kind}`, "aria-hidden": "true" }, sign), text),
    ),
  );
}
