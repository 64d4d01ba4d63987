"""Whole decks, Klondike-Solver's board, KPat's saves, and two quirks of PySol."""

import itertools

import pytest

from cardtable import load_game
from cardtable_formats import FormatError, parse_position, write_position

KLONDIKE, SPIDER = load_game("klondike", draw=3), load_game("spider")
PEAKS = [load_game("pyramid").deal(1), load_game("tri-peaks").deal(1)]
SPIDER_DECK = [str(card) for card in SPIDER.layout.deck.cards]


def piles(position):
    return [position[pile] for pile in position.piles("tableau stock waste")]


@pytest.fixture(scope="module")
def game_in_play():
    positions = [KLONDIKE.deal(2)]
    for _ in range(12):
        positions.append(positions[-1].play(positions[-1].legal_moves()[0]).play("deal"))
    return positions


def test_each_survives_a_habit(printer, habit, game_in_play):
    for deal in PEAKS:
        assert parse_position(deal.game, habit(printer.deck(deal))) == deal
    spider = "spider\n" + ",".join(SPIDER_DECK) + "\n"
    assert parse_position(SPIDER, habit(spider)) == parse_position(SPIDER, spider)
    last = game_in_play[-1]
    assert last["waste"]
    assert piles(parse_position(KLONDIKE, habit(printer.arrows(last)))) == piles(last)
    assert parse_position(KLONDIKE, habit(printer.kpat(*game_in_play))) == last


@pytest.mark.parametrize("joiner", [" ", ",", "\n"])
def test_spiders_deck_is_dealt_in_rows_and_its_last_ten_come_first(joiner):
    position = parse_position(SPIDER, joiner.join(["spider", *SPIDER_DECK]))
    assert [str(card.up) for card in position["t4"]] == SPIDER_DECK[3:54:10]
    assert [card.face_up for card in position["t5"]] == [False] * 4 + [True]
    for cards in (SPIDER_DECK[94:], SPIDER_DECK[84:94]):
        position = position.play("deal")
        assert [str(position.top(pile)) for pile in position.piles("tableau")] == cards


def test_a_short_deck_is_refused(printer):
    with pytest.raises(FormatError, match="the list has 51 cards, and Tri Peaks has 52"):
        parse_position(PEAKS[1].game, printer.deck(PEAKS[1])[:-3])


def test_klondike_solvers_whole_output_gives_its_board(printer):
    deal = KLONDIKE.deal(1)
    text = printer.arrows(deal) + "\nMinimal solution in 3 moves. Took 5 ms.\n1H DR3 5S\n"
    assert parse_position(KLONDIKE, text) == deal


def test_a_kpat_save_stops_at_its_current_state(printer, game_in_play):
    for current in (0, 5):
        save = printer.kpat(*game_in_play, current=current)
        assert parse_position(KLONDIKE, save) == game_in_play[current]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("<kpat-game", '<!DOCTYPE a [<!ENTITY b "c">]><kpat-game', "a DTD or an entity"),
        ("<state>", "<state>&b;", "line 3: not valid XML .undefined entity"),
        ("<state>", "<state>" + "<a>" * 9000, "deeper than the limit of 20"),
        ("</kpat-game>", "", "cut short"),
        ('options=""', 'options="1"', "a draw of 1, and this game turns 3; add -o draw=1"),
        ('"ace"', '"acre"', "state 1: unknown rank 'acre'; did you mean 'ace'"),
        ("store0", "store7", "it has 8 columns, and Klondike has 7"),
        ('position="0"', 'position="-1"', "a move's position is a small number"),
        ('position="6"', 'position="60"', "above a gap"),
    ],
)
def test_a_bad_kpat_save_is_refused(printer, game_in_play, old, new, message):
    with pytest.raises(FormatError, match=message):
        parse_position(KLONDIKE, printer.kpat(*game_in_play[:2]).replace(old, new, 1))


def test_kpat_keeps_each_of_spiders_deals_in_a_pile():
    deal, ids = SPIDER.deal(1), itertools.count()
    piles = {f"stack{n}": deal[pile] for n, pile in enumerate(deal.piles("tableau"))}
    piles |= {f"redeals{n}": deal["stock"][40 - 10 * n :][:10] for n in range(5)}
    moves = (
        f'<move pile="{name}" position="{index}"><card id="{next(ids)}" rank="{rank}" '
        f'suit="{suit}" turn="face-{"up" if card.face_up else "down"}"/></move>'
        for name, cards in piles.items()
        for index, card in enumerate(cards)
        for rank, suit in [card.name.split(" of ")]
    )
    save = f'<kpat-game game-type-options="4"><state>{"".join(moves)}</state></kpat-game>'
    assert parse_position(SPIDER, save) == deal


def test_whitehead_is_face_up_though_pysol_cards_brackets_it():
    board = write_position(KLONDIKE.deal(1), "pysol")
    position = parse_position(load_game("whitehead"), board)
    assert position["t7"] == tuple(card.up for card in KLONDIKE.deal(1)["t7"])


def test_pysolfcs_penguin_is_refused_because_its_ranks_are_rotated():
    game = load_game("penguin")
    deal = next(deal for deal in map(game.deal, range(1, 99)) if deal["t1"][0].rank == 1)
    board = write_position(deal, "pysol")
    assert parse_position(game, board)["t1"] == deal["t1"]
    with pytest.raises(FormatError, match="every rank rotated"):
        parse_position(game, board.replace("Foundations:", "Founds:"))
