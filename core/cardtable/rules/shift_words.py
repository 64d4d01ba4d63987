"""A `Shift` in a player's words: why it refuses a move, and its entry on the rules page."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from ..model.board import Board
from ..model.cards import RANK_NAMES, Card, Cards, a_rank
from ..model.dealing import deal_out
from ..model.layout import Layout
from ..model.moves import Move
from ..model.piles import Pile
from ..model.relations import ANY, NEVER, Kind, Relation
from ..words import counted, plural, sentence
from .base import why_stuck
from .card_conditions import SameBase
from .phrases import the
from .shift_tables import admits, as_seen, base_of, tabulate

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
    if rule.size and (size != rule.size or _why_not_lifted(rule, source, cards, size, seen)):
        return f"only {_group(rule)} may go to {the(board.game.layout, target.group)}"
    return (
        _why_not_lifted(rule, source, cards, size, seen)
        or _why_no_room(board, target, size)
        or _why_not_landed(rule, board, cards[-size], target, seen)
        or _why_not_carried(rule, board, target, size)
    )


def is_for(rule: "Shift", board: Board, move: Move) -> bool:
    """False if the rule is only for spaces, for other cards or for other numbers of cards."""
    card = next(iter(board[move.source][-(move.size or 1) :]), None)
    if (rule.onto if board[move.target] else rule.empty) == NEVER:
        return False
    if rule.size and move.size not in (0, rule.size):
        return False
    seen = as_seen(board.game.layout.deck, base_of(rule, board))
    return card not in seen or bool(rule.size) or admits(rule.only, seen[card])


def _size_meant(
    rule: "Shift", board: Board, source: Pile, target: Pile, seen: dict[Card, Card]
) -> int:
    """The fewest cards whose lowest would fit the target, if runs move and some would."""
    if rule._lifts_runs(source):
        for size, card in enumerate(reversed(board[source]), 1):
            if card.face_up and not _why_not_landed(rule, board, card, target, seen):
                return size
    return 1


def _why_not_lifted(
    rule: "Shift", source: Pile, cards: Cards, size: int, seen: dict[Card, Card]
) -> str | None:
    if not rule._lifts_runs(source):
        return "only one card may move at a time" if size > 1 else None
    if size > len(cards):
        return f"{source} holds only {counted(len(cards), 'card')}"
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
    return f"{target} holds only {counted(target.limit, 'card')}"


def _why_not_landed(
    rule: "Shift", board: Board, card: Card, target: Pile, seen: dict[Card, Card]
) -> str | None:
    top = board.top(target)
    if not admits(rule.only, seen[card]):
        return (
            f"only {_kind(rule.only, seen)} may be moved to {the(board.game.layout, target.group)}"
        )
    if top is None:
        if admits(rule.empty, seen[card]):
            return None
        if rule.empty == NEVER:
            return f"an empty {target.noun} may not be filled{_from_there(rule, board, target)}"
        return f"only {_kind(rule.empty, seen)} may fill an empty {target.noun}"
    if rule.onto == NEVER:
        return f"that may go only to an empty {target.noun}"
    if not top.face_up:
        return "nothing may go on a face-down card"
    if rule._onto(seen[card], seen[top]):
        return None
    return f"the {card.name} cannot go on the {top.name}: it must be {rule.onto}"


def _from_there(rule: "Shift", board: Board, target: Pile) -> str:
    """The words " from there", if some other `Shift` may fill the space that this one may not."""
    shifts = (other for other in board.game.rules.values() if isinstance(other, type(rule)))
    fills = any(other.empty != NEVER and target in board.piles(other.to or "") for other in shifts)
    return " from there" * fills


def _why_not_carried(rule: "Shift", board: Board, target: Pile, size: int) -> str | None:
    capacity = rule._tables.capacity(board, target)
    if not rule.carry or size <= capacity:
        return None
    return f"there is only room to move {counted(capacity, 'card')} there, not {size}"


def _kind(kind: Kind | Relation | None, seen: dict[Card, Card]) -> str:
    """The kind's own words, unless a base rank has changed which cards they mean."""
    ranks = {card.rank for card in seen if admits(kind, seen[card])}
    shifted = any(card != seen[card] for card in seen)
    return " or ".join(map(a_rank, sorted(ranks))) if shifted and ranks else str(kind)


def _group(rule: "Shift") -> str:
    if rule.size == 1:
        return "one card"
    links = "" if rule.run_relation == ANY else f", each {rule.run_relation},"
    return f"a run of {rule.size} cards{links}"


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
    sources = layout.select(rule.source)
    sentences = [_main_sentence(rule, layout), *_space_sentences(rule, layout)]
    if any(pile.covered_by for pile in sources):
        sentences.append("a card may not move while another covers it")
    if not rule.size and any(pile.runs for pile in sources):
        sentences += _run_sentences(rule, layout)
    elif rule.size:
        sentences += _limits_on_runs(rule, layout)
    return " ".join(map(sentence, sentences))


def _main_sentence(rule: "Shift", layout: Layout) -> str:
    source, targets = the(layout, rule.source), layout.select(rule.to or "")
    verb = "goes by itself" if rule.auto else "may go"
    only = "" if rule.only == ANY else _kind_on_page(rule, rule.only, layout)
    if rule.size:
        start = f"{_group(rule)}{only and f' led by {only}'} {verb} from {source}"
    elif only:
        start = f"{only} {verb} from {source}"
    else:
        start = f"the top card of {source} {verb}"
    if rule.onto == NEVER and targets:
        if rule.to == targets[0].group:
            return f"{start} to an empty {targets[0].noun}"
        return f"{start} to {the(layout, rule.to or '')} that is empty"
    fit = "" if rule.onto == ANY else f" if it is {rule.onto}"
    return f"{start} to {the(layout, rule.to or '')}{fit}"


def _space_sentences(rule: "Shift", layout: Layout) -> list[str]:
    targets, deck, sentences = layout.select(rule.to or ""), layout.deck, []
    onto, turned = rule._onto, deck.ranks[-1] if isinstance(rule.base, str) else rule.base
    if tabulate(onto, deck, turned) != tabulate(onto, deck):
        base = "the base rank" if isinstance(rule.base, str) else a_rank(rule.base or 1)
        top = RANK_NAMES[deck.ranks[-1] - 1]
        sentences.append(f"ranks count up from {base}, and go round after the {top}")
    space = f"an empty {targets[0].noun if targets else 'pile'}"
    if isinstance(rule.empty, Kind):
        kind = _kind_on_page(rule, rule.empty, layout)
        led = (rule.size or 1) > 1
        sentences.append(f"it must be led by {kind}" if led else f"{space} takes only {kind}")
    elif rule.empty == NEVER and _may_be_empty(layout, targets):
        sentences.append(f"it may not go to {space}")
    elif any(isinstance(need.test, SameBase) for need in rule.when):
        sentences.append(f"the first card to reach {space} may be any, and sets the base rank")
    elif len(targets) > 1 and onto not in (ANY, NEVER) and _may_be_empty(layout, targets):
        sentences += [f"{space} takes any card"] * (rule.empty == ANY)
    return sentences


def _may_be_empty(layout: Layout, piles: Sequence[Pile]) -> bool:
    """False if all are foundations that are dealt a card, so the page need not mention spaces."""
    dealt = deal_out(layout, layout.deck.cards)
    return any(pile.role != "foundation" or not dealt[pile.index] for pile in piles)


def _run_sentences(rule: "Shift", layout: Layout) -> list[str]:
    if rule.runs is False:
        return ["cards move one at a time"] * (rule.to in rule.source.split())
    if rule.run_relation == ANY:
        sentences = ["any face-up card may move with all that lies on it"]
    elif rule.runs is True:
        sentences = ["a run built in this way may move together"]
    else:
        sentences = [f"cards move together if each is {rule.run_relation}"]
    return sentences + _limits_on_runs(rule, layout)


def _limits_on_runs(rule: "Shift", layout: Layout) -> list[str]:
    sentences = []
    if rule.lift in _LIFTS:
        sentences.append(_LIFTS[rule.lift].format(layout.select(rule.source)[0].noun))
    if rule.carry:
        cells = next((plural(pile.noun) for pile in layout.select(rule.carry.cells)), "cells")
        sentences.append(f"it may be at most one card longer than the number of free {cells}")
        if rule.empty == ANY and (spaces := layout.select(rule.carry.spaces)):
            sentences.append(
                f"each empty {spaces[0].noun}, except one that it moves to, doubles that"
            )
    return sentences
