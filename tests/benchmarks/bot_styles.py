"""One `strong` against three players of another style, at Hearts.

    python tests/benchmarks/bot_styles.py simple --hands 400

This is `cardtable match` with more opponents, and without the time guard, so that a busy machine
gives the same figures as an idle one.
"""

import argparse

import cardtable
from cardtable import Card, card_led
from cardtable_bots import load_bot, play_match


def height(card):
    return (card.rank - 2) % 13


def is_penalty(card):
    return card.suit == "H" or card == Card("QS")


class Styled:
    """Plays the card that `pick` names, or like `simple` when it names none."""

    def __init__(self, game, seed):
        self.simple = load_bot("simple", game)

    def choose(self, view):
        moves = {move.card: move for move in view.legal_moves()}
        card = self.pick(view, sorted(moves, key=height))
        return moves[card] if card else self.simple.choose(view)


class Shooter(Styled):
    """Goes for the moon with any high hand, until another seat takes a point."""

    bold = None

    def pick(self, view, cards):
        if self.bold is None:  # a match makes new bots for each hand
            self.bold = sum(map(height, view[view.own("hand")])) >= 84
        others = [view[pile] for pile in view.piles("won") if pile.owner != view.seat]
        if not self.bold or any(is_penalty(card) for won in others for card in won):
            return None
        if view.var("phase") == "pass":
            return min(cards, key=lambda card: height(card) - 4 * (card.suit == "H"))
        led = card_led(view)
        plain = [card for card in cards if not is_penalty(card)] or cards
        if led is None:
            return plain[-1]
        return cards[-1] if cards[0].suit == led.suit else plain[0]


class Voider(Styled):
    """Passes and leads its shortest side suit, and leads spades at the queen."""

    def pick(self, view, cards):
        hand = view[view.own("hand")]
        if card_led(view):
            return None
        spades = [card for card in cards if card.suit == "S"]
        queen_is_out = Card("QS") not in view.cards("won")
        if view.var("phase") == "play" and spades and queen_is_out and height(spades[-1]) < 10:
            return spades[-1]
        sides = [card for card in reversed(cards) if card.suit in "CD"]
        return min(sides, key=lambda card: sum(c.suit == card.suit for c in hand), default=None)


STYLES = {"shooter": Shooter, "voider": Voider}


def strong(game, seed):
    return load_bot("strong", game, seed, seconds=None)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("style", choices=["simple", "random", *STYLES])
    parser.add_argument("--hands", type=int, default=400)
    parser.add_argument("--baseline", action="store_true", help="put simple in place of strong")
    parser.add_argument("--jobs", type=int)
    settings = parser.parse_args()
    game = cardtable.load_game("hearts")
    others = [STYLES.get(settings.style, settings.style)] * 3
    bots = ["simple" if settings.baseline else strong, *others]
    result = play_match(game, bots, settings.hands, jobs=settings.jobs)
    assert not result.reports, result.reports
    for each in result.standings:
        gap = f"gap {each.gap:.2f} +/- {each.gap_error:.2f}"
        print(f"{each.bot}: {each.points:.2f} +/- {each.error:.2f} points a hand, {gap}")


if __name__ == "__main__":
    main()
