"""Taking tricks, in games whose seats each play a card to their own pile of one group."""

from collections.abc import Iterable

from attrs import frozen

from ..errors import LoadError
from ..model.board import Board
from ..model.cards import SUIT_NAMES, Card
from ..model.draft import Draft
from ..model.fields import validated
from ..model.layout import Layout
from ..model.moves import Move
from ..model.order import suit_named
from ..model.piles import Piles
from ..model.variables import Fact
from .conditions import Test, stated
from .effects import Action, Effect, as_action, as_actions
from .steps import Step


def trick_table(seats: int, *, deal: int) -> list[Piles]:
    """The groups `hand`, `trick` and `won`, with a pile of each for every seat."""
    return [
        Piles("hand", seats, across=1, fan="right", deal=deal, owned=True, private=True),
        Piles("trick", seats, at=(7, 0), across=1, limit=1, owned=True),
        Piles("won", seats, at=(8, 0), across=1, shown=0, owned=True),
    ]


def trick_plays(board: Board, trick: str = "trick") -> list[tuple[int, Card]]:
    """Each seat that has played to the trick on the table, with its card, from the leader on."""
    contents, turn = board.contents, board.turn
    plays = [
        (seat, contents[pile.index][-1])
        for seat, pile in enumerate(board.game.layout.select(trick))
        if contents[pile.index]
    ]
    # Play goes round, so the leader is the first of them at or after the seat to act.
    return [play for play in plays if play[0] >= turn] + [play for play in plays if play[0] < turn]


def card_led(board: Board, trick: str = "trick") -> Card | None:
    """The first card of the trick on the table, if it has begun."""
    piles, contents, turn = board.game.layout.select(trick), board.contents, board.turn
    for pile in piles[turn:] + piles[:turn]:
        if cards := contents[pile.index]:
            return cards[-1]
    return None


def trick_winner(board: Board, trumps: str = "", trick: str = "trick") -> int:
    """The seat with the highest trump, or else the highest card of the suit led."""
    if not (plays := trick_plays(board, trick)):
        return 0
    suits, heights, _ = board.game.layout.order.ranking(trumps)
    winner, best = plays[0]
    for seat, card in plays[1:]:
        if heights[card] > heights[best] if suits[card] == suits[best] else suits[card] == trumps:
            winner, best = seat, card
    return winner


@frozen(field_transformer=validated)
class TrickIsFull(Test):
    """The trick has `size` cards or, by default, one from each seat in play."""

    trick: str
    size: int | None

    def __call__(self, board: Board, move: Move | None = None) -> bool:
        return len(board.cards(self.trick)) == (self.size or len(board.seats_in_play))

    def words(self, must: str) -> str:
        return (
            f"the trick {must} hold {self.size} cards" if self.size else f"the trick {must} be full"
        )


@frozen(field_transformer=validated)
class TakeTrick(Effect):
    """The winner takes the trick to their own pile `to`, scores `points`, and leads."""

    trumps: str
    points: int
    trick: str
    to: str
    size: int | None

    def __call__(self, draft: Draft) -> None:
        layout = draft.game.layout
        trumps = suit_named(draft, self.trumps or layout.order.trumps)
        winner = trick_winner(draft, trumps, self.trick)
        won = draft.own(self.to, winner)
        for pile in draft.piles(self.trick):
            draft.move(pile, won, len(draft.contents[pile.index]))
        if self.points:
            draft.add_scores(self.points * (seat == winner) for seat in range(draft.game.seats))
        draft.set("turn", winner)
        draft.say(f"{layout.seats.name_of(winner)} takes the trick.")

    def check(self, layout: Layout) -> None:
        if [pile.owner for pile in layout.select(self.trick)] != [*range(layout.seats.count)]:
            raise LoadError(f"each seat needs its own pile of {self.trick!r}: add owned=True")
        layout.select(self.to)
        if self.trumps not in ("", *SUIT_NAMES):
            layout.slot(self.trumps)

    def describe(self, layout: Layout) -> str:
        best = "card of the suit led"
        if trumps := self.trumps or layout.order.trumps:
            trump = SUIT_NAMES.get(trumps, "trumps").removesuffix("s")
            best = f"{trump}, or else the highest {best},"
        scores = f" scores {self.points} and" if self.points else ""
        return f"The highest {best} takes the trick, and its player{scores} leads next."

    def facts(self, board: Board) -> Iterable[Fact]:
        if all(pile.owner is not None for pile in board.piles(self.to)):
            for seat in board.seats_in_play:
                tricks = tricks_taken(board, seat, won=self.to, size=self.size)
                yield Fact("tricks", "Tricks", str(tricks), seat)


def take_trick(
    trumps: str = "",
    *,
    points: int = 0,
    trick: str = "trick",
    to: str = "won",
    size: int | None = None,
    then: Action | Iterable[Action] = (),
) -> Step:
    """The winner of a full trick takes it to their own pile `to`, scores `points`, and leads.

    `trumps` is a suit's letter, or a variable that holds one. By default it is the `CardOrder`'s.
    """
    actions: list[Action] = [TakeTrick(trumps, points, trick, to, size), *as_actions(then)]
    return Step("take-trick", stated(TrickIsFull(trick, size)), as_action(actions))


def tricks_taken(board: Board, seat: int, *, won: str = "won", size: int | None = None) -> int:
    """How many tricks the seat has taken in this hand. `size` is as for `take_trick`."""
    return len(board[board.own(won, seat)]) // (size or len(board.seats_in_play))
