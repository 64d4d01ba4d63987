// Help from the solver: a hint, "can I still win?", and watching the solution.

import { offer, tell } from "./messages.js";
import { pace } from "./preferences.js";

const BETWEEN_MOVES = 300;

/** The cards that a move would lift. */
function cardsOf(move, board) {
  if (!move.source) return [];
  const cards = board.cards.in(move.source);
  if (move.kind === "play") return [cards.find((card) => card.face === move.card)];
  return move.kind === "shift" ? cards.slice(-move.size) : [board.top(move.source)];
}

async function search(sitting, what) {
  sitting.interrupt();
  tell("Thinking…", { stays: true });
  const { version } = sitting.state;
  const found = await sitting.ask(what);
  return version === sitting.state.version ? found : null;
}

export async function hint(sitting) {
  const { board, hand } = sitting;
  const found = await search(sitting, "hint");
  if (!found) return;
  tell(sitting.inWords(found.text));
  const cards = found.moves.flatMap((move) => cardsOf(move, board));
  if (sitting.choice) return hand.choose(cards);
  board.mark("hinted", cards);
  const aimed = found.moves.filter((move) => move.kind === "shift" || move.kind === "pair");
  board.mark(
    "lit",
    aimed.map((move) => board.top(move.target)),
  );
}

export async function review(sitting) {
  const found = await search(sitting, "review");
  if (!found) return;
  const ways = {};
  if (found.verdict === "winnable") ways["Watch the solution"] = () => watch(sitting);
  if (found.losing_move)
    ways[`Go back to before move ${found.losing_move}`] = () => sitting.act("rewind");
  tell("");
  offer(sitting.inWords(found.text), { ...ways, Close() {} });
}

async function watch(sitting) {
  let watching = true;
  const stop = () => {
    watching = false;
    offer();
  };
  sitting.addEventListener("touch", stop, { once: true });
  offer("Playing the solution.", { Stop: stop });
  while (watching && !sitting.state.over && (await sitting.act("follow"))) {
    await new Promise((resolve) => setTimeout(resolve, BETWEEN_MOVES * pace()));
  }
  sitting.removeEventListener("touch", stop);
  if (watching) offer();
}
