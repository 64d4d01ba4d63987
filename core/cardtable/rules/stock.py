"""The rules behind the move `deal`: `Draw`, `Recycle`, `Redeal` and `Deal`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import chain, islice
from typing import Self

from attrs import evolve, field, frozen

from ..errors import LoadError, RuleError
from ..model.board import Board
from ..model.cards import Card, Cards
from ..model.draft import Draft
from ..model.fields import validated
from ..model.layout import Layout
from ..model.moves import Move
from ..model.options import UNLIMITED
from ..model.piles import Pile
from ..model.variables import SEED, Var
from ..words import counted, name_in_words, summary_of
from .base import Rule, StandardRule
from .card_effects import has_room
from .effects import Action, InOrder, as_actions, describe_actions, would_act
from .phrases import each_of, the


@cache
def _deal(rule: str, stock: str) -> tuple[Move]:
    return (Move.deal(rule, stock),)


@frozen(field_transformer=validated)
class Draw(StandardRule):
    """`size` cards go from the stock, face up and one by one, to each of the piles `to`.

    Full piles and other seats' piles are passed over.
    """

    source: str = "stock"
    to: str = field(default="waste", kw_only=True)
    size: int = field(default=1, kw_only=True)
    spaces_only: bool = field(default=False, kw_only=True)
    """Deal only to piles that are empty."""

    def resolve(self, layout: Layout, rules: Mapping[str, Rule]) -> Self:
        layout.pile(self.source)
        layout.select(self.to)
        if self.size < 1:
            raise LoadError(f"size is a number from 1, not {self.size!r}")
        return self

    def moves(self, board: Board) -> Iterable[Move]:
        layout = board.game.layout
        stock = layout.pile(self.source)
        for pile in layout.select(self.to) if board.contents[stock.index] else ():
            if self._takes(board, pile):
                return _deal(self.name, stock.name)
        return ()

    def apply(self, draft: Draft, move: Move) -> None:
        stock = draft.pile(self.source)
        for pile in draft.piles(self.to):
            for _ in range(self.size):
                if draft.contents[stock.index] and self._takes(draft, pile):
                    draft.move(stock, pile, face_up=True)
        self._finish(draft)

    def move_label(self, board: Board, move: Move) -> str:
        return "Draw" if board.game.seats > 1 else "Deal"

    def concerns(self, board: Board, move: Move) -> bool:
        return move.kind == "deal"

    def refusal(self, board: Board, move: Move) -> str | None:
        layout = board.game.layout
        if not board[self.source]:
            return f"{the(layout, self.source)} is empty"
        if self.moves(board):
            return None
        if layout.select(self.to)[1:] or not board.cards(self.to):
            return f"there is no room on {the(layout, self.to)}"
        return f"{the(layout, self.to)} is full, so its card must be played first"

    def describe(self, layout: Layout) -> str:
        piles = layout.select(self.to)
        if len(piles) < 2 or piles[0].owner is not None:
            waits = self.spaces_only or any(pile.limit == self.size for pile in piles)
            where = the(layout, self.to) + ", when that is empty" * waits
        else:
            where = each_of(layout, self.to, empty=self.spaces_only)
        who = "The game turns" if self.auto else "Dealing turns"
        return f"{who} {counted(self.size, 'card')} from {the(layout, self.source)} to {where}."

    def _takes(self, board: Board, pile: Pile) -> bool:
        is_own = pile.owner is None or pile.owner == board.turn
        return is_own and has_room(board, pile, self.spaces_only)


def _as_limit(limit: int | str | None) -> int | None:
    if limit is None or limit == UNLIMITED:
        return None
    if not isinstance(limit, int) or limit < 0:
        raise LoadError(f"limit is a number from 0 or UNLIMITED, not {limit!r}")
    return limit


@frozen(field_transformer=validated)
class _Limited(StandardRule):
    """A `deal` that may be limited. Those used are then counted in the variable `redeals`."""

    limit: int | None = field(default=None, converter=_as_limit, kw_only=True)

    def variables(self) -> Iterable[Var]:
        if self.limit is None:
            return ()
        return (Var("redeals", choices=range(self.limit + 1), shown_as=self._show_used),)

    def _show_used(self, used: int) -> str:
        return f"{used} of {self.limit} used" if self.limit else "none"

    def _why_spent(self, board: Board) -> str | None:
        if self.limit is None or board.var("redeals") < self.limit:
            return None
        return "there are no redeals left" if self.limit else "there is no redeal"

    def _spend(self, draft: Draft) -> int:
        if self.limit is None:
            return 0
        draft.set("redeals", used := int(draft.var("redeals")) + 1)
        return used

    def _how_often(self) -> str:
        times = {None: "as often as you like", 1: "once", 2: "twice"}
        return times.get(self.limit, f"{self.limit} times")


@frozen(field_transformer=validated)
class Recycle(_Limited):
    """When the stock is empty, the waste is turned over to be the stock. No card is drawn."""

    source: str = "waste"
    to: str = field(default="stock", kw_only=True)

    def resolve(self, layout: Layout, rules: Mapping[str, Rule]) -> Self:
        layout.pile(self.source)
        layout.pile(self.to)
        return self

    def moves(self, board: Board) -> Iterable[Move]:
        if board[self.to] or not board[self.source] or self._why_spent(board):
            return ()
        return _deal(self.name, board.pile(self.to).name)

    def apply(self, draft: Draft, move: Move) -> None:
        waste, stock = draft.pile(self.source), draft.pile(self.to)
        for _ in draft[waste]:
            draft.move(waste, stock, face_up=False)
        self._spend(draft)
        self._finish(draft)

    def move_label(self, board: Board, move: Move) -> str:
        return f"Turn {the(board.game.layout, self.source)} over"

    def concerns(self, board: Board, move: Move) -> bool:
        return move.kind == "deal" and not board[self.to]

    def refusal(self, board: Board, move: Move) -> str | None:
        layout = board.game.layout
        if not board[self.source]:
            return f"{the(layout, self.to)} and {the(layout, self.source)} are empty"
        return self._why_spent(board)

    def describe(self, layout: Layout) -> str:
        if self.limit == 0:
            return "There is no redeal."
        stock, waste = the(layout, self.to), the(layout, self.source)
        return f"When {stock} is empty, {waste} may be turned over, {self._how_often()}."


@frozen(field_transformer=validated)
class Redeal(_Limited):
    """The cards of some piles are gathered and laid out again.

    `arrange` gets the piles' cards, shuffled among them if `shuffle`, and returns the new piles.
    Its docstring goes on the rules page.
    """

    source: str = "tableau"
    arrange: Callable[[Sequence[Cards]], Iterable[Iterable[Card]]] = field(
        default=list, kw_only=True
    )
    shuffle: bool = field(default=False, kw_only=True)

    def variables(self) -> Iterable[Var]:
        return (*super().variables(), *([SEED] if self.shuffle else []))

    def resolve(self, layout: Layout, rules: Mapping[str, Rule]) -> Self:
        layout.select(self.source)
        return self

    def moves(self, board: Board) -> Iterable[Move]:
        return () if self._why_spent(board) else (Move.deal(self.name),)

    def apply(self, draft: Draft, move: Move) -> None:
        piles, used = draft.piles(self.source), self._spend(draft)
        old = [draft[pile] for pile in piles]
        if self.shuffle:
            cards = iter(draft.shuffled(draft.cards(self.source), salt=used + 1))
            old = [tuple(islice(cards, len(held))) for held in old]
        new = [tuple(cards) for cards in self.arrange(old)]
        new += [()] * (len(piles) - len(new))
        kept = sorted(card.up for card in chain(*new[: len(piles)]))
        if kept != sorted(card.up for card in chain(*old)):
            raise RuleError(f"rule {self.name!r} must lay out exactly the cards that it gathers")
        for pile, laid in zip(piles, new, strict=False):
            draft.lay(pile, laid)
        self._finish(draft)

    def move_label(self, board: Board, move: Move) -> str:
        return "Redeal"

    def concerns(self, board: Board, move: Move) -> bool:
        return move.kind == "deal"

    def refusal(self, board: Board, move: Move) -> str | None:
        return self._why_spent(board)

    def describe(self, layout: Layout) -> str:
        if self.limit == 0:
            return "There is no redeal."
        how = "with a shuffle" if self.shuffle else "without a shuffle"
        order = "" if self.arrange is list else summary_of(self.arrange)
        piles = each_of(layout, self.source)
        rule = f"The cards of {piles} may be dealt again {how}, {self._how_often()}."
        return " ".join([rule, *order.split()])


@frozen(field_transformer=validated)
class Deal(_Limited):
    """A `deal` that is made of effects. It is offered only while one of them would move a card."""

    do: tuple[Action, ...] = field(converter=as_actions)
    source: str | None = field(default=None, kw_only=True)
    """The pile to tap. By default the stock, or with none a button."""

    def resolve(self, layout: Layout, rules: Mapping[str, Rule]) -> Self:
        stocks = (
            layout.select(self.source) if self.source is not None else layout.with_role("stock")
        )
        return evolve(self, source=stocks[0].name if stocks else "")

    def moves(self, board: Board) -> Iterable[Move]:
        if self._why_spent(board) or not would_act(self.do, board):
            return ()
        return _deal(self.name, self.source or "")

    def apply(self, draft: Draft, move: Move) -> None:
        self._spend(draft)
        for action in self.do:
            action(draft)
        self._finish(draft)

    def concerns(self, board: Board, move: Move) -> bool:
        return move.kind == "deal"

    def refusal(self, board: Board, move: Move) -> str | None:
        idle = None if would_act(self.do, board) else InOrder(self.do).why_idle(board)
        return self._why_spent(board) or idle

    def describe(self, layout: Layout) -> str:
        if self.limit == 0:
            return "There is no redeal."
        often = "" if self.limit is None else f", {self._how_often()}"
        return f"{name_in_words(self.name)}{often}: {describe_actions(self.do, layout)}"
