"""The strong player's judgement at Hearts."""

import pytest

import cardtable
from cardtable import Table
from cardtable_bots import load_bot, play_match


def strong(game, seed=1, work=0.1):
    return load_bot("strong", game, seed, work=work, seconds=None)


def choice(table):
    return str(strong(table.game).choose(table.view(0)))


def dealt(game, mine):
    rest = [str(card) for card in game.layout.deck.cards if str(card) not in mine]
    others = [f"h{n + 2}: {' '.join(rest[n::3])}" for n in range(3)]
    return Table(game.parse_position("\n".join([f"h1: {mine}", *others])))


def passed(game, mine):
    table = dealt(game, mine)
    for _ in range(3):
        table.play(strong(game).choose(table.view(0)))
    return set(map(str, table.moves))


def test_it_passes_a_bare_queen(hearts):
    assert "QS" in passed(hearts, "3C 5C 8C TC 2D 6D 9D JD 3H 5H 7H 9H QS")


def test_it_keeps_a_well_guarded_queen(hearts):
    assert "QS" not in passed(hearts, "9C KC 8D QD AD 9H JH 2S 4S 5S 7S 8S QS")


def test_it_passes_low_cards_from_a_moon_hand(hearts):
    assert passed(hearts, "3C KC AC 4D AD TH JH QH KH AH 2H KS AS") >= {"3C", "4D"}


def test_it_takes_points_to_stop_a_moon_and_not_otherwise(ending):
    text = "h1: 2H AH 2D\nh2: 3H 3D\nh3: 4H 4D\nh4: 5H 5D\ntrick2: QH\ntrick3: 6H\ntrick4: 7H"
    assert choice(ending(text, takers=[1])) == "AH"
    assert choice(ending(text, takers=[1, 2])) == "2H"


def test_it_finishes_its_own_moon(ending):
    text = "h1: JH AH KH\nh2: 3C 3D\nh3: 4C 4D\nh4: 5C 5D\ntrick2: QH\ntrick3: 6H\ntrick4: 7H"
    assert choice(ending(text, takers=[0])) == "AH"


def test_it_spares_a_seat_whose_fall_would_end_the_game_too_soon(ending):
    text = "h1: QS 2D 3D\nh2: 4D AD\nh3: 5D KS\nh4: 6D AS\ntrick2: 7C\ntrick3: KC\ntrick4: 8C"
    assert choice(ending(text + "\nscores: 10 50 90 50")) == "QS"
    assert choice(ending(text + "\nscores: 50 42 90 60")) != "QS"


def test_it_counts_the_queen(ending):
    """The last to play may win with the ace, but not with the queen in the trick."""
    rest = "h1: 2S AS 2D\nh2: 3S 3D\nh3: 4S 4D\nh4: 5S 5D\ntrick2: 9S\ntrick3: 8S\ntrick4: "
    assert choice(ending(rest + "QS")) == "2S"
    assert choice(ending(rest.replace("3S 3D", "QS 3D") + "3S")) == "AS"


def test_it_takes_the_jack_of_diamonds_only_when_it_scores(ending):
    text = "h1: 2D AD AC\nh2: 3C 3H\nh3: 4S 4H\nh4: 5S 5H\ntrick2: JD\ntrick3: 6D\ntrick4: 7D"
    assert choice(ending(text)) == "2D"
    assert choice(ending(text, game=cardtable.load_game("hearts", jack_of_diamonds=True))) == "AD"


def test_it_copes_with_uneven_hands(ending):
    view = ending("h1: 2D AD AC 9S\nh2: 3C 3H\nh3: 4S\nh4: 5S\nturn: 0").view(0)
    assert strong(view.game, work=0.02).choose(view) in view.legal_moves()


@pytest.mark.slow
def test_a_glance_is_enough_to_beat_simple(hearts):
    def glance(game, seed):
        return strong(game, seed, work=0.02)

    ours, theirs = play_match(hearts, [glance, "simple", "simple", "simple"], 40).standings
    assert ours.points < theirs.points - 1


@pytest.mark.slow
def test_it_clearly_beats_random_at_a_strangers_game(high_card):
    def glance(game, seed):
        return strong(game, seed, work=0.1)

    _, rest = play_match(high_card, [glance, "random", "random"], 60).standings
    assert rest.gap < -2 * rest.gap_error
