"""Moves that are written as words: `Choose` and `Take`."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Self

from attrs import field, frozen

from ..errors import LoadError
from ..model.board import Board
from ..model.draft import Draft
from ..model.fields import as_tuple, validated
from ..model.gestures import Prompt
from ..model.layout import Layout
from ..model.moves import Move
from ..words import listed, name_in_words
from .base import Rule, StandardRule
from .card_effects import has_room
from .effects import assign
from .phrases import the
from .spots import check_own_or_single


def _check_text(text: str) -> None:
    if not text or text != " ".join(text.split()) or set(text) & set(",/#+=;"):
        raise LoadError(f"{text!r} cannot be typed as a move; use letters, digits and spaces")


@cache
def _choices(rule: str, word: str, values: tuple[int | str, ...]) -> tuple[Move, ...]:
    return tuple(Move.choice(rule, word, value) for value in values or ("",))


@frozen(field_transformer=validated)
class Choose(StandardRule):
    """A choice in words: `knock`, or with `values`, `bid 3`. Front ends show a row of buttons."""

    values: tuple[int | str, ...] = field(default=(), converter=as_tuple)
    word: str = field(default="", kw_only=True)
    """What the move's text begins with. By default, the rule's name."""
    sets: str = field(default="", kw_only=True)
    """The variable that gets the value. If it is owned, the seat's own entry does."""
    ask: str = field(default="", kw_only=True)
    """The question above the buttons."""
    button: str = field(default="", kw_only=True)
    """The label, in which `{}` stands for the value. By default, the word and the value."""

    def resolve(self, layout: Layout, rules: Mapping[str, Rule]) -> Self:
        if self.sets and not self.values:
            raise LoadError(f"there are no values for sets={self.sets!r}; use then=set_var(...)")
        for move in self._moves:
            _check_text(move.text)
        for value in self.values if self.sets else ():
            layout.variable(self.sets)._check_value(value)
        return self

    @property
    def _moves(self) -> tuple[Move, ...]:
        return _choices(self.name, self.word or self.name, self.values)

    def moves(self, board: Board) -> Iterable[Move]:
        return self._moves

    def apply(self, draft: Draft, move: Move) -> None:
        if self.sets:
            assign(draft, self.sets, self._value(move))
        self._finish(draft)

    def move_from_text(self, board: Board, text: str) -> Move | None:
        word = self.word or self.name
        if not f"{text} ".startswith(f"{word.lower()} "):
            return None
        typed = text[len(word) :].strip()
        spellings = {self._shown(board.game.layout, value).lower(): value for value in self.values}
        return Move.choice(self.name, word, spellings.get(typed, typed))

    def move_label(self, board: Board, move: Move) -> str:
        shown = self._shown(board.game.layout, self._value(move)) if self.values else ""
        label = self.button or name_in_words(self.word or self.name) + " {}"
        return label.replace("{}", shown).strip()

    def move_prompt(self, board: Board, move: Move) -> Prompt | None:
        return Prompt(self.ask) if self.ask else None

    def concerns(self, board: Board, move: Move) -> bool:
        return move.kind == "choice" and self.move_from_text(board, move.text.lower()) is not None

    def refusal(self, board: Board, move: Move) -> str | None:
        known = any(each.answers(move) for each in self._moves)
        return None if known else f"write {self._summary(None)}"

    def describe(self, layout: Layout) -> str:
        return f'A player may say "{self._summary(layout)}".'

    def _value(self, move: Move) -> int | str:
        return self.values[self._moves.index(move)]

    def _shown(self, layout: Layout, value: int | str) -> str:
        return layout.variable(self.sets).show(value) if self.sets else str(value)

    def _summary(self, layout: Layout | None) -> str:
        """All the moves at once: "bid 0 to 13". With a layout, in a player's words."""
        words = [self._shown(layout, v) if layout else str(v) for v in self.values]
        first = self.values[0] if self.values else None
        if (
            isinstance(first, int)
            and words[2:]
            and self.values == (*range(first, first + len(words)),)
        ):
            words = [f"{words[0]} to {words[-1]}"]
        return f"{self.word or self.name} {listed(words or [''], 'or')}".strip()


@frozen(field_transformer=validated)
class Take(StandardRule):
    """The top card of a shared pile, seen or not, goes face up to the seat's own pile of `to`."""

    source: str
    to: str = field(default="hand", kw_only=True)
    word: str = field(default="", kw_only=True)
    """The move's text. By default, the rule's name."""
    button: str = field(default="", kw_only=True)
    """The label. By default, it names the card, or the pile if the card is face down."""
    sets: str = field(default="", kw_only=True)
    """A variable that gets the text of a card that was taken face up, such as "7C"."""

    def resolve(self, layout: Layout, rules: Mapping[str, Rule]) -> Self:
        layout.pile(self.source)
        check_own_or_single(layout, self.to)
        if self.sets:
            layout.slot(self.sets)
        _check_text(self.word or self.name)
        return self

    def moves(self, board: Board) -> Iterable[Move]:
        can = board[self.source] and has_room(board, board.own(self.to))
        return (self._move(board),) if can else ()

    def apply(self, draft: Draft, move: Move) -> None:
        if self.sets and (card := draft[self.source][-1]).face_up:
            draft.set(self.sets, str(card))
        draft.move(self.source, draft.own(self.to), face_up=True)
        self._finish(draft)

    def move_from_text(self, board: Board, text: str) -> Move | None:
        return self._move(board) if text == (self.word or self.name).lower() else None

    def move_label(self, board: Board, move: Move) -> str:
        card, pile = board.top(self.source), the(board.game.layout, self.source)
        return self.button or (
            f"Take {card.symbol}" if card and card.face_up else f"Draw from {pile}"
        )

    def concerns(self, board: Board, move: Move) -> bool:
        return move.text == (self.word or self.name)

    def refusal(self, board: Board, move: Move) -> str | None:
        if not board[self.source]:
            return f"{the(board.game.layout, self.source)} is empty"
        return None if self.moves(board) else f"your {board.own(self.to).noun} is full"

    def describe(self, layout: Layout) -> str:
        target, source = layout.select(self.to)[0], the(layout, self.source)
        whose = "their" if target.private else "the"
        verb = "goes" if self.auto else "may go"
        return f"On a player's turn, the top card of {source} {verb} to {whose} {target.noun}."

    def _move(self, board: Board) -> Move:
        word, source = self.word or self.name, board.pile(self.source)
        if word == "deal":
            return Move.deal(self.name, source)
        return Move.tap(self.name, word, source, board.own(self.to))
