"""Each value of each option changes the game, and no cycle of moves raises a score."""

import random

import pytest

from cardtable import UNLIMITED, Points, Table, list_games, load_game

GAMES = [load_game(name) for name in list_games()]
PATIENCE_OPTIONS = [
    pytest.param(game, option, id=f"{game.name}-{option.name}")
    for game in GAMES
    for option in game.offered_options
    if game.seats == 1 and option.name != "clear"  # which only a win shows: see the scenarios
]
SCORED = [game for game in GAMES if any(isinstance(d, Points) for d in game.declarations)]


def story(game):
    """What happens to a player who deals whenever it is allowed, and to one who seldom does."""
    for deal, eager in ((1, True), (2, False), (3, False)):
        table, chance = Table(game.deal(deal)), random.Random(deal)
        for _ in range(320 if eager else 30):
            moves = table.position.legal_moves()
            yield table.position.contents, [str(move) for move in moves], table.score
            if not moves:
                break
            deals = [move for move in moves if eager and move.kind == "deal"]
            table.play(chance.choice(deals or moves))


@pytest.mark.parametrize(("game", "option"), PATIENCE_OPTIONS)
def test_each_value_changes_the_deal_the_moves_or_the_score(game, option):
    for value in set(option.values) - {option.default}:
        stories = story(game), story(load_game(game.name, **{option.name: value}))
        assert any(one != other for one, other in zip(*stories, strict=False)), value


@pytest.mark.parametrize(("redeals", "deals"), [(0, 24), (2, 74), (UNLIMITED, 200)])
def test_redeals_limit_the_passes(redeals, deals):
    position, made = load_game("klondike", redeals=redeals).deal(1), 0
    while made < 200 and any(move.kind == "deal" for move in position.legal_moves()):
        position, made = position.play("deal"), made + 1
    assert made == deals


@pytest.mark.parametrize(
    ("name", "options", "scores"),
    [
        ("klondike", {}, [0, 5, 20, 5]),
        ("klondike", {"scoring": "vegas"}, [-52, -52, -47, -52]),
        ("vegas-klondike", {}, [-52, -52, -47, -52]),
    ],
)
def test_scoring(position, name, options, scores):
    table = Table(position(load_game(name, **options), "waste: 2H\nt1: <5D> AS\nt2: 3C"))
    found = [table.score, *(table.play(move).score for move in ("waste-t2", "t1-f", "f1-t2"))]
    assert found == scores


@pytest.mark.parametrize("scoring", ["standard", "vegas"])
@pytest.mark.parametrize("cycle", ["t1-t4x2 t4-t1x2", "t2-f1 f1-t3 t3-f1 f1-t3"])
def test_the_old_tricks_for_an_endless_score_gain_nothing(position, scoring, cycle):
    table = Table(position(load_game("klondike", scoring=scoring), "t1: KH QS\nt2: AS\nt3: 2H"))
    start = table.score
    for move in cycle.split():
        table.play(move)
    assert table.score <= start


@pytest.mark.parametrize("game", SCORED, ids=lambda game: game.name)
def test_a_position_never_comes_round_with_a_higher_score(game):
    repeats = 0
    for deal in range(1, 5):
        table, chance, scores = Table(game.deal(deal)), random.Random(deal), {}
        while len(table.history) < 150 and (moves := table.position.legal_moves()):
            ply = table.play(chance.choice(moves))
            repeats += ply.position in scores
            assert ply.score <= scores.get(ply.position, ply.score)
            scores[ply.position] = ply.score
    assert repeats or "take-back" not in game.rules
