"""Checks of what a game declares: its options, its layout and its relations."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, combinations, product

import attrs

from cardtable import (
    NEVER,
    CardtableError,
    Deck,
    Game,
    Kind,
    LoadError,
    OptionError,
    Pile,
    Relation,
)

from ..game_under_test import GameUnderTest
from ..walks import Walk, opening_at, playout, trail
from .base import Fault, Inapplicable, lasting_repr

MORE_DEALS = 40
_NO_SUCH = "no_such_thing"


def loads(tested: GameUnderTest) -> Iterator[Fault]:
    return map(Fault, tested.load_errors)


def options(tested: GameUnderTest) -> Iterator[Fault]:
    game = tested.game
    for name in (_NO_SUCH, *game.options):
        with suppress(OptionError):
            tested.varied(game, name, _NO_SUCH)
            yield Fault(f"the option {name}={_NO_SUCH} is accepted")
    for option in game.offered_options:
        for value in option.values:
            try:
                # As text, which is how a command line and a saved game give it.
                read = tested.varied(game, option.name, str(value)).options[option.name]
            except LoadError:
                continue  # the check `loads` reports it
            if (read, type(read)) != (value, type(value)):
                yield Fault(f"the option {option.name}={value!r} reads back as {read!r}")


def options_matter(tested: GameUnderTest) -> Iterator[Fault]:
    if not tested.game.offered_options:
        raise Inapplicable("the game has no options")
    for option in tested.game.offered_options:
        for pair in combinations(_loadable(tested, option.name, option.values), 2):
            if not _told_apart(tested, option.name, pair):
                yield Fault(
                    f"{option.name}={pair[0]} and {option.name}={pair[1]} play alike; read "
                    f"options.{option.name} in a hook, or add a scenario in which they differ"
                )
                break


def _loadable(tested: GameUnderTest, option: str, values: tuple[object, ...]) -> list[object]:
    loaded = [game.options[option] for game in tested.games if option in game.options]
    return [value for value in values if value in loaded]


def _told_apart(tested: GameUnderTest, option: str, values: tuple[object, object]) -> bool:
    one, other = (tested.varied(tested.game, option, value) for value in values)
    if _outline(one) != _outline(other):
        return True
    more = (playout(one, deal, 100 * one.seats) for deal in range(1, MORE_DEALS + 1))
    return any(_differs(tested, walk, option, values) for walk in chain(tested.walks, more))


def _outline(game: Game) -> str:
    """The declarations, without the settings that only change the drawing."""
    piles = [
        (p.name, p.role, p.runs, p.limit, p.covered_by, p.facing, p.private)
        for p in game.layout.piles
    ]
    layout = game.layout
    parts = layout.deck, layout.seats, layout.order, piles, layout.variables, game.declarations
    return lasting_repr(parts)


def _differs(tested: GameUnderTest, walk: Walk, option: str, values: tuple[object, object]) -> bool:
    if not walk.visits or option not in walk.game.options:
        return False
    try:
        games = [tested.varied(walk.game, option, value) for value in values]
        one, other = (trail(opening_at(walk.start, game), walk.visits[-1].moves) for game in games)
        return any(a != b for a, b in zip(one, other, strict=True))
    except CardtableError:
        return False


def layout(tested: GameUnderTest) -> Iterator[Fault]:
    for game in tested.games:
        if fault := next(_misplaced(game.layout.piles), None):
            yield Fault(fault, game)
            return


def _misplaced(piles: tuple[Pile, ...]) -> Iterator[str]:
    # A seat's own piles are drawn by seat, wherever the layout puts them.
    drawn = [pile for pile in piles if not pile.aside and pile.owner is None]
    for pile in drawn:
        for cover in (piles[index] for index in pile.covered_by):
            if not _overlap(pile, cover):
                yield f"{pile} at {pile.at} is covered by {cover}, which lies apart at {cover.at}"
    for one, other in combinations(drawn, 2):
        if _overlap(one, other) and not (_under(one, other, piles) or _under(other, one, piles)):
            yield f"{one} at {one.at} overlaps {other} at {other.at}, but neither covers the other"


def _overlap(one: Pile, other: Pile) -> bool:
    return all(abs(a - b) < 0.999 for a, b in zip(one.at, other.at, strict=True))


def _under(pile: Pile, cover: Pile, piles: tuple[Pile, ...]) -> bool:
    above = set(pile.covered_by)
    while above and cover.index not in above:
        above = {index for between in above for index in piles[between].covered_by}
    return bool(above)


def relations(tested: GameUnderTest) -> Iterator[Fault]:
    tried = set()
    for game in tested.games:
        cards = sorted({*Deck().cards, *game.layout.deck.cards})  # the game's may have jokers
        for rule in game.rules.values():
            for field in attrs.fields(type(rule)):
                test = getattr(rule, field.name, None)
                if not isinstance(test, Relation | Kind) or test == NEVER:
                    continue
                if (key := (test.words, len(cards), getattr(test.test, "__code__", None))) in tried:
                    continue
                tried.add(key)
                cases = list(product(cards, repeat=2 if isinstance(test, Relation) else 1))
                holding = [case for case in cases if test(*case)]
                where = f"the rule {rule.name!r} has {field.name}={test.words!r}, which"
                if holding[::-1] != [case for case in reversed(cases) if test(*case)]:
                    yield Fault(f"{where} changes its answers; it may read only the cards", game)
                elif not holding:
                    yield Fault(f"{where} no card meets; if that is meant, write NEVER", game)
