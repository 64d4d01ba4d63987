"""The rules behind the move `deal`: `Draw`, `Recycle` and `Redeal`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from inspect import getdoc
from itertools import chain, islice
from typing import Self

from attrs import field, frozen

from ..errors import LoadError, RuleError
from ..model.board import Board
from ..model.cards import Card, Cards
from ..model.draft import Draft
from ..model.layout import Layout
from ..model.moves import Move
from ..model.options import UNLIMITED
from ..model.piles import Pile
from ..model.variables import SEED, Var
from .base import Rule, counted, the
from .conditions import listed


@cache
def _deal(rule: str, stock: str) -> tuple[Move]:
    return (Move.deal(rule, stock),)


@frozen
class Draw(Rule):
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
        if not isinstance(self.size, int) or self.size < 1:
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
        elif piles == layout.select(piles[0].group):
            where = f"each {'empty ' * self.spaces_only}{piles[0].noun}"
        else:
            where = f"each of {listed(map(str, piles))}{' that is empty' * self.spaces_only}"
        who = "The game turns" if self.auto else "Dealing turns"
        return f"{who} {counted(self.size, 'card')} from {the(layout, self.source)} to {where}."

    def _takes(self, board: Board, pile: Pile) -> bool:
        held = len(board.contents[pile.index])
        if (self.spaces_only and held) or (pile.limit is not None and held >= pile.limit):
            return False
        return pile.owner is None or pile.owner == board.turn


def _as_limit(limit: int | str | None) -> int | None:
    if limit is None or limit == UNLIMITED:
        return None
    if not isinstance(limit, int) or limit < 0:
        raise LoadError(f"a limit is a number from 0 or UNLIMITED, not {limit!r}")
    return limit


@frozen
class _Limited(Rule):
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


@frozen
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


@frozen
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

    def concerns(self, board: Board, move: Move) -> bool:
        return move.kind == "deal"

    def refusal(self, board: Board, move: Move) -> str | None:
        return self._why_spent(board)

    def describe(self, layout: Layout) -> str:
        if self.limit == 0:
            return "There is no redeal."
        how = "with a shuffle" if self.shuffle else "without a shuffle"
        order = "" if self.arrange is list else (getdoc(self.arrange) or "").partition("\n\n")[0]
        piles = listed(self.source.split())
        rule = f"The cards of the {piles} may be dealt again {how}, {self._how_often()}."
        return " ".join([rule, *order.split()])
