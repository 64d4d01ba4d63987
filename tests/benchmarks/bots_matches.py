"""One bot against another, with the work and not the clock deciding how long `strong` thinks.

    python tests/benchmarks/bots_matches.py spades strong simple --hands 100 --work 0.25

This is `cardtable match` without the time guard, so that a busy machine gives the same points as
an idle one, and with CPU time in place of wall time. The bots sit alternately, or with `--alone`
the first has one seat. At Hearts the second may be `shooter` or `voider`. `earlier` is the strong
bot of another release: give the folder of its cardtable_bots package as `--earlier`.
"""

import argparse
import importlib.util
import os
import statistics
import sys
import time
from pathlib import Path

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


def earlier_package(folder):
    spec = importlib.util.spec_from_file_location("earlier_bots", folder / "__init__.py")
    sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules[spec.name])
    return sys.modules["earlier_bots.strong"]


def timed(name, settings):
    """A class for the named bot, whose `times` are the CPU seconds of its choices."""
    search = {"work": settings.work, "seconds": None}
    earlier = earlier_package(settings.earlier) if name == "earlier" else None

    class Timed:
        times = []  # noqa: RUF012 (all its seats share them)

        def __init__(self, game, seed):
            if earlier:
                self.bot = earlier.StrongBot(game, seed, **search)
            elif name in STYLES:
                self.bot = STYLES[name](game, seed)
            else:
                self.bot = load_bot(name, game, seed, **search if name == "strong" else {})

        def choose(self, view):
            start, move = time.process_time(), self.bot.choose(view)
            if len(view.legal_moves()) > 1:
                self.times.append(time.process_time() - start)
            return move

    Timed.__name__ = name
    return Timed


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game")
    parser.add_argument("bots", nargs=2)
    parser.add_argument("--hands", type=int, default=100)
    parser.add_argument("--first", type=int, default=1, help="the first deal")
    parser.add_argument("--work", type=float, default=1)
    parser.add_argument("--alone", action="store_true")
    parser.add_argument("--earlier", type=Path)
    settings = parser.parse_args()
    os.environ["CARDTABLE_PLUGIN_SECONDS"] = "0"
    game = cardtable.load_game(settings.game)
    pair = [timed(name, settings) for name in settings.bots]
    is_alone = settings.alone or game.seats % 2
    bots = [pair[seat > 0 if is_alone else seat % 2] for seat in range(game.seats)]
    result = play_match(game, bots, settings.hands, first=settings.first, strict=True)
    for each, bot in zip(result.standings, pair, strict=True):
        points = f"{each.points:.2f} +/- {each.error:.2f} points a hand"
        gap = f"gap {each.gap:.2f} +/- {each.gap_error:.2f}"
        cpu = f"{statistics.mean(bot.times):.3f} s of CPU a choice, at most {max(bot.times):.3f}"
        print(f"{each.bot}: {points}, {gap}, {cpu}")


if __name__ == "__main__":
    main()
