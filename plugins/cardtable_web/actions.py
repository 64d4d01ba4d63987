"""The changes that a request can make at a table. Each may return more keys for the answer."""

from collections.abc import Callable

from cardtable import unknown
from cardtable_bots import list_bots

from .bodies import Body, Json, Refused
from .open_table import OpenTable
from .view_json import describe_moves, read_gesture

DEFAULT_BOT = "strong"


def _play(table: OpenTable, body: Body) -> Json:
    play, moves = table.play, body.texts("moves")
    if attempt := body.optional("attempt", dict):
        moves = [table.view.attempt(read_gesture(table.view, attempt))]
    if not moves:
        raise Refused(400, "moves is missing")
    if (autoplay := body.optional("autoplay", bool)) is not None:
        play.autoplay = autoplay
    return table.describe_moves_made_by(lambda: play.play(moves))


def choose_bot(body: Body) -> str:
    """The bot that a request names. It must be an installed one, and never a file."""
    name = body.optional("bot", str) or DEFAULT_BOT
    if name not in list_bots():
        raise Refused(422, unknown("bot", name, list_bots()))
    return name


def _advance(table: OpenTable, body: Body) -> Json:
    return table.describe_moves_made_by(table.play.advance)


def _undo(table: OpenTable, body: Body) -> None:
    table.play.undo()


def _redo(table: OpenTable, body: Body) -> None:
    table.play.redo()


def _restart(table: OpenTable, body: Body) -> None:
    table.play.restart()


def _follow(table: OpenTable, body: Body) -> Json:
    """Play the solution's next move. The rest is not sent, as it would reveal hidden cards."""
    view = table.view
    dealing = any(view.gesture(move).kind == "tap" for move in table.play.advice.solution[:1])
    return table.describe_moves_made_by(table.play.advice.follow) | {"dealing": dealing}


def _rewind(table: OpenTable, body: Body) -> Json:
    undone = table.play.advice.rewind()
    return {"undone": describe_moves(table.view, [undone])[0]}


ACTIONS: dict[str, Callable[[OpenTable, Body], Json | None]] = {
    "play": _play,
    "advance": _advance,
    "undo": _undo,
    "redo": _redo,
    "restart": _restart,
    "follow": _follow,
    "rewind": _rewind,
}
