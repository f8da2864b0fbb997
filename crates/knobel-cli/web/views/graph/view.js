// The Graph view: the moves from here, as a picture that can be clicked to go there.

import { thumbnail } from "../../board/board.js";
import { button, card, iconButton, once } from "../../core/controls.js";
import { fill, html, redraw } from "../../core/dom.js";
import { Query } from "../../core/query.js";
import { middleOf, rem, Viewport } from "../../core/viewport.js";
import { counted } from "../../core/words.js";
import { boardScale, chosen, extent, extentMenus } from "./extent.js";
import { named, Picture } from "./picture.js";
import { caption, legend } from "./wording.js";

/** @import { Question, Reply } from "../../core/api.js" */
/** @import { Shortcuts } from "../../core/keys.js" */
/** @import { Session } from "../../core/session.js" */
/** @import { Stop } from "./picture.js" */

const PATIENCE_SECONDS = 10;
/** The largest first scale, for a rem of 16 pixels. */
const MAX_FIRST_SCALE = 1.2;

export class GraphView {
  #session;
  #query = new Query("graph", "Drawing", () => this.update());
  #viewport = new Viewport("The graph", (scale) => this.#session.choose({ "graph.zoom": scale.toFixed(4) }));
  #status = html("div", { class: "status plain", role: "status" });
  #board = html("div", { class: "felt small" });
  #boardName = html("p", { class: "board-name" });
  #undo = iconButton("undo", "Undo", () => this.#step(-1));
  #redo = iconButton("redo", "Redo", () => this.#step(1));
  #played = html("span", { class: "quiet" });
  #legend = html("ul", { class: "legend" });
  #menus = html("div", { class: "fields" });
  /** The room is measured once for each position and choice, so a resize asks for nothing. */
  #asked = { key: "", question: /** @type {Question | undefined} */ (undefined) };
  /** @type {Picture | undefined} */
  #picture;
  /** The game and the extent of the picture. While they last, the zoom does. */
  #subject = "";
  /** The node that was clicked last, since a position can have several. @type {Stop | undefined} */
  #clicked;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    for (const type of ["pointerover", "focusin"])
      this.#viewport.element.addEventListener(type, ({ target }) =>
        this.#preview(this.#picture?.stopAt(target)),
      );
    for (const type of ["pointerleave", "focusout"])
      this.#viewport.element.addEventListener(type, () => this.#preview());
    const history = html("div", { class: "row" }, this.#undo, this.#redo, this.#played);
    const under = html("div", { class: "controls" }, this.#query.element, this.#status);
    this.element = html(
      "div",
      { class: "split graph-view" },
      html("div", { class: "stage" }, this.#viewport.element, under),
      html(
        "div",
        { class: "side" },
        html("section", { class: "card", "aria-label": "Board" }, this.#boardName, this.#board, history),
        card("Reading the graph", this.#legend, this.#menus),
      ),
    );
  }

  /** @returns {void} */
  update() {
    const session = this.#session;
    const { address, question, turn } = session;
    const { size, depth } = chosen(session);
    const key = JSON.stringify([question, size, depth]);
    if (key !== this.#asked.key)
      this.#asked = { key, question: { ...question, ...extent(session, this.#viewport.room) } };
    const reply = this.#query.follow(this.#asked.question, PATIENCE_SECONDS);
    const seats = `${address.computer} ${address.first}`;
    if (reply && (reply !== this.#picture?.reply || seats !== this.#picture.seats)) this.#show(reply, seats);
    if (!reply && this.#query.state !== "waiting") {
      this.#picture = undefined;
      this.#viewport.show();
    }
    this.#viewport.dim(!reply);
    const zoom = this.#chosenZoom();
    if (zoom && Math.abs(zoom - this.#viewport.scale) > 1e-3) this.#viewport.zoomTo(zoom);

    [this.#undo.disabled, this.#redo.disabled] = [address.at === 0, address.at === address.moves.length];
    this.#played.textContent = `${counted(address.at, turn.presentation.step_noun)} played`;
    redraw(this.#status, [reply, seats], () => (reply ? this.#caption(reply) : []));
    redraw(this.#legend, [seats], () => legend(session));
    redraw(this.#menus, [size, depth], () => extentMenus(session));
    this.#preview();
  }

  /** @returns {Shortcuts} */
  shortcuts() {
    return { z: () => this.#step(-1), y: () => this.#step(1), Escape: () => this.#query.cancel() };
  }

  /** @returns {void} */
  close() {
    this.#query.follow();
    this.#viewport.close();
  }

  /**
   * @param {Reply<"graph">} reply
   * @param {string} seats
   * @returns {void}
   */
  #show(reply, seats) {
    const [session, viewport] = [this.#session, this.#viewport];
    const picture = new Picture(reply, session, seats);
    this.#listen(picture);
    const { position, settings } = session.address;
    const subject = JSON.stringify([position, settings, chosen(session)]);
    const isFirst = subject !== this.#subject;
    const landmark = isFirst ? undefined : this.#landmark(picture);
    [this.#picture, this.#subject, this.#clicked] = [picture, subject, undefined];
    viewport.show(picture.element);
    // The graphs to come are made to fit at the boards' scale, so this one starts there too.
    const isPart = reply.answer.max_width && reply.answer.nodes.some(({ more_moves }) => more_moves);
    const most = isPart ? boardScale(session) : (MAX_FIRST_SCALE * rem()) / 16;
    const scale = isFirst ? viewport.firstScale(most) : Math.max(viewport.scale, viewport.legible);
    viewport.zoomTo(this.#chosenZoom() ?? scale);
    const [root] = picture.stops;
    if (landmark) viewport.anchor(landmark.element, landmark.point);
    else if (root) viewport.place(root.element);
  }

  /**
   * @param {Picture} next
   * @returns {{element: Element, point: {x: number, y: number}} | undefined} A node that both pictures
   *   have, and where it is now: after a move the new root, and after Undo the old one.
   */
  #landmark(next) {
    for (const stop of next.stops) {
      const { position } = stop.node;
      const twin = this.#clicked?.node.position === position ? this.#clicked : this.#picture?.find(position);
      if (twin?.element.isConnected) return { element: stop.element, point: middleOf(twin.element) };
    }
    return undefined;
  }

  /**
   * @param {Picture} picture
   * @returns {void}
   */
  #listen(picture) {
    const { element } = picture;
    const session = this.#session;
    const go = (/** @type {Event} */ { target }) => {
      const stop = picture.stopAt(target);
      if (!stop?.way.length) return;
      // By its turn, something else may have changed the position that the way starts from.
      session.inTurn(() => {
        if (picture.root !== JSON.stringify(session.question)) return undefined;
        this.#clicked = stop;
        return session.play(stop.way);
      });
    };
    element.addEventListener("click", (event) => once(() => go(event))(event));
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      go(event);
    });
  }

  /**
   * Shows the board of a node, or else the position of the game.
   * @param {Stop} [stop]
   * @returns {void}
   */
  #preview(stop) {
    const { game, scene } = this.#session;
    const ahead = stop?.way.length ? stop : undefined;
    const name = ahead ? `${ahead.verdict} after ${named(ahead.way)}` : "You are here";
    fill(this.#boardName, name);
    const shown = ahead ? ahead.scene : scene;
    redraw(this.#board, [shown ?? ahead], () => [
      shown ? thumbnail(game.look, shown, name) : html("code", {}, ahead?.node.position),
    ]);
  }

  /**
   * @param {Reply<"graph">} reply
   * @returns {import("../../core/dom.js").Child[]}
   */
  #caption({ answer }) {
    const [verdict, extent] = caption(answer, this.#session);
    return [
      html("span", {}, verdict),
      html("span", { class: "quiet" }, extent),
      answer.limit === "time" && button("Keep looking", () => this.#query.again()),
    ];
  }

  /** @returns {number | undefined} */
  #chosenZoom() {
    const zoom = Number(this.#session.address.choices["graph.zoom"]);
    return zoom > 0 ? zoom : undefined;
  }

  /**
   * @param {1 | -1} direction
   * @returns {void}
   */
  #step(direction) {
    const session = this.#session;
    session.inTurn(() => {
      const at = session.address.at + direction;
      return at >= 0 && at <= session.address.moves.length && session.change({ at });
    });
  }
}
