// One open table: queues the player's input, sends it to the server, and shows what comes back.

import { persist, request } from "./api.js";
import { $ } from "./dom.js";
import { announce, offer, tell } from "./messages.js";
import { preferences } from "./preferences.js";
import { Board } from "./table/board.js";
import { showEvents } from "./table/events.js";
import { Gestures } from "./table/gestures.js";
import { listenToKeyboard } from "./table/keyboard.js";
import { Playback } from "./table/motion.js";
import { listenToPointer } from "./table/pointer.js";
import { sentence } from "./words.js";

const [CLOSED, STALE] = [404, 409];

/**
 * Its events: "change" when there is something new to show, "rest" once a move has been shown,
 * "touch" when the player does anything, and "reopen" when the game must be opened again.
 */
export class TableClient extends EventTarget {
  #closing = new AbortController();
  #queue = Promise.resolve();
  #queued = 0;
  /** Counts the times that the game turned out to have moved on in another window. */
  #overtaken = 0;
  #playback = null;

  constructor({ game, ...state }) {
    super();
    this.game = game;
    /** The latest state from the server. */
    this.state = state;
    /** The state that the cards show. It trails `state` during an animation. */
    this.shown = state;
    this.isPatience = game.seats.length === 1;
    this.signal = this.#closing.signal;
    this.board = new Board($("#board"), game);
    this.gestures = new Gestures(this);
    listenToPointer(this);
    listenToKeyboard(this);
    const resizes = new ResizeObserver(() => this.board.resize());
    resizes.observe(this.board.element);
    this.signal.addEventListener("abort", () => resizes.disconnect());
  }

  begin() {
    this.board.deal(this.state);
    announce(`${this.game.title} is on the table.`);
    this.#rest();
    this.gestures.restoreChosen();
  }

  close() {
    this.#closing.abort();
    this.#playback?.hurry();
  }

  /** Whether any input is waiting, or a request or an animation is under way. */
  get isBusy() {
    return this.#queued > 0 || this.shown !== this.state;
  }

  /** The legal moves, once the table shows the position that they belong to. */
  get moves() {
    return this.shown === this.state ? this.state.moves : [];
  }

  /** Listen to one of its events for as long as the table is open. */
  on(type, listener) {
    this.addEventListener(type, listener, { signal: this.signal });
  }

  /**
   * A controller that aborts when the position changes. A question about an old position must
   * not stay open, since a browser has only six connections to a server and moves need one.
   */
  untilChanged() {
    const [asked, controller] = [this.state, new AbortController()];
    const [abort, { signal }] = [() => controller.abort(), controller];
    this.addEventListener("change", () => this.state === asked || abort(), { signal });
    this.signal.addEventListener("abort", abort, { signal });
    return controller;
  }

  changed() {
    this.dispatchEvent(new Event("change"));
  }

  /** The player has touched the table. No animation keeps them from their move. */
  touch() {
    this.dispatchEvent(new Event("touch"));
    this.hurry();
  }

  hurry() {
    if (this.isPatience || this.state.moves.length) this.#playback?.hurry();
  }

  /**
   * Run `job` after all earlier input has been answered, so that it sees the position which that
   * led to. It is dropped if the game turns out meanwhile to have moved on elsewhere.
   */
  enqueue(job) {
    const overtaken = this.#overtaken;
    const run = () => overtaken === this.#overtaken && !this.signal.aborted && job();
    this.#queued += 1;
    this.changed();
    const done = this.#queue.then(run).finally(() => {
      this.#queued -= 1;
      this.changed();
    });
    this.#queue = done.catch(reportError);
    return this.#queue;
  }

  /** Queue an action, to be sent if `isPossible` then holds of the state. */
  act(action, isPossible = () => true, fields = {}) {
    return this.enqueue(() => isPossible(this.state) && this.change(action, fields));
  }

  /** For a queued job: make `moves`, or have the server say why an `attempt` is refused. */
  play(fields) {
    return this.change("play", { ...fields, autoplay: preferences.autoplay });
  }

  /** For a queued job: change the game. Gives the new state, or null once a refusal is shown. */
  async change(action, fields = {}) {
    const { version, turn } = this.state;
    // If the answer is lost, this id lets the server repeat it instead of repeating the move.
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    try {
      const state = await this.send(action, { ...fields, version, request: id });
      this.#show(state, action === "advance" ? turn : this.game.you, action);
      return state;
    } catch (refusal) {
      if (this.signal.aborted) return null;
      if (refusal.status === STALE) await this.#recover(refusal.retried, version, action);
      else if (refusal.status === CLOSED) await this.#reopen();
      else tell(sentence(refusal.message));
      return null;
    }
  }

  /** Ask one of the table's routes, for as long as it takes the server to answer. */
  send(route, body, options = {}) {
    return persist(this.path(route), body, { signal: this.signal, ...options });
  }

  path(route) {
    return `tables/${this.state.table}/${route}`.replace(/\/$/, "");
  }

  /** Show any moves that were made in another window or in the terminal. */
  catchUp() {
    return this.enqueue(async () => {
      const state = await request(this.path("")).catch(() => null);
      if (state && this.#adopt(state)) this.#overtaken += 1;
    });
  }

  /** Resolves when the latest change has been shown. */
  get animation() {
    return this.#playback?.done;
  }

  /** The server refused a change as stale. */
  async #recover(wasRetried, version, action) {
    const state = await this.send("").catch(() => null);
    if (!state) return;
    this.#adopt(state);
    // A server that was restarted has forgotten the request, though it may have saved the move.
    if (wasRetried && state.version > version) return;
    this.#overtaken += 1;
    if (action !== "advance")
      tell("This game had moved on in another window. Here it is as it stands now.");
  }

  /** The server has closed the table: the game was given up elsewhere, or cannot be resumed. */
  async #reopen() {
    const state = await this.send("").catch(() => null);
    if (state) this.#show(state, this.game.you);
    else this.dispatchEvent(new Event("reopen"));
  }

  #adopt(state) {
    const isNew = ["version", "outcome"].some((key) => state[key] !== this.state[key]);
    if (isNew) this.#show(state, this.game.you);
    return isNew;
  }

  #show(state, seat, action) {
    if (this.signal.aborted) return;
    this.#playback?.hurry();
    this.state = state;
    this.gestures.clear();
    for (const mark of ["hinted", "lit"]) this.board.mark(mark);
    if (seat === this.game.you) tell("");
    if (action !== "follow") offer();
    this.changed();
    this.#playback = new Playback(this.#script(state, seat));
  }

  *#script(state, seat) {
    const events = state.events ?? [];
    yield* showEvents(this, events, seat);
    const moved = this.board.show(state);
    if (moved.length && !events.length) announce(`Now at move ${state.played}.`);
    this.#rest();
  }

  #rest() {
    const before = this.shown;
    this.shown = this.state;
    if (this.signal.aborted) return;
    if (this.state.notices.length) tell(this.state.notices.map(sentence).join(" "), { long: true });
    this.changed();
    this.dispatchEvent(new CustomEvent("rest", { detail: before }));
  }
}
