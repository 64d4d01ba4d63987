"""The bots' judgement in games other than Hearts, some of which only these tests know."""

import random
import re
from functools import cache
from pathlib import Path
from statistics import fmean

import pytest

import cardtable
from cardtable import Card, Table
from cardtable_bots import hint, load_bot, play_match
from cardtable_bots.general.profile import profile_of
from cardtable_bots.hands import random_hand
from cardtable_bots.tricks import model_for
from cardtable_bots.tricks.beliefs import Deals

STRANGERS = [
    str(Path(__file__).parent / "games" / n)
    for n in ("exact_bids.py", "draw_tricks.py", "open_rummy.py")
]
GAMES = ["whist", "spades", "euchre", "crazy-eights", "gin-rummy", "skitgubbe", "stealing-bundles"]

load_game = cache(cardtable.load_game)


def table_of(name, text, rest):
    """The cards that the text does not place are shared out among the piles `rest`."""
    game, rest = load_game(name), rest.split()
    lines = dict(line.strip().split(":") for line in text.strip().splitlines())
    placed = " ".join(lines.values()).split()
    others = [str(card) for card in game.layout.deck.cards if str(card) not in placed]
    lines |= {pile: " ".join(others[n :: len(rest)]) for n, pile in enumerate(rest)}
    return Table(game.parse_position("\n".join(f"{key}: {value}" for key, value in lines.items())))


def choice(table, level="strong", work=0.1):
    settings = {"work": work, "seconds": None} if level == "strong" else {}
    return str(load_bot(level, table.game, **settings).choose(table.view(table.position.turn)))


@pytest.mark.parametrize("level", ["simple", "strong"])
@pytest.mark.parametrize(
    ("hand", "bids"),
    [
        ("AS KS QS JS TS AH KH AD 2D 3D 2C 3C 4C", range(6, 10)),
        ("KS 7S 2S AH 9H 4H AD 8D 3D 9C 7C 5C 2C", range(2, 5)),
        ("2H 3H 4H 6H 2D 3D 4D 5D 7D 2C 3C 4C 5C", [0]),
    ],
)
def test_a_bid_is_what_the_hand_is_worth(hand, bids, level):
    table = table_of("spades", f"h1: {hand}", "h2 h3 h4")
    assert choice(table, level) in [f"bid {tricks}" for tricks in bids]


@pytest.mark.parametrize(
    "hand", ["4C QC 2D 9D TD JD 2H 3H 4H QH KH 9S KS", "AC 2C 6C JC 6D 7D QD 4H JH QH 4S 8S TS"]
)
def test_it_does_not_bid_a_nil_that_good_opponents_would_break(hand):
    assert choice(table_of("spades", f"h1: {hand}", "h2 h3 h4"), work=0.25) != "bid 0"


def spades_ending(text, tricks, **options):
    """A late position, in which each seat has taken so many tricks."""
    won = " ".join(f"won{seat}" for seat, count in enumerate(tricks, 1) for _ in range(count))
    game, lines = load_game("spades", **options), text.replace(", ", "\n") + "\nphase: play"
    gone = [str(card) for card in game.layout.deck.cards if str(card) not in lines.split()]
    piles = {pile: [] for pile in won.split()}
    for n, card in enumerate(gone):
        piles[won.split()[n // 4]].append(card)
    more = "".join(f"\n{pile}: {' '.join(cards)}" for pile, cards in piles.items())
    return Table(game.parse_position(lines + more))


def test_it_overtakes_a_partner_who_bid_nil_and_otherwise_saves_its_ace():
    text = "h1: 2D AD, h2: 3D, h3: 4D, h4: 5D, trick2: 6D, trick3: 9D, trick4: 7D, turn: 0, bid: "
    assert choice(spades_ending(text + "4 3 0 3", (4, 4, 0, 3))) == "AD"
    assert choice(spades_ending(text + "4 3 2 3", (3, 4, 1, 3))) == "2D"


def test_it_takes_the_trick_for_its_contract_once_the_nil_is_safe():
    text = "h1: 2D AD, h2: 3C, h3: 4C, h4: 5C, trick2: KD, trick3: 3D, trick4: 7D, bid: 4 3 0 3"
    assert choice(spades_ending(text + ", turn: 0", (3, 4, 0, 4))) == "AD"


def test_it_leaves_a_trick_with_an_opponent_who_bid_nil():
    text = "h1: 2D AD, h2: 3C, h3: 4C, h4: 5C, trick2: 9D, trick3: 3D, trick4: 7D, bid: 3 0 3 3"
    assert choice(spades_ending(text + ", turn: 0", (4, 0, 3, 4))) == "2D"


def test_it_ducks_a_bag_that_is_far_from_the_tenth_unless_bags_are_free():
    text = "h1: 2D AD, h2: 3C, h3: 4C, h4: 5C, trick2: KD, trick3: 3D, trick4: 7D, turn: 0"
    text += ", bid: 3 2 2 2"
    assert choice(spades_ending(text, (3, 3, 2, 3))) == "2D"
    assert choice(spades_ending(text, (3, 3, 2, 3), bag_penalty=0)) == "AD"


def test_it_leads_for_its_contract_while_a_partners_nil_is_in_no_danger():
    text = "h1: AD 2H, h2: KD 9H, h3: 2C 3C, h4: 7D 8H, turn: 0, bid: 4 3 0 3"
    assert choice(spades_ending(text, (3, 4, 0, 4))) == "AD"


@pytest.mark.slow
def test_partners_make_most_of_their_contracts_and_nils():
    game, notes = load_game("spades"), []
    bots = [load_bot("strong", game, work=0.05, seconds=None), load_bot("simple", game)]
    for deal in range(1, 25):
        table = Table(game.deal(deal))
        while table.position.var("round") == 1:
            table.play(bots[table.position.turn % 2].choose(table.view(table.position.turn)))
        notes.append(table.view(0).sheet[0].notes[0])
    overtricks = [
        int(took) - int(bid) for bid, took in re.findall(r"(\d+), took (\d+)", str(notes))
    ]
    assert sum(over >= 0 for over in overtricks) >= 0.75 * len(notes)
    assert fmean(map(abs, overtricks)) < 1.8
    assert str(notes).count("nil made") > str(notes).count("nil failed")


def test_a_high_bidder_is_sampled_with_more_trumps_and_aces_than_one_who_bid_nil():
    table = table_of("spades", "h4: 2S 3S 4S 5H 6H 7H 5D 6D 7D 5C 6C 7C 8C", "h1 h2 h3")
    for bid in (7, 0, 3):
        table.play(f"bid {bid}")
    deals = Deals(table.view(3), model_for(table.game), random.Random(1))
    samples = [deals.draw_position() for _ in range(60)]
    high, nil, usual = (
        fmean(sum(card.suit == "S" or card.rank == 1 for card in each[hand]) for each in samples)
        for hand in ("h1", "h2", "h3")
    )
    assert high - 2 > usual > nil + 0.3


@pytest.mark.parametrize("level", ["simple", "strong"])
def test_bowers_are_counted_in_naming_trumps_and_going_alone(level):
    others = "h2: 9C TC QC KC 9D\nh3: TD QD KD 9S TS\nwaste: 9H\nh1: "
    strong = table_of("euchre", others + "JH JD AH KH AS\nh4: JC AC AD JS QS", "stock")
    assert choice(strong, level) == "trumps H"
    for move in ("trumps H", "QS"):
        strong.play(move)
    assert choice(strong, level) == "alone"
    weak = table_of("euchre", others + "JC JS QS KS TH\nh4: JH JD AH KH AS", "stock")
    assert choice(weak, level) == "pass"


def test_an_eight_is_kept_while_another_card_will_do_and_then_names_the_long_suit():
    others = "waste: 5H\nh2: 2C 3C 4C 6C 7C\nh3: 2D 3D 4D 6D 7D\nh4: 9C TC 9D TD JD\nh1: "
    assert choice(table_of("crazy-eights", others + "8C KH 2S 3S 4S", "stock")) == "KH"
    table = table_of("crazy-eights", others + "8C KS 2S 3S 4S", "stock")
    table.play("8C")
    assert choice(table) == "suit S"


def test_in_a_rummy_it_takes_what_melds_and_keeps_a_pair_before_a_lower_loner():
    text = "h1: 2C 3C 4C 7D 7H TS JS 9C AD 2H\nh2: KC KD KH 5S 5D 5H 3D 3H 3S 6H\nwaste: 7S"
    table = table_of("gin-rummy", text, "stock")
    assert choice(table) == choice(table, "simple") == "take"
    table.play("take")
    assert choice(table) == "9C"
    assert choice(table, "simple") in ("TS", "JS")


def test_it_waits_for_an_undercut_late_in_a_hand_but_knocks_early_on():
    hands = (
        "h1: 2C 3C 4C 7D 7H 7S TS JS QS 4D KD\nh2: KC 9D 9H 5S 5D 8H 3D 3H 2S 6H\nphase: discard"
    )
    assert choice(table_of("gin-rummy", hands + "\nwaste: 9C", "stock")) == "knock"
    late = table_of("gin-rummy", hands, "stock waste")
    assert (choice(late), choice(late, "simple")) == ("KD", "knock")


@pytest.mark.parametrize("level", ["simple", "strong"])
def test_melds_are_laid_down_where_the_rules_allow_it(level):
    text = "h1: 2C 3C 4C 9D 7H 5S AH 2D\nh2: 9C 8D 6H 4S 3H AD 7S\nwaste: 8S\nphase: discard"
    assert choice(table_of(STRANGERS[2], text, "stock"), level) == "2C+3C+4C"


def test_random_play_shows_what_is_worth_having():
    eights, bundles = (profile_of(load_game(n)) for n in ("crazy-eights", "stealing-bundles"))
    assert eights.card_worth["hand"] < 0 < bundles.card_worth["won"]
    assert min(eights.burdens, key=eights.burdens.get) == (Card("8C").rank, False)
    assert profile_of(load_game(STRANGERS[1])).running_score


def test_an_exact_bid_is_not_overshot():
    text = "h1: 2D AD\nh2: 3C\nh3: 4C\ntrick2: 9D\ntrick3: 7D\nupcard: 2H\nphase: play\nturn: 0"
    text += "\nwon1: 2S 3S 4S\nwon2: 5S 6S 7S 8S 9S TS JS QS KS\ncall: "
    for level in ("simple", "strong"):
        assert choice(table_of(STRANGERS[0], text + "1 3 0", "stock"), level) == "2D"
        assert choice(table_of(STRANGERS[0], text + "2 3 0", "stock"), level) == "AD"


def test_a_hint_for_a_bid_is_its_label(monkeypatch):
    monkeypatch.setattr("cardtable_bots.tricks.search._CARDS_PLAYED", 2000)
    advice = hint(Table(load_game("spades").deal(1)).view(0))
    assert advice.text == f"Bid {advice.moves[0].value or 'nil'}."


@pytest.mark.parametrize("name", [*GAMES, *STRANGERS], ids=lambda name: Path(name).stem)
def test_every_stage_of_every_game_gets_a_legal_move(name):
    game = load_game(name)
    bots = load_bot("simple", game), load_bot("strong", game, work=0.002, seconds=None)
    table, asked = Table(game.deal(1)), set()
    for turn in random_hand(table.position, random.Random(1)):
        moves = turn.before.legal_moves()
        stage = frozenset(move.rule for move in moves), len(table.moves).bit_length()
        if moves[1:] and stage not in asked:
            asked.add(stage)
            assert all(bot.choose(table.view(turn.before.turn)) in moves for bot in bots)
        table.play(turn.move)
    assert len(asked) > 2


@pytest.mark.slow
@pytest.mark.parametrize("name", [*GAMES, *STRANGERS], ids=lambda name: Path(name).stem)
def test_simple_beats_random(name):
    game = load_game(name)
    bots = ["simple", "random", "simple" if game.seats == 4 else "random", "random"][: game.seats]
    deals = {"gin-rummy": 6, "skitgubbe": 6, "stealing-bundles": 60}
    deals |= dict.fromkeys(STRANGERS[:2], 40)
    result = play_match(game, bots, deals.get(name, 12) * game.seats, strict=True)
    other = result.standings[1]
    assert other.gap * (1 if game.goal.best == "lowest" else -1) > 2 * other.gap_error
