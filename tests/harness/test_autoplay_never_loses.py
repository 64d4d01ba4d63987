"""In small random games, a position that can be won stays so after an automatic move.

The judge is a search of every position, which shares no code with the proof or the solver.
"""

import random
from contextlib import suppress
from types import SimpleNamespace

import pytest

from cardtable import (
    ACE,
    ANY,
    DOWN,
    MOVED,
    NEVER,
    OTHER_COLOUR,
    RED,
    REST,
    SAME_SUIT,
    TARGET,
    UP,
    Deal,
    Deck,
    Draw,
    Flip,
    Goal,
    LoadError,
    Piles,
    Recycle,
    Redeal,
    Refill,
    RuleError,
    Shift,
    Step,
    Supermove,
    all_empty,
    base_rank,
    bound,
    card_is,
    deal_cards,
    each_holds,
    gather,
    holding,
    hookimpl,
    leaving,
    load_game,
    none_empty,
    one_card_to_a_space,
    rank,
    step,
    top_of,
)
from cardtable.play.autoplay import safe_move

DEALS = 8
MOVES = 12
MOST_POSITIONS = 400
DECKS = [("SH", 1, 4), ("SH", 1, 5), ("S", 2, 4), ("S", 1, 7), ("SHD", 1, 3), ("SH", 2, 2)]


def random_game(rng):
    def one_of(*choices):
        return rng.choice(choices)

    def rarely(*choices, otherwise=()):
        return rng.choice(choices) if rng.random() < 0.15 else otherwise

    def condition():
        return rarely(
            none_empty("tableau"),
            all_empty("stock"),
            ~all_empty("waste"),
            holding("tableau", most=4),
            holding("foundation", most=3),
            holding("foundation", least=1),
            holding("waste", most=1) | all_empty("t1"),
            card_is(top_of("t1"), RED),
        )

    def move_condition():
        tests = one_card_to_a_space(), leaving(), holding(TARGET, most=2), ~card_is(MOVED, RED)
        return rarely(*tests, otherwise=condition())

    def effect():
        return rarely(
            deal_cards("t1"), deal_cards("waste"), deal_cards("tableau", spaces_only=True)
        )

    suits, packs, ranks = rng.choice(DECKS)
    cards, homes, columns = len(suits) * packs * ranks, len(suits) * packs, one_of(2, 2, 3)
    reserve, cells = one_of(0, 0, 2), one_of(0, 0, 1)
    sizes = [0] * columns
    for _ in range(min(cards - reserve, one_of(3, 4, 5, cards))):
        sizes[rng.randrange(columns)] += 1
    facing, based = one_of("up", "up", "top", "manual"), rng.random() < 0.15
    layout = [
        Deck(packs, suits=suits, ranks=range(1, ranks + 1)),
        Piles("stock", deal=REST, facing="down"),
        Piles("waste", limit=rarely(1, otherwise=None)),
        Piles("foundation", homes, limit=one_of(None, ranks)),
        Piles("cell", cells, limit=1),
        Piles("reserve", deal=reserve),
        Piles("tableau", columns, fan="down", deal=sizes, facing=facing),
        *[base_rank()] * based,
    ]
    base = "base" if based else None
    up = rarely(UP, UP & OTHER_COLOUR, step(1, wrap=True) & SAME_SUIT, otherwise=UP & SAME_SUIT)
    found = {"onto": up, "empty": ACE, "base": base}
    if rng.random() < 0.1:
        found = {"onto": NEVER, "empty": rank(ranks), "runs": DOWN & SAME_SUIT, "size": ranks}
    everywhere = "tableau waste reserve cell"
    rules = [
        Shift(
            "found",
            rarely("tableau", "tableau cell reserve", otherwise=everywhere),
            to="foundation",
            when=rarely(bound("foundation", suits * packs), otherwise=condition()),
            **found,
        ),
        Shift(
            "build",
            one_of(everywhere, everywhere, "tableau waste", "waste"),
            to=rarely("tableau waste", otherwise="tableau"),
            onto=one_of(DOWN, DOWN & SAME_SUIT, DOWN & OTHER_COLOUR, DOWN | UP, UP, ANY, NEVER),
            empty=one_of(ANY, ANY, NEVER, rank(ranks)),
            runs=one_of(False, False, True, True, DOWN & SAME_SUIT, ANY),
            lift=rarely("whole", "top-or-whole", "longest", otherwise="any"),
            carry=rarely(Supermove(), otherwise=None),
            base=base,
            when=move_condition(),
            then=one_of((), (), effect()),
        ),
        Shift("park", "tableau", to="cell"),
        Draw(
            "draw",
            to=one_of("waste", "waste", "tableau"),
            size=one_of(1, 1, 2),
            spaces_only=rarely(True, otherwise=False),
            when=condition(),
            then=effect(),
        ),
        *[Flip("flip")] * (facing == "manual"),
        Goal(
            rarely(
                each_holds("foundation", ranks),
                all_empty("tableau"),
                otherwise=all_empty(f"stock {everywhere}"),
            )
        ),
    ]
    extras = [
        (0.4, Shift("take-back", "foundation", like="build")),
        (0.4, Recycle("recycle", limit=one_of(None, 1), when=condition(), then=effect())),
        (0.2, Refill("refill", one_of("reserve", "waste", "stock", "waste stock"))),
        (0.1, Shift("drop-in", one_of("reserve", "waste"), to="tableau", onto=NEVER, auto=True)),
        (0.1, Draw("turn", to=one_of("waste", "tableau"), spaces_only=True, auto=True)),
        (0.05, Step("top-up", all_empty("t1") & ~all_empty("stock"), deal_cards("t1", 2))),
        (0.05, Redeal("redeal", arrange=lambda piles: [pile[::-1] for pile in piles], limit=1)),
        (0.05, Deal("again", [gather("t1"), deal_cards("tableau")], limit=1)),
    ]
    rules += [rule for chance, rule in extras if rng.random() < chance]
    hooks = {
        "cardtable_layout": hookimpl(lambda: layout),
        "cardtable_rules": hookimpl(lambda: rules),
    }
    return load_game(SimpleNamespace(__name__="random", **hooks))


def can_win(start):
    """None if there are too many positions to tell."""
    seen, waiting = {start}, [start]
    while waiting and len(seen) < MOST_POSITIONS:
        if (position := waiting.pop()).is_won:
            return True
        for after in map(position.play, reversed(position.legal_moves())):
            if after not in seen:
                seen.add(after)
                waiting.append(after)
    return None if waiting else False


def positions_of(seed):
    rng, positions = random.Random(seed), {}
    with suppress(LoadError, RuleError):  # such as automatic rules that never rest
        game = random_game(rng)
        for position in map(game.deal, range(1, DEALS + 1)):
            for _ in range(MOVES):
                positions[position] = None
                if moves := position.legal_moves():
                    position = position.play(rng.choice(moves))
    return positions


def losses(seed, choose):
    """Each move that `choose` makes, its position, and whether it threw a win away."""
    for position in positions_of(seed):
        if move := choose(position):
            yield move, position, can_win(position.play(move)) is False and bool(can_win(position))


@pytest.mark.parametrize(
    "seeds",
    [range(40), pytest.param(range(40, 600), marks=[pytest.mark.slow, pytest.mark.exhaustive])],
    ids=len,
)
def test_a_winnable_position_stays_winnable(seeds):
    judged = 0
    for seed in seeds:
        for move, position, loses in losses(seed, safe_move):
            assert not loses, f"seed {seed}: {move} loses\n{position}"
            judged += 1
    assert judged > len(seeds)


@pytest.mark.slow
def test_the_judge_catches_a_player_who_sends_every_card_home():
    def hasty(position):
        return next((move for move in position.legal_moves() if move.rule == "found"), None)

    assert any(loses for seed in range(100) for _, _, loses in losses(seed, hasty))
