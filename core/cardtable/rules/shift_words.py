"""A `Shift` in a player's words: why it refuses a move, and its entry on the rules page."""

from itertools import pairwise
from typing import TYPE_CHECKING

from ..board import Board
from ..cards import Card, Cards, a_rank
from ..layout import Layout
from ..moves import Move
from ..piles import Pile
from ..relations import ANY, NEVER, Kind, Relation
from .base import the, why_stuck
from .shift_tables import admits, as_seen, base_of

if TYPE_CHECKING:
    from .shift import Shift

_LIFTS = {
    "top-or-whole": "only the top card or the whole {} may move",
    "whole": "only a whole {} may move",
    "longest": "a run may not be split",
}


def refusal(rule: "Shift", board: Board, move: Move) -> str | None:
    source, target = board.pile(move.source), board.pile(move.target)
    if source is target:
        return "a card must move to another pile"
    if reason := why_stuck(board, source):
        return reason
    if target.private and target.owner != board.turn:
        return f"{target} is another player's"
    if board.is_covered(target):
        return f"{target} is still covered"
    seen = as_seen(board.game.layout.deck, base_of(rule, board))
    cards = board[source]
    size = move.size or rule.size or _size_meant(rule, board, source, target, seen)
    if rule.size not in (None, size) or len(cards) < (rule.size or 0):
        return f"only {_group(rule)} may go to {the(board.game.layout, target.group)}"
    return (
        _why_not_lifted(rule, source, cards, size, seen)
        or _why_no_room(board, target, size)
        or _why_not_landed(rule, board, cards[-size], target, seen)
        or _why_not_carried(rule, board, target, size)
    )


def _size_meant(
    rule: "Shift", board: Board, source: Pile, target: Pile, seen: dict[Card, Card]
) -> int:
    """The fewest cards whose lowest would fit the target, if runs move and some would."""
    if rule.runs and source.spread:
        for size, card in enumerate(reversed(board[source]), 1):
            if card.face_up and not _why_not_landed(rule, board, card, target, seen):
                return size
    return 1


def _why_not_lifted(
    rule: "Shift", source: Pile, cards: Cards, size: int, seen: dict[Card, Card]
) -> str | None:
    if not (rule.runs and source.spread):
        return "only one card may move at a time" if size > 1 else None
    if size > len(cards):
        return f"{source} holds only {len(cards)} card{'s' * (len(cards) > 1)}"
    if not all(card.face_up for card in cards[-size:]):
        return "a face-down card cannot move"
    linked = rule.run_relation
    if not all(linked(seen[card], seen[beneath]) for beneath, card in pairwise(cards[-size:])):
        return f"cards move together only if each is {linked}"
    whole = size == len(cards)
    allowed = {
        "any": True,
        "top-or-whole": whole or size == 1,
        "whole": whole,
        "longest": whole
        or not cards[-size - 1].face_up
        or not linked(seen[cards[-size]], seen[cards[-size - 1]]),
    }
    return None if allowed[rule.lift or "any"] else _LIFTS[rule.lift or ""].format(source.noun)


def _why_no_room(board: Board, target: Pile, size: int) -> str | None:
    if target.limit is None or len(board[target]) + size <= target.limit:
        return None
    return f"{target} holds only {target.limit} card{'s' * (target.limit > 1)}"


def _why_not_landed(
    rule: "Shift", board: Board, card: Card, target: Pile, seen: dict[Card, Card]
) -> str | None:
    top = board.top(target)
    if not admits(rule.only, seen[card]):
        return f"only {_kind(rule.only, seen)} may go there this way"
    if top is None:
        if admits(rule.empty, seen[card]):
            return None
        if rule.empty == NEVER:
            return f"an empty {target.noun} may not be filled from there"
        return f"only {_kind(rule.empty, seen)} may fill an empty {target.noun}"
    if rule.onto == NEVER:
        return f"that may go only to an empty {target.noun}"
    if not top.face_up:
        return "nothing may go on a face-down card"
    if (rule.onto or ANY)(seen[card], seen[top]):
        return None
    return f"the {card.name} cannot go on the {top.name}: it must be {rule.onto}"


def _why_not_carried(rule: "Shift", board: Board, target: Pile, size: int) -> str | None:
    capacity = rule.capacity(board, target)
    if capacity is None or size <= capacity:
        return None
    return f"there is only room to move {capacity} card{'s' * (capacity > 1)} there, not {size}"


def _kind(kind: Kind | Relation | None, seen: dict[Card, Card]) -> str:
    """The kind's own words, unless a base rank has changed which cards they mean."""
    ranks = {card.rank for card in seen if admits(kind, seen[card])}
    shifted = any(card != seen[card] for card in seen)
    return " or ".join(map(a_rank, sorted(ranks))) if shifted and ranks else str(kind)


def _group(rule: "Shift") -> str:
    return "one card" if rule.size == 1 else f"a run of {rule.size} cards"


def _kind_on_page(rule: "Shift", kind: Kind | Relation | None, layout: Layout) -> str:
    if not isinstance(rule.base, str) or not isinstance(kind, Kind):
        return _kind(kind, as_seen(layout.deck, rule.base if isinstance(rule.base, int) else None))
    ranks = {card.rank for card in layout.deck.cards if kind(card)}
    if ranks == {layout.deck.ranks[0]}:
        return "a card of the base rank"
    if ranks == {layout.deck.ranks[-1]}:
        return "a card one rank below the base rank"
    return f"{kind} (counting the base rank as the ace)"


def describe(rule: "Shift", layout: Layout) -> str:
    targets = layout.select(rule.to or "")
    noun = targets[0].noun if targets else "pile"
    what = _group(rule) if rule.size else "the top card"
    if rule.only != ANY:
        what = f"{_kind_on_page(rule, rule.only, layout)} from the top"
    verb = "goes by itself" if rule.auto else "may go"
    where = f"an empty {noun}" if rule.onto == NEVER else the(layout, rule.to or "")
    fit = "" if rule.onto in (ANY, NEVER) else f" if it is {rule.onto}"
    sentences = [f"{what} of {the(layout, rule.source)} {verb} to {where}{fit}"]
    if rule.base is not None and fit:
        base = "the base rank" if isinstance(rule.base, str) else a_rank(rule.base)
        sentences.append(f"ranks count up from {base}, and the ace follows the king")
    if rule.empty == NEVER:
        sentences.append(f"an empty {noun} is not filled this way")
    elif rule.empty != ANY:
        sentences.append(f"an empty {noun} takes only {_kind_on_page(rule, rule.empty, layout)}")
    elif fit:
        sentences.append(f"an empty {noun} takes any card")
    if any(pile.spread for pile in layout.select(rule.source)):
        sentences += _run_sentences(rule, layout)
    return " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences)


def _run_sentences(rule: "Shift", layout: Layout) -> list[str]:
    if not rule.runs:
        return ["cards move one at a time"] if rule.to in rule.source.split() else []
    if rule.run_relation == ANY:
        sentences = ["any face-up card may move with all that lies on it"]
    else:
        sentences = [f"cards move together if each is {rule.run_relation}"]
    if rule.lift in _LIFTS:
        sentences.append(_LIFTS[rule.lift].format(layout.select(rule.source)[0].noun))
    if rule.carry:
        doubled = ", doubled for each other space" if rule.empty == ANY else ""
        sentences.append(f"a run may have one card more than there are free cells{doubled}")
    return sentences
