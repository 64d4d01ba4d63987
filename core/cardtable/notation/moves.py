"""Reading a move's text, and finding the legal move that it means or the reason there is none."""

import re
from typing import TYPE_CHECKING

from ..errors import AmbiguousMove, IllegalMove, NotationError, UnreadableMove, quoted, unknown
from ..model.cards import Card
from ..model.layout import Layout
from ..model.moves import Move
from ..model.piles import Pile
from ..rules.base import Rule, the
from ..rules.conditions import listed

if TYPE_CHECKING:
    from ..play.position import Position

_TWO_PILES = re.compile(r"([a-z]+\d*) ?([-+ ]) ?([a-z]+?\d*)(?: ?x(\d{1,4}))?")


def find_move(position: "Position", text: str) -> Move:
    legal = position.legal_moves()
    typed = " ".join(text[:100].lower().split())
    for move in legal:
        if move.text.lower() == typed:
            return move
    if position.is_won:
        raise IllegalMove("the game is over")
    attempts = _attempts(position, typed)
    for tried in attempts:
        fitting = [move for move in legal if move.answers(tried)]
        if single := [move for move in fitting if move.size == 1]:
            return single[0]
        if len(fitting) > 1:
            raise AmbiguousMove(f"{typed} could mean {listed(map(str, fitting), 'or')}")
        if fitting:
            return fitting[0]
    raise _refusal(position, attempts)


def _attempts(position: "Position", typed: str) -> list[Move]:
    """The moves that the text may stand for: several, if it names a group such as `f`."""
    layout = position.game.layout
    if typed == "deal":
        return [Move.deal("")]
    if parts := _TWO_PILES.fullmatch(typed):
        first, sign, second, size = parts.groups()
        sources = _piles(layout, first)
        if len(sources) > 1:
            raise UnreadableMove(f"say which {sources[0].noun} to move from, as in {sources[0]}")
        if size is not None and (sign == "+" or not int(size)):
            raise UnreadableMove(f"{quoted(typed)} is not a move")
        if sign == "+":
            return [Move.pair("", sources[0], pile) for pile in _piles(layout, second)]
        return [Move.shift("", sources[0], pile, int(size or 0)) for pile in _piles(layout, second)]
    try:
        return [Move.play("", "", "", Card(typed).up)]
    except NotationError:
        example = next(iter(position.legal_moves()), "t1-t2")
        raise UnreadableMove(f"{quoted(typed)} is not a move; write one like {example}") from None


def _piles(layout: Layout, name: str) -> tuple[Pile, ...]:
    if named := [pile for pile in layout.piles if pile.name == name]:
        return tuple(named)
    for abbreviated in (False, True):
        for group in layout.groups:
            meant = group.name.startswith(name) if abbreviated else name == group._stem
            if meant and group.count:
                return layout.select(group.name)
    raise UnreadableMove(unknown("pile", name, (pile.name for pile in layout.piles)))


def _refusal(position: "Position", attempts: list[Move]) -> IllegalMove:
    referee = position.game._referee
    for move in position.rule_moves():
        if any(map(move.answers, attempts)) and (veto := referee.veto(position, move)):
            return veto
    tried = min(attempts, key=lambda move: _unlikeliness(position, move))
    if refusal := referee.refusal(position, tried):
        return refusal
    if any(type(rule).concerns is Rule.concerns for rule in referee.chosen):
        return IllegalMove("the rules do not allow that move now")  # one of them gives no reasons
    if tried.kind != "shift":
        others = {"deal": "there is no deal", "pair": "those cards cannot be paired"}
        return IllegalMove(others.get(tried.kind, "say which pile to move from, and to which"))
    layout = position.game.layout
    source, target = (the(layout, layout.pile(end).group) for end in (tried.source, tried.target))
    return IllegalMove(f"no rule moves a card from {source} to {target}")


def _unlikeliness(position: "Position", move: Move) -> int:
    """Of a group's piles, the player most likely meant one of the card's suit, or an empty one."""
    if move.kind != "shift" or position.pile(move.target).private:
        return 0
    card, top = position.top(move.source), position.top(move.target)
    if top is None:
        return 1
    in_sight = card and card.face_up and top.face_up and not position.pile(move.source).private
    return 0 if card and in_sight and card.suit == top.suit else 2
