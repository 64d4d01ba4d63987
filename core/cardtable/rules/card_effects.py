"""Effects that deal, gather and rearrange cards."""

import zlib
from collections.abc import Iterable

from attrs import frozen

from ..errors import LoadError
from ..model.board import Board
from ..model.draft import Draft
from ..model.fields import validated
from ..model.layout import Layout
from ..model.piles import Pile
from ..model.relations import Kind
from ..model.variables import SEED, Var
from ..words import counted, sentence
from .effects import Effect
from .phrases import each_of, in_turn, the
from .spots import check_some_piles


def has_room(board: Board, pile: Pile, spaces_only: bool = False) -> bool:
    held = len(board.contents[pile.index])
    return not (spaces_only and held) and (pile.limit is None or held < pile.limit)


@frozen(field_transformer=validated)
class DealCards(Effect):
    """`size` cards go one by one to each pile in turn, from the first `source` that has any."""

    to: str
    size: int
    source: str
    spaces_only: bool
    face_up: bool

    def __call__(self, draft: Draft) -> None:
        sources, turn = draft.piles(self.source), draft.turn
        # The seats' own piles are served from the seat to act, as a trick's winner draws first.
        for pile in sorted(draft.piles(self.to), key=lambda p: p.owner in range(turn)):
            for _ in range(self.size if has_room(draft, pile, self.spaces_only) else 0):
                source = next((source for source in sources if draft[source]), None)
                if source and has_room(draft, pile):
                    draft.move(source, pile, face_up=self.face_up)

    def would_act(self, board: Board) -> bool:
        takers = (has_room(board, pile, self.spaces_only) for pile in board.piles(self.to))
        return bool(board.cards(self.source)) and any(takers)

    def why_idle(self, board: Board) -> str:
        if board.cards(self.source):
            return "there is no room for a card"
        stock, *others = board.piles(self.source)
        return "no cards are left" if others else f"{the(board.game.layout, stock.name)} is empty"

    def check(self, layout: Layout) -> None:
        check_some_piles(layout, self.source)
        layout.select(self.to)
        if self.size < 1:
            raise LoadError(f"deal_cards: size is a number from 1, not {self.size}")

    def describe(self, layout: Layout) -> str:
        piles = layout.select(self.to)
        cards = f"{counted(self.size, 'card')} {'is' if self.size == 1 else 'are'} dealt"
        places = all(pile.limit == 1 for pile in piles)
        where = each_of(layout, self.to, empty=self.spaces_only or places)
        down = "" if self.face_up else " face down"
        first = ", beginning with the player whose turn it is" * any(pile.owner for pile in piles)
        return sentence(f"{cards}{down} from {in_turn(layout, self.source)} to {where}{first}")


def deal_cards(
    to: str,
    size: int = 1,
    *,
    source: str = "stock",
    spaces_only: bool = False,
    face_up: bool = True,
) -> DealCards:
    """Deal further cards: `size` to each of the piles that has room, one pile after another."""
    return DealCards(to, size, source, spaces_only, face_up)


@frozen(field_transformer=validated)
class Gather(Effect):
    """The piles' cards go face down under the stock, to come up in the order named."""

    source: str
    to: str
    shuffle: bool
    keep: int

    def __call__(self, draft: Draft) -> None:
        gathered = []
        for pile in draft.piles(self.source):
            if cut := max(len(draft[pile]) - self.keep, 0):
                gathered += [card.down for card in draft[pile][:cut]]
                draft.lay(pile, draft[pile][cut:])
        if self.shuffle:  # salted with the cards' order, so that each shuffle differs
            gathered = draft.shuffled(gathered, zlib.crc32(bytes(gathered)))
        if gathered:
            draft.lay(self.to, (*reversed(gathered), *draft[self.to]))

    def would_act(self, board: Board) -> bool:
        return any(len(board[pile]) > self.keep for pile in board.piles(self.source))

    def variables(self) -> Iterable[Var]:
        return [SEED] if self.shuffle else []

    def check(self, layout: Layout) -> None:
        layout.select(self.source)
        layout.pile(self.to)

    def describe(self, layout: Layout) -> str:
        less = f", less the top {counted(self.keep, 'card')}," if self.keep else ""
        order = "" if self.shuffle else ", to come up in turn, each pile from its bottom card"
        how = "shuffled and put" if self.shuffle else "put"
        cards = f"The cards of {each_of(layout, self.source)}{less}"
        return f"{cards} are {how} under {the(layout, self.to)}{order}."


def gather(source: str, *, to: str = "stock", shuffle: bool = False, keep: int = 0) -> Gather:
    """Put the piles' cards under the stock, less the top `keep` of each."""
    return Gather(source, to, shuffle, keep)


@frozen(field_transformer=validated)
class CloseUp(Effect):
    """Whole piles move towards the first, in order, until the empty ones are last."""

    piles: str

    def __call__(self, draft: Draft) -> None:
        places = draft.piles(self.piles)
        for pile, place in zip([pile for pile in places if draft[pile]], places, strict=False):
            if pile is not place:
                draft.move(pile, place, len(draft[pile]))

    def would_act(self, board: Board) -> bool:
        filled = [bool(board.contents[pile.index]) for pile in board.piles(self.piles)]
        return not all(filled[: sum(filled)])

    def why_idle(self, board: Board) -> str:
        return "there is no gap to close"

    def check(self, layout: Layout) -> None:
        check_some_piles(layout, self.piles)

    def describe(self, layout: Layout) -> str:
        first = layout.select(self.piles)[0]
        return f"The cards close up towards {first.label}, keeping their order."


def close_up(piles: str = "tableau") -> CloseUp:
    """Close the gaps in a line or a grid."""
    return CloseUp(piles)


@frozen(field_transformer=validated)
class Extract(Effect):
    """Every card of a kind leaves the `source` piles, pile by pile and from the bottom up.

    Each goes to the first of the piles `to` that is empty, or else to the last.
    """

    kind: Kind
    source: str
    to: str

    def __call__(self, draft: Draft) -> None:
        targets = draft.piles(self.to)
        for pile in draft.piles(self.source):
            for card in filter(self.kind, draft[pile]):
                target = next((each for each in targets if not draft[each]), targets[-1])
                draft.move_card(card, pile, target)

    def would_act(self, board: Board) -> bool:
        return any(map(self.kind, board.cards(self.source)))

    def check(self, layout: Layout) -> None:
        layout.select(self.source)
        check_some_piles(layout, self.to)

    def describe(self, layout: Layout) -> str:
        aside = all(pile.aside for pile in layout.select(self.to))
        fate = "is taken out" if aside else f"goes to {the(layout, self.to)}"
        return f"Wherever {self.kind} lies in {the(layout, self.source)}, it {fate}."


def extract(kind: Kind, source: str, *, to: str) -> Extract:
    """Take every card of that kind out of the `source` piles."""
    return Extract(kind, source, to)


@frozen(field_transformer=validated)
class Sink(Effect):
    """Cards of a kind go to the bottom of their own piles."""

    kind: Kind
    piles: str

    def __call__(self, draft: Draft) -> None:
        for pile in draft.piles(self.piles):
            held = draft[pile]
            cards = sorted(held, key=self.kind, reverse=True)
            # Each place keeps its facing, whichever card comes to lie there.
            draft.lay(
                pile, (c.up if was.face_up else c.down for c, was in zip(cards, held, strict=True))
            )

    def check(self, layout: Layout) -> None:
        layout.select(self.piles)

    def describe(self, layout: Layout) -> str:
        return f"Wherever {self.kind} lies in {the(layout, self.piles)}, it goes to the bottom."


def sink(kind: Kind, piles: str = "tableau") -> Sink:
    """Move each card of that kind to the bottom of its pile."""
    return Sink(kind, piles)
