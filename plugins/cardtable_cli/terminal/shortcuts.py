"""What a player may type for a move. A shortcut names cards and piles, as a gesture does."""

import re
from collections.abc import Sequence
from itertools import product

from cardtable import (
    AmbiguousMove,
    Card,
    Gesture,
    IllegalMove,
    Move,
    Position,
    View,
    listed,
    obvious_move,
)

_Place = tuple[str, int]
"""A pile's name, and a card's index there."""
_MOST_NAMED = 12
"""A longer line is left to the rules, so that trying each reading of it stays quick."""


def moves_meant(view: View, line: str) -> list[Move | str]:
    """One move, or the cards of one turn. Text is left for the rules to accept or refuse."""
    if move := move_called(view, line):
        return [move]
    words = [word for word in re.split(r"[\s,+-]+", line.lower()) if word and word != "to"]
    if not words:
        return ["deal"]
    if view.is_won or len(words) > _MOST_NAMED or not _is_place(view, words[0]):
        return [line]
    if (prompt := view.prompt) and prompt.count + prompt.chosen > 1 and all(map(Card.parse, words)):
        return list(words)
    if not all(_is_place(view, word) for word in words):
        if len(words) == 2 and (places := _places(view, words[0])) and not _in_hand(view, places):
            return [_notation(view, places[0], words[1], whole_run=bool(Card.parse(words[0])))]
        return [" ".join([str(Card.parse(words[0]) or words[0]), *words[1:]])]
    return [_one_move(view, words, line)]


def move_called(view: View, line: str) -> Move | None:
    """The one move that has this text, or that answers to these words."""
    typed, moves = " ".join(line.lower().split()), view.legal_moves()
    if exact := next((move for move in moves if move.text.lower() == typed), None):
        return exact
    found = [move for move in moves if _plain(typed) in map(_plain, _names(view, move))]
    return found[0] if len(found) == 1 else None


def _names(view: View, move: Move) -> list[str]:
    """The label of a button or tap. With several seats, "3", "hearts" or "draw" is enough."""
    kind = view.gesture(move).kind
    if kind not in ("button", "tap"):
        return []
    label = view.label(move)
    if view.game.seats == 1:
        return [label]
    if kind == "tap":
        return [label, label.partition(" ")[0]]
    return [label, label.rpartition(" ")[2], move.text.rpartition(" ")[2]]


def _plain(text: str) -> list[Card | str]:
    """The words of a text, so that "take 10♥" and "Take th" are equal."""
    return [Card.parse(word) or word for word in text.lower().split()]


def offer(view: View, move: Move) -> str:
    """What to type for a move that no card stands for: its label, if that will do."""
    label = view.label(move)
    if view.game.seats > 1 and move_called(view, label) == move:
        return label[0].lower() + label[1:]
    return with_label(view, move)


def with_label(board: View | Position, move: Move) -> str:
    """What to type for a move, and what it does unless that is plain."""
    label = board.label(move)
    is_plain = move.text.lower() in (label.lower(), str(move.card).lower())
    return move.text if is_plain else f"{move} ({label})"


def _one_move(view: View, words: list[str], line: str) -> Move | str:
    choices = [_places(view, word) for word in words]
    if missing := next(
        (word for word, places in zip(words, choices, strict=True) if not places), None
    ):
        if view.game.seats > 1:
            return missing  # the rules say that it is not in the hand
        raise IllegalMove(f"the {Card(missing).name} is not in sight")
    if len(words) == 1 and not _in_hand(view, choices[0]):
        return _obvious(view, words[0], choices[0])
    if fitting := [move for move in view.legal_moves() if _fits(view, move, words, choices, line)]:
        return _only(view, fitting)
    if _in_hand(view, choices[0]):
        if len(words) > 1 and all(len(view.gesture(m).cards) < 2 for m in view.legal_moves()):
            raise IllegalMove("play one card at a time")
        return "+".join(words)
    tops = [next((p for p in places if _is_top(view, p)), None) for places in choices]
    if buried := next((w for w, top in zip(words[1:], tops[1:], strict=True) if not top), None):
        raise IllegalMove(f"the {Card(buried).name} is not on top of its pile")
    selects = any(view.gesture(move).kind == "select" for move in view.legal_moves())
    if tops[0] and ("+" in line or len(words) > 2 or (selects and Card.parse(words[1]))):
        return "+".join(top[0] for top in tops if top)
    target = tops[1][0] if tops[1] else words[1]
    return _notation(view, choices[0][0], target, whole_run=bool(Card.parse(words[0])))


def _fits(view: View, move: Move, words: list[str], choices: list[list[_Place]], line: str) -> bool:
    """Whether the words are the gesture's cards, and perhaps its pile after them."""
    gesture = view.gesture(move)
    ends_there = any(p[0] == gesture.pile and _is_top(view, p) for p in choices[-1])
    if gesture.kind == "drag":
        is_lifted = Card.parse(words[0]) and gesture.cards[:1] and gesture.cards[0] in choices[0]
        return bool(is_lifted) and len(words) == 2 and ends_there and "+" not in line
    named = choices[:-1] if ends_there and len(words) == len(gesture.cards) + 1 else choices
    among = [[place for place in places if place in gesture.cards] for places in named]
    is_each = any(len(set(places)) == len(places) for places in product(*among))
    return len(named) == len(gesture.cards) and is_each


def _obvious(view: View, word: str, places: list[_Place]) -> Move:
    legal, card, pile = view.legal_moves(), Card.parse(word), places[0][0]
    if card is None:
        places = [(pile, index) for index in reversed(range(len(view[pile])))]
    for source, index in places:
        if move := obvious_move(view, legal, source, len(view[source]) - index):
            return move
    taps = {Gesture.tap(source) for source, _ in places} | {Gesture.tap(pile)}
    gestures = {move: view.gesture(move) for move in legal}
    if others := [m for m, g in gestures.items() if g in taps or set(g.cards) & set(places[:1])]:
        return _only(view, others)
    raise IllegalMove(f"the {card.name} cannot move" if card else f"nothing in {pile} can move")


def _only(view: View, moves: Sequence[Move]) -> Move:
    """With two packs a card may lie in two places, and either will do."""
    if len({view.label(move) for move in moves}) > 1:
        choices = (with_label(view, move) for move in moves)
        raise AmbiguousMove(f"that could mean {listed(choices, 'or')}")
    return moves[0]


def _notation(view: View, place: _Place, target: str, whole_run: bool) -> str:
    pile, index = place
    return f"{pile}-{target}" + f"x{len(view[pile]) - index}" * whole_run


def _pile(view: View, word: str) -> str | None:
    """A pile by its name, or a column by its number."""
    layout = view.game.layout
    names = {str(n): pile.name for n, pile in enumerate(layout.with_role("tableau"), 1)}
    return (names | {pile.name: pile.name for pile in layout.piles}).get(word)


def _is_place(view: View, word: str) -> bool:
    return bool(_pile(view, word) or Card.parse(word))


def _places(view: View, word: str) -> list[_Place]:
    """Where a card lies, top cards first, or the top of a pile."""
    if pile := _pile(view, word):
        return [(pile, len(view[pile]) - 1)]
    card, piles = Card(word).up, view.game.layout.piles
    places = [(p.name, n) for p in piles for n, held in enumerate(view[p]) if held == card]
    return sorted(places, key=lambda place: len(view[place[0]]) - place[1])


def _is_top(view: View, place: _Place) -> bool:
    return place[1] == len(view[place[0]]) - 1


def _in_hand(view: View, places: list[_Place]) -> bool:
    return any(view.pile(pile).role == "hand" for pile, _ in places)
