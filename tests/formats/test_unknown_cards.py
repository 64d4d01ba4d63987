"""A game in progress elsewhere, typed as the player sees it."""

import json
import re

import pytest

from cardtable import HIDDEN, Table, UnknownCards, load_game
from cardtable_formats import FormatError, parse_position, parse_view, write_position

KLONDIKE, GOLF = load_game("klondike"), load_game("golf")
DEAL = KLONDIKE.deal(1)


def masked(text):
    return re.sub(r"<\w\w>", "??", text)


SEEN = masked(str(DEAL))
BOARD = masked(write_position(DEAL, "pysol"))


@pytest.mark.parametrize(
    "text",
    [
        SEEN,
        re.sub(r"stock:.*", "stock: ??", SEEN),
        re.sub(r"stock:.*", "", SEEN),
        re.sub(r"Talon:.*", "Talon:" + " ??" * 24, BOARD).replace("??", "<??>"),
        re.sub(r"Talon:.*", "Talon: ??", BOARD),
        re.sub(r"Talon:.*\n", "", BOARD),
    ],
    ids=range(6),
)
def test_what_is_typed_is_what_play_would_show(text):
    view = parse_view(KLONDIKE, text)
    assert view.contents == view.known == Table(DEAL).view().contents
    with pytest.raises(UnknownCards) as refusal:
        parse_position(KLONDIKE, text)
    assert isinstance(refusal.value, FormatError)


def test_the_known_part_of_a_stock_is_remembered():
    known = " ".join(str(card.up) for card in DEAL["stock"][:-4:-1])
    view = parse_view(KLONDIKE, re.sub(r"Talon:.*", f"Talon: {known} ??", BOARD))
    assert view.sample(1)["stock"][-3:] == DEAL["stock"][-3:]
    assert view.known[KLONDIKE.layout.pile("stock").index].count(HIDDEN) == 21


def test_forgotten_cards_lie_beneath_a_single_foundation():
    position = GOLF.deal(1).play("deal").play("deal")
    text = re.sub(r"Talon:.*", "Talon:" + " ??" * 14, write_position(position, "pysol"))
    view = parse_view(GOLF, text)
    assert (len(view["stock"]), len(view["f1"]), view.top("f1")) == (14, 3, position.top("f1"))


def test_a_card_left_out_is_not_hidden_in_a_full_stock():
    with pytest.raises(FormatError, match="found 51 cards of 52"):
        parse_view(KLONDIKE, re.sub(r"stock:.*", "stock: ??", SEEN).replace("t7: ??", "t7:"))


def test_hint_advises_as_in_play_and_solve_points_to_it(cli):
    advice = json.loads(cli("hint", "klondike", "--from", "-", "--json", input=SEEN).out)
    assert advice["move"] in map(str, DEAL.legal_moves())
    assert advice["text"].endswith(".")
    run = cli("solve", "klondike", "--from", "-", input=SEEN)
    assert run.status == 1
    assert "every card is needed" in run.err and "cardtable hint" in run.err
