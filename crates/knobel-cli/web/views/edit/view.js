// The Edit view: set up a position by tapping, or by typing and pasting.

import { Board } from "../../board/board.js";
import { BoardInput } from "../../board/input.js";
import { ask, Latest } from "../../core/api.js";
import { button, card } from "../../core/controls.js";
import { html, redraw } from "../../core/dom.js";
import { sentence } from "../../core/words.js";
import { DiscDraft } from "../../games/hanoi/draft.js";
import { HeapDraft } from "../../games/nim/draft.js";
import { PegDraft } from "../../games/peg/draft.js";
import { TileDraft } from "../../games/tiles/draft.js";

/** @import { Asking, Reply } from "../../core/api.js" */
/** @import { Shortcuts } from "../../core/keys.js" */
/** @import { Session } from "../../core/session.js" */
/** @import { Draft } from "./draft.js" */

/** Settings that belong to one board, and that new text therefore leaves behind. */
const OF_THE_BOARD = ["lattice", "finish", "size", "to", "goal"];
/** A larger board can be edited only as text. */
const MAX_CELLS = 500;

export class EditView {
  #session;
  #board;
  #input;
  /** @type {Draft | undefined} */
  #draft;
  /** @type {Record<string, string>} */
  #settings = {};
  #checking = new Latest();
  /** @type {Promise<unknown>} */
  #checked = Promise.resolve();
  /** The latest text as the server read it, unless it refused. @type {Reply<"play"> | undefined} */
  #accepted;
  #tools = html("div", { class: "stack" });
  #howTo = html("div", { class: "status quiet" });
  #text = html("textarea", {
    rows: 8,
    spellcheck: "false",
    autocapitalize: "off",
    wrap: "off",
    "aria-label": "Position as text",
    "aria-describedby": "reading",
  });
  #reading = html("p", { id: "reading", role: "status" });
  #use = button("Play this position", () => this.#play(), { icon: "play", primary: true });

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#board = new Board(session.game.look, session.scene);
    this.#input = new BoardInput(this.#board, {
      buried: true,
      isOff: () => !this.#draft,
      tap: (spot) => this.#edit((draft) => draft.tap(spot)),
      ...(["tiles", "discs"].includes(session.scene.look) && {
        drop: (from, point) => this.#edit((draft) => draft.drop?.(from, point, this.#board.layout)),
      }),
    });
    this.#text.addEventListener("input", () => this.#typed());
    const toolbar = html(
      "div",
      { class: "toolbar" },
      button("Shuffle", () => this.#shuffle(), { icon: "shuffle" }),
      this.#use,
    );
    const stage = html(
      "div",
      { class: "stage" },
      html("div", { class: "felt" }, this.#board.element),
      html("div", { class: "controls" }, this.#howTo, toolbar),
    );
    const help = html("p", { class: "note" }, sentence(session.info.position_help));
    const side = html(
      "div",
      { class: "side" },
      card("Set up", this.#tools),
      card("As text", this.#text, this.#reading, help),
    );
    this.element = html("div", { class: "split" }, stage, side);
  }

  /** @returns {void} */
  update() {
    const { here, turn } = this.#session;
    this.#checking.stop();
    this.#adopt({ ...turn, answer: { ...turn.answer, position: here.position } });
    this.#text.value = this.#draft?.write().position ?? here.position;
  }

  /** @returns {Shortcuts} */
  shortcuts() {
    return {};
  }

  /** @returns {void} */
  close() {
    this.#checking.stop();
  }

  /**
   * Starts a new draft from what the server read.
   * @param {Reply<"play">} reply
   * @returns {void}
   */
  #adopt(reply) {
    const { scene, goal } = reply.presentation;
    this.#settings = this.#session.settingsOf(reply.answer);
    this.#accept(reply);
    if (!scene) return;
    const drafts = {
      pegs: () => new PegDraft(scene),
      tiles: () => new TileDraft(scene, goal, this.#settings),
      discs: () => (scene.pieces.length ? new DiscDraft(scene, goal, this.#settings) : undefined),
      sticks: () => new HeapDraft(scene, this.#settings.rule),
    };
    this.#draft = scene.cells.length <= MAX_CELLS ? drafts[scene.look]() : undefined;
    this.#board.reset(this.#draft?.drawing() ?? scene);
    this.#draw();
  }

  /** @returns {void} */
  #draw() {
    const draft = this.#draft;
    if (draft) this.#board.show(draft.drawing());
    this.#board.flag("picked", [draft?.picked?.() ?? -1]);
    this.#input.refresh();
    this.#howTo.textContent = draft?.howTo() ?? "This position is too large to tap: edit it as text.";
    redraw(this.#tools, [{}], () => draft?.controls(() => this.#edit(() => {})) ?? []);
  }

  /**
   * @param {(draft: Draft) => void} change
   * @returns {void}
   */
  #edit(change) {
    const draft = this.#draft;
    if (!draft) return;
    change(draft);
    this.#draw();
    const { position, settings } = draft.write();
    this.#text.value = position;
    this.#check(async (asking) => {
      const reply = await this.#read(position, { ...this.#settings, ...settings }, asking);
      this.#settings = this.#session.settingsOf(reply.answer);
      this.#accept(reply);
      if (draft instanceof TileDraft && reply.presentation.goal) {
        draft.learn(reply.presentation.goal);
        this.#board.show(draft.drawing());
        this.#board.flag("picked", [draft.picked() ?? -1]);
      }
    });
  }

  /**
   * The goal stays if the new text is of the same board, and otherwise goes back to its default.
   * @returns {void}
   */
  #typed() {
    const rules = Object.fromEntries(
      Object.entries(this.#settings).filter(([name]) => !OF_THE_BOARD.includes(name)),
    );
    const text = this.#text.value;
    this.#check(async (asking) => {
      if (!text.trim()) throw new Error("type or paste a position");
      const afresh = await this.#read(text, rules, asking);
      const { scene } = afresh.presentation;
      const sameBoard = scene && this.#board.layout.fits(scene);
      this.#adopt(sameBoard ? await this.#read(text, this.#settings, asking) : afresh);
    });
  }

  /** @returns {void} */
  #shuffle() {
    this.#check(async (asking) => {
      const written = this.#draft?.write() ?? { position: this.#text.value, settings: {} };
      const settings = { ...this.#settings, ...written.settings };
      const position = this.#draft?.pattern?.() ?? written.position;
      const { answer } = await ask(
        "random",
        { ...settings, game: this.#session.info.name, position },
        { ...asking, seconds: 10 },
      );
      const [drawn] = answer.positions;
      if (!drawn) throw new Error("no position that can be won was found in time");
      this.#adopt(await this.#read(drawn.position, settings, asking));
      this.#text.value = this.#draft?.write().position ?? drawn.position;
    });
  }

  /**
   * @param {string} position
   * @param {Record<string, string>} settings
   * @param {Asking} asking
   * @returns {Promise<Reply<"play">>}
   */
  #read(position, settings, asking) {
    return ask("play", { ...settings, game: this.#session.info.name, position }, asking);
  }

  /**
   * @param {(asking: Asking) => Promise<void>} work
   * @returns {void}
   */
  #check(work) {
    const signal = this.#checking.start();
    this.#checked = work({ signal }).catch(
      (error) => signal.aborted || this.#accept(undefined, sentence(error)),
    );
  }

  /**
   * @param {Reply<"play"> | undefined} reply
   * @param {string} refusal
   * @returns {void}
   */
  #accept(reply, refusal = "") {
    this.#accepted = reply;
    this.#use.disabled = !reply;
    this.#text.setAttribute("aria-invalid", String(!reply));
    this.#reading.className = reply ? "reading good" : "reading bad";
    this.#reading.textContent = reply?.presentation.description ?? refusal;
  }

  /** @returns {Promise<void>} */
  async #play() {
    await this.#checked;
    const answer = this.#accepted?.answer;
    if (!answer) return;
    const changes = {
      position: answer.position,
      settings: this.#session.settingsOf(answer),
      moves: [],
      at: 0,
      view: "play",
    };
    await this.#session.change(changes).catch((error) => this.#accept(undefined, sentence(error)));
  }
}
