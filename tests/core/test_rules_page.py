"""Changing any setting that changes play changes the rules page."""

import random
import re

import attrs
import pytest

import cardtable as ct
from cardtable import CardtableError, load_game, rules_page

GAMES = "klondike freecell spider canfield pyramid golf gaps accordion monte-carlo".split()
GAMES += "hearts euchre gin-rummy stealing-bundles".split()

NUMBERS = [1, 2, 3, 13]
RELATIONS = [ct.ANY, ct.NEVER, ct.SAME_COLOUR]
KINDS = [ct.ANY, ct.NEVER, ct.RED]
VALUES = {
    **dict.fromkeys("size limit base across grid buried dealer least courts".split(), NUMBERS),
    **dict.fromkeys("onto pair after before match".split(), RELATIONS),
    **dict.fromkeys("empty only first last".split(), KINDS),
    **dict.fromkeys("source to takes".split(), ("tableau", "t1", "t2..t3", "waste", "foundation")),
    "runs": [True, False, *RELATIONS],
    "lift": ["any", "top-or-whole", "whole", "longest"],
    "carry": [None, ct.Supermove(), ct.Supermove(cells="tableau")],
    "when": [(), ct.all_empty("stock"), ct.moving(1)],
    "prefer": [(), ct.card_is(ct.MOVED, ct.RED)],
    "then": [(), ct.close_up()],
    "steps": [(-1,), (1, 2)],
    "facing": ["up", "top", "down", "manual"],
    "faces": ["du", "ud"],
    "start": ["2C", "- 2C"],
    "covered_by": [None, {1: [2]}],
    "fan": [None, "down"],
    "shown": [None, 1],
    "shuffle": [True, False, "microsoft", "standard"],
    "jokers": [2],
    "ranks": [range(1, 14)],
    "best": ["lowest", "highest"],
}


def changes(game):
    """Each declaration's name, where it is declared, and one field with another value."""
    layout = game.layout
    table = [layout.deck, layout.seats, *layout.groups, *filter(None, [layout.melds])]
    table += [layout.order] * (layout.order.bowers or bool(layout.melds))
    for hook, declarations in (("layout", table), ("rules", game.declarations)):
        for declared in declarations:
            for field in attrs.fields(type(declared)):
                old = getattr(declared, field.name, None)
                values = [not old] if field.type is bool else VALUES.get(field.name, ())
                if field.name in ("when", "then") and game.seats > 1:
                    continue  # these hold Python steps, which are their author's to describe
                for value in values:
                    if field.init and value != old:
                        yield hook, ct.Amend(declared.name, **{field.name: value})


def play(game):
    seen, rng = [], random.Random(1)
    position = game.deal(1)
    while len(seen) < 25 and (moves := sorted(map(str, position.legal_moves()))):
        seen.append((position.contents, position.turn, moves))
        position = position.play(rng.choice(moves))
    return seen


@pytest.mark.parametrize(
    ("name", "stride"),
    [("klondike", 5), *(pytest.param(name, 1, marks=pytest.mark.slow) for name in GAMES)],
)
def test_a_change_of_play_is_a_change_of_page(declare, name, stride):
    plain, silent, told = declare(extends=name), [], 0
    page, usual = rules_page(plain), play(plain)
    for hook, change in list(changes(plain))[::stride]:
        try:
            game = declare(**{hook: [change]}, extends=name)
            if rules_page(game) != page:
                told += 1
            elif play(game) != usual:
                silent.append((change.name, change.changes))
        except CardtableError:
            continue
    assert silent == []
    assert told > 10


def test_the_page_says_which_refill_comes_first(declare):
    refills = [ct.Refill("one", "waste"), ct.Refill("two", "stock")]
    pages = [rules_page(declare(rules=r, extends="klondike")) for r in (refills, refills[::-1])]
    first, *steps = dict(pages[0])["By itself"]
    assert "the earlier comes first" in first
    assert steps[::-1] == list(dict(pages[1])["By itself"][1:])


def test_like_starting_cards_are_counted(declare):
    layout = [ct.Amend("foundation", start="2C 2C 2D 2D 2H 2H 2S 2S")]
    page = str(rules_page(declare(layout, extends="forty-thieves")))
    assert "the two of clubs (2 times), the two of diamonds" in page


@pytest.mark.parametrize("name", ["calculation", "scorpion", "accordion", "hearts"])
def test_the_page_speaks_of_no_pile_or_option_by_its_name_in_code(name):
    assert re.findall(r"\b[tfrch]\d+\b|\w+_\w+", str(rules_page(load_game(name)))) == []


def test_a_wording_stands_until_its_rule_is_changed(declare):
    worded = [ct.Amend("build", wording="Build down."), ct.Amend("take-back", wording="")]
    moves = dict(rules_page(declare(rules=worded, extends="klondike")))["Moves"]
    assert (moves[1], len(moves)) == ("Build down.", 4)
    changed = [*worded, ct.Amend("take-back", empty=ct.NEVER)]
    moves = dict(rules_page(declare(rules=changed, extends="klondike")))["Moves"]
    assert ("Build down." in moves, len(moves)) == (False, 5)
