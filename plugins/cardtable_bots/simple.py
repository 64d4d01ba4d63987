"""`simple`: duck under the trick, and shed the queen and high hearts."""

from cardtable import Card, Game, Move, View, card_led

from .loading import choices
from .racing import LONGEST_THOUGHT, Budget
from .sampling import sampled_move

QUEEN = Card("QS")
_GLANCE = 0.25
"""The share of the general player's work that `simple` does in games that it does not know."""


class SimpleBot:
    """Rules of thumb where tricks are to be avoided, and a short look ahead in other games."""

    def __init__(self, game: Game, seed: int = 1) -> None:
        self._seed = seed
        self._avoids_tricks = _avoids_tricks(game)

    def choose(self, view: View) -> Move:
        moves = choices(view)
        by_card = {move.card: move for move in moves if move.card}
        if not self._avoids_tricks or len(by_card) < len(moves):
            return sampled_move(view, self._seed, Budget(_GLANCE, LONGEST_THOUGHT))
        cards = sorted(by_card, key=_height)
        if view.pile(moves[0].target).group != "trick":
            return by_card[max(cards, key=_danger)]
        return by_card[_play(view, cards)]


def _avoids_tricks(game: Game) -> bool:
    owned = {group.name for group in game.layout.groups if group.owned}
    return game.goal.best == "lowest" and "trick" in owned


def _play(view: View, cards: list[Card]) -> Card:
    """The card for this trick, from the legal ones in rising order."""
    led, trick = card_led(view), view.cards("trick")
    harmless = [card for card in cards if card != QUEEN] or cards
    if led is None:
        return harmless[0]
    if all(card.suit != led.suit for card in cards):
        return max(cards, key=_danger)
    top = max(_height(card) for card in trick if card.suit == led.suit)
    if under := [card for card in cards if _height(card) < top]:
        return QUEEN if QUEEN in under else under[-1]
    is_last = len(trick) == view.game.seats - 1
    return harmless[-1] if is_last else harmless[0]


def _height(card: Card) -> int:
    """0 for a two, up to 12 for an ace."""
    return (card.rank - 2) % 13


def _danger(card: Card) -> tuple[bool, bool, bool, int]:
    """The queen, the spades that catch her, high hearts, and then any high card."""
    catches_queen = card.suit == "S" and _height(card) > _height(QUEEN)
    is_high_heart = card.suit == "H" and _height(card) >= _height(Card("8H"))
    return card == QUEEN, catches_queen, is_high_heart, _height(card)
