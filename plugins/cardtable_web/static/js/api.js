// Talking to the server.

export class Refusal extends Error {
  /** `status` is 0 if the server could not be reached. */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

async function request(path, options) {
  let response;
  try {
    response = await fetch(`/api/${path}`, options);
  } catch {
    throw new Refusal("the server does not answer; start it again, and the game carries on", 0);
  }
  const answer = await response.json().catch(() => ({ error: response.statusText }));
  if (!response.ok) throw new Refusal(answer.error, response.status);
  return answer;
}

export const get = (path) => request(path);

export function post(path, body) {
  const headers = { "Content-Type": "application/json" };
  return request(path, { method: "POST", headers, body: JSON.stringify(body) });
}

/** Unlike `decodeURIComponent`, this takes any text. */
const decoded = (text) => new URLSearchParams(`text=${text}`).get("text");

/** What an address such as /play/GAME/7?draw=3 asks for, or null if it names no game. */
export function readAddress({ pathname, search }) {
  const [, play, game, deal] = pathname.split("/");
  if (play !== "play" || !game) return null;
  const { house_rules: rules, ...options } = Object.fromEntries(new URLSearchParams(search));
  const wanted = { game: decoded(game), options, house_rules: rules?.split(",") ?? [] };
  const saved = deal?.match(/^saved-(\w+)$/);
  if (saved) return { ...wanted, saved: saved[1] };
  return deal ? { ...wanted, deal: /^\d{1,12}$/.test(deal) ? Number(deal) : deal } : wanted;
}
