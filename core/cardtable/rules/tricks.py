"""Words for trick-taking games, whose seats each play a card to their own pile of a group."""

from ..model.board import Board
from ..model.cards import SUIT_NAMES, Card
from ..model.draft import Draft
from ..model.moves import Move
from .conditions import Need
from .steps import Step


def card_led(board: Board, trick: str = "trick") -> Card | None:
    """The first card of the trick on the table, if it has begun."""
    played = len(board.cards(trick))
    return board.top(board.own(trick, (board.turn - played) % board.game.seats))


def trick_winner(board: Board, trumps: str = "", trick: str = "trick") -> int:
    """The seat with the highest trump or else the highest card of the suit led. Aces are high."""
    led = card_led(board, trick)

    def strength(seat: int) -> tuple[bool, bool, int]:
        card = board.top(board.own(trick, seat))
        if card is None or led is None:
            return False, False, 0
        return card.suit == trumps, card.suit == led.suit, (card.rank - 2) % 13

    return max(range(board.game.seats), key=strength)


def follow_suit(trick: str = "trick") -> Need:
    """For `prefer=`: play a card of the suit that was led."""

    def follows(board: Board, move: Move) -> bool:
        led = card_led(board, trick)
        return led is None or (move.card is not None and move.card.suit == led.suit)

    return Need("you must follow suit if you can", follows)


def take_trick(trumps: str = "", *, points: int = 0, trick: str = "trick", to: str = "won") -> Step:
    """The winner of a full trick takes it to their own pile `to`, scores `points`, and leads.

    `trumps` is a suit's letter, or a variable that holds one.
    """

    def take(draft: Draft) -> None:
        suit = draft.var(trumps) if trumps and trumps not in SUIT_NAMES else trumps
        winner = trick_winner(draft, suit, trick)
        for pile in draft.piles(trick):
            draft.move(pile, draft.own(to, winner))
        if points:
            draft.add_scores(points * (seat == winner) for seat in range(draft.game.seats))
        draft.set("turn", winner)
        draft.say(f"{draft.game.layout.seats.name_of(winner)} takes the trick.")

    best = "card of the suit led"
    if trumps:
        best = f"{SUIT_NAMES.get(trumps, 'trumps').removesuffix('s')}, or else the highest {best},"
    scores = f" scores {points} and" if points else ""
    take.__doc__ = f"The highest {best} takes the trick, and its player{scores} leads next."
    return Step("take-trick", lambda board: len(board.cards(trick)) == board.game.seats, take)
