"""Loads and replays a game in a process of its own. Run as a script, so that it imports little."""

import pickle
import sys
from collections.abc import Sequence
from typing import Any

_HOOKS = {"cardtable_layout", "cardtable_rules", "cardtable_extends"}


def seen_along(opening: Any, moves: Sequence[str]) -> list[object]:
    """Each position along the moves, with its legal moves, for as long as they can be played."""
    position, seen = opening, list[object]()
    for move in (*moves, None):
        legal = {str(offer): offer for offer in position.legal_moves()}
        seen.append((position.contents, position.values, list(legal)))
        if move is None or move not in legal:
            break
        position = position.play(legal[move])
    return seen


def _answer(game: bytes, lines: bytes) -> dict[str, Any]:
    pickle.loads(game)
    imported = [
        module.__file__
        for name, module in list(sys.modules.items())
        if _HOOKS & set(getattr(module, "__dict__", ())) and not name.startswith("cardtable.")
    ]
    replays = [
        seen_along(opening if deal is None else opening.game.deal(deal), moves)
        for deal, opening, moves in pickle.loads(lines)
    ]
    return {"imported": imported, "replays": replays}


if __name__ == "__main__":
    sys.path[:], *request = pickle.load(sys.stdin.buffer)
    pipe, sys.stdout = sys.stdout.buffer, sys.stderr  # a game may print
    try:
        answer = _answer(*request)
    except Exception as error:
        answer = {"error": str(error)}
    pickle.dump(answer, pipe)
