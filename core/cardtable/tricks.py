"""Words for trick-taking games, whose seats each play a card to their own pile of a group."""

from .board import Board
from .cards import Card
from .conditions import Need
from .moves import Move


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
