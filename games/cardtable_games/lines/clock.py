"""Clock: put each card at the hour of its rank, and turn up all of them before the fourth king.

Jacks are eleven o'clock, queens twelve, and the kings go in the middle. There is no choice to make,
and one deal in thirteen is won.

The rules are those of PySolFC.
"""

from math import cos, sin, tau

from attrs import frozen

from cardtable import KING, About, Board, Declarations, Draft, Goal, Layout, Move, Need, Piles, Rule
from cardtable import Setup, Step, hookimpl

cardtable_about = About("Clock", family="Lines", aliases=("Sundial", "Travellers"))

HOURS = [(3 + 3 * sin(n * tau / 12), 2.5 - 2.5 * cos(n * tau / 12)) for n in range(1, 13)]


@hookimpl
def cardtable_layout() -> Declarations:
    return [Piles("tableau", 13, at=[*HOURS, (3, 2.5)], deal=4, facing="manual", noun="pile")]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Setup("turn-up", turn_up),
        PutUnder("put-under"),
        Step("king", king_is_up, put_king_under),
        Goal(Need("every card must be face up", all_face_up)),
    ]


@frozen
class PutUnder(Rule):
    def moves(self, board: Board) -> list[Move]:
        cards = [card for card in board["t13"][-1:] if card.face_up and not KING(card)]
        return [Move.shift(self.name, "t13", f"t{card.rank}") for card in cards]

    def apply(self, draft: Draft, move: Move) -> None:
        put_under(draft, move.target)
        draft.move(move.target, "t13", face_up=True)

    def describe(self, layout: Layout) -> str:
        return "The middle card goes under the pile of its rank, whose top card takes its place."


def put_under(draft: Draft, pile: str) -> None:
    draft.move("t13", pile)
    *others, card = draft[pile]
    draft.lay(pile, sorted((card, *others), key=lambda each: (not each.face_up, each is card)))


def turn_up(draft: Draft) -> None:
    """The top card of the middle pile is turned up."""
    draft.turn_over("t13")


def king_is_up(board: Board) -> bool:
    *others, card = board["t13"]
    return card.face_up and KING(card) and not all(other.face_up for other in others)


def put_king_under(draft: Draft) -> None:
    """A king goes under the middle pile, and the next card there is turned up."""
    put_under(draft, "t13")
    turn_up(draft)


def all_face_up(board: Board) -> bool:
    return all(card.face_up for card in board.cards("tableau"))
