// Talking to the server, and saying so when it is slow or gone.

import { $ } from "./dom.js";

/** In milliseconds: until a request counts as slow, until it is sent again, and between tries. */
const [SLOW, TIMEOUT, RETRY] = [1000, 8000, 500];

export class Refusal extends Error {
  /** `status` is 0 if the server could not be reached. */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

const slowRequests = new Set();
let isGone = false;

function showConnection() {
  const gone = "The server does not answer. When it is back, the game carries on with your moves.";
  const text = isGone ? gone : slowRequests.size ? "Waiting for the server…" : "";
  if ($("#connection").textContent !== text) $("#connection").textContent = text;
}

/**
 * One try: a GET, or a POST if there is a `body`. A `search` may take as long as it likes.
 * If `signal` aborts, the server sees the connection close and stops the search.
 */
export async function request(path, body, options = {}) {
  const { signal, search = false, keepalive = false, timeout = TIMEOUT } = options;
  const attempt = new AbortController();
  const abort = () => attempt.abort();
  const markSlow = () => {
    slowRequests.add(attempt);
    showConnection();
  };
  const timers = search ? [] : [setTimeout(markSlow, SLOW), setTimeout(abort, timeout)];
  const headers = { "Content-Type": "application/json" };
  const sent = body && { method: "POST", headers, body: JSON.stringify(body) };
  let response;
  let text;
  signal?.addEventListener("abort", abort);
  try {
    signal?.throwIfAborted();
    response = await fetch(`/api/${path}`, { ...sent, keepalive, signal: attempt.signal });
    text = await response.text();
    isGone = false;
  } catch {
    isGone ||= !signal?.aborted;
    throw new Refusal("the server does not answer", 0);
  } finally {
    signal?.removeEventListener("abort", abort);
    timers.forEach(clearTimeout);
    slowRequests.delete(attempt);
    showConnection();
  }
  const isJson = response.headers.get("Content-Type") === "application/json";
  const answer = isJson ? JSON.parse(text) : { error: response.statusText };
  if (!response.ok) throw new Refusal(answer.error, response.status);
  return answer;
}

/** Try until the server answers or `signal` aborts. A refusal says whether it was `retried`. */
export async function persist(path, body, options = {}) {
  const start = performance.now();
  for (let retried = false; ; retried = true) {
    try {
      // Each try waits as long again as all before it, so that a slow server is not swamped.
      const timeout = TIMEOUT + performance.now() - start;
      return await request(path, body, { ...options, timeout });
    } catch (refusal) {
      if (refusal.status !== 0 || options.signal?.aborted)
        throw Object.assign(refusal, { retried });
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY));
  }
}

/** Unlike `decodeURIComponent`, this takes any text. */
const decoded = (text) => new URLSearchParams(`text=${text}`).get("text");

/** What an address such as /play/GAME/7?draw=3 asks for, or null if it names no game. */
export function readAddress({ pathname, search }) {
  const [, play, game, start] = pathname.split("/").map(decoded);
  if (play !== "play" || !game) return null;
  const { house_rules: rules, ...query } = Object.fromEntries(new URLSearchParams(search));
  const wanted = { game, query, house_rules: rules ? rules.split(",") : [] };
  const saved = start?.match(/^saved-(\w+)$/);
  return saved ? { ...wanted, saved: saved[1] } : { ...wanted, deal: start || undefined };
}
