// One open table: sends the player's wishes to the server, and shows what comes back.

import { get, post, readAddress } from "./api.js";
import { $ } from "./dom.js";
import { announce, offer, tell } from "./messages.js";
import { preferences } from "./preferences.js";
import { Board } from "./table/board.js";
import { Hand } from "./table/hand.js";
import { listenToKeyboard } from "./table/keyboard.js";
import { Playback } from "./table/motion.js";
import { listenToPointer } from "./table/pointer.js";
import { story } from "./table/story.js";
import { inWords, sentence } from "./words.js";

const [CLOSED, STALE] = [404, 409];

/**
 * Its events: "change" when there is something new to show, "rest" once a move has been shown,
 * "touch" when the player does anything, and "replaced" when the server has another game for it.
 */
export class Sitting extends EventTarget {
  #closing = new AbortController();
  #queue = Promise.resolve();
  #waiting = 0;
  #playback = null;
  #showing = false;

  constructor({ game, ...state }) {
    super();
    this.game = game;
    this.state = state;
    this.isPatience = game.seats.length === 1;
    this.board = new Board($("#board"), game);
    this.hand = new Hand(this);
    this.signal = this.#closing.signal;
    listenToPointer(this, this.signal);
    listenToKeyboard(this, this.signal);
    const resizes = new ResizeObserver(() => this.board.resize());
    resizes.observe(this.board.element);
    this.signal.addEventListener("abort", () => resizes.disconnect());
  }

  begin() {
    this.board.deal(this.state.piles);
    announce(`${this.game.title} is on the table.`);
    this.#rest();
  }

  close() {
    this.#playback?.hurry();
    this.#closing.abort();
  }

  /** Whether a request or an animation is under way. */
  get isBusy() {
    return this.#waiting > 0 || this.#showing;
  }

  /** The legal moves, once the table shows the position that they belong to. */
  get moves() {
    return this.#showing ? [] : this.state.moves;
  }

  get choice() {
    return this.#showing ? null : this.state.choice;
  }

  obvious(pile, size) {
    return this.state.obvious[`${pile} ${size}`];
  }

  /** The player has touched the table. A patience does not keep them waiting. */
  interrupt() {
    this.dispatchEvent(new Event("touch"));
    if (this.isPatience) this.#playback?.hurry();
  }

  play(moves) {
    this.interrupt();
    if (this.#waiting || this.#showing) return this.board.draw();
    return this.act("play", { moves, autoplay: preferences.autoplay });
  }

  /** Change the game, after whatever was asked before. Resolves once it has been shown. */
  async act(action, fields = {}) {
    let shown = false;
    await this.#inTurn(async () => {
      const seat = this.state.turn;
      // The computer's turn may have been undone while this waited.
      if (action === "advance" && !seat) return;
      const state = await this.ask(action, fields);
      if (state) shown = this.#show(state, seat, action);
      else this.board.draw();
    });
    return shown;
  }

  /** Post to the table at its present version. A refusal is shown, and gives null. */
  async ask(action, fields = {}) {
    const send = () =>
      post(`tables/${this.state.table}/${action}`, { ...fields, version: this.state.version });
    const { version } = this.state;
    try {
      const answer = await this.#reopening(send);
      return this.signal.aborted ? null : answer;
    } catch (refusal) {
      const overtaken = refusal.status === STALE && version !== this.state.version;
      if (this.signal.aborted || overtaken) return null;
      if (refusal.status === STALE) await this.catchUp();
      tell(this.inWords(refusal.message), { stays: !refusal.status });
      return null;
    }
  }

  read(what) {
    return this.#reopening(() => get(`tables/${this.state.table}/${what}`));
  }

  /** Show any moves that were made in another window or in the terminal. */
  async catchUp() {
    const state = await get(`tables/${this.state.table}`).catch(() => null);
    if (state?.version > this.state.version && !this.signal.aborted) this.#show(state);
  }

  inWords(text) {
    return sentence(inWords(text, this.board.piles));
  }

  changed() {
    this.dispatchEvent(new Event("change"));
  }

  async #inTurn(work) {
    this.#waiting += 1;
    this.changed();
    this.#queue = this.#queue.then(work).finally(() => {
      this.#waiting -= 1;
      if (!this.signal.aborted) this.changed();
    });
    await this.#queue;
  }

  /** After a restart the server has only the saved game. If that is the one on show, try again. */
  async #reopening(request) {
    try {
      return await request();
    } catch (refusal) {
      if (refusal.status !== CLOSED || this.signal.aborted) throw refusal;
      const state = await post("tables", readAddress(new URL(this.game.address, location.href)));
      const same = (key) => JSON.stringify(state[key]) === JSON.stringify(this.state[key]);
      const { game, ...rest } = state;
      if (same("piles") && same("played")) {
        this.state = rest;
        return request();
      }
      this.dispatchEvent(new CustomEvent("replaced", { detail: state }));
      throw refusal;
    }
  }

  #show(state, seat = 0, action = "") {
    this.#playback?.hurry();
    const before = this.state;
    this.state = state;
    this.hand.chosen = [];
    for (const mark of ["chosen", "hinted", "lit", ...(seat ? [] : ["received"])])
      this.board.mark(mark);
    if (!seat) tell("");
    if (action !== "follow") offer();
    this.#showing = true;
    this.#playback = new Playback(this.#script(state.events ?? [], seat, before));
    return this.#playback.done.then(() => true);
  }

  *#script(events, seat, before) {
    yield* story(this, events, seat);
    const moved = this.board.cards.become(this.state.piles);
    this.board.draw();
    if (moved.length && !events.length) announce(`Now at move ${this.state.played}.`);
    this.#showing = false;
    this.#rest(before);
  }

  #rest(before = null) {
    if (this.state.notices.length) tell(this.state.notices.map(sentence).join(" "));
    this.changed();
    this.dispatchEvent(new CustomEvent("rest", { detail: before }));
  }
}
