import pickle

import pytest

from cardtable import (
    ACE,
    DOWN,
    KING,
    OTHER_COLOUR,
    SAME_SUIT,
    UP,
    Card,
    Deck,
    LoadError,
    NotationError,
    exactly,
    neighbour,
    step,
    suit,
)


@pytest.mark.parametrize("text", ["TH", "th", "10h", "10♥", " T♡ ", "10♥\ufe0f"])
def test_a_card_is_read_as_people_write_it(text):
    assert str(Card(text)) == "TH"


@pytest.mark.parametrize("text", ["", "1H", "HT", "<7C", "7", "77C", "??"])
def test_other_text_is_no_card(text):
    with pytest.raises(NotationError, match="is not a card"):
        Card(text)


def test_facing_is_part_of_a_card():
    card = Card("<7C>")
    assert (card.rank, card.suit, card.face_up, card.name) == (7, "C", False, "seven of clubs")
    assert card != card.up == Card("7C")
    assert pickle.loads(pickle.dumps(card)) is card


def test_a_card_cannot_be_changed():
    with pytest.raises(AttributeError):
        Card("7C").rank = 8


@pytest.mark.parametrize(
    ("relation", "card", "beneath", "holds"),
    [
        (UP & SAME_SUIT, "2C", "AC", True),
        (UP & SAME_SUIT, "2S", "AC", False),
        (UP, "AC", "KC", False),
        (step(1, wrap=True), "AC", "KC", True),
        (step(1, wrap=7), "AC", "7C", True),
        (step(3, wrap=True), "2C", "QC", True),
        (DOWN & OTHER_COLOUR, "7H", "8S", True),
        (DOWN & ~SAME_SUIT, "7C", "8S", True),
        (DOWN & ~SAME_SUIT, "7S", "8S", False),
        (neighbour(), "KC", "AC", False),
        (neighbour(wrap=True), "KC", "AC", True),
    ],
)
def test_relations(relation, card, beneath, holds):
    assert relation(Card(card), Card(beneath)) is holds


def test_kinds_combine_with_their_words():
    kind = ACE | KING
    assert str(kind) == "an ace or a king"
    assert [kind(Card(text)) for text in ("AS", "KD", "QD")] == [True, True, False]
    assert (suit("S") & ~exactly("QS"))(Card("JS"))


@pytest.mark.parametrize("fields", [{"packs": 0}, {"packs": 9}, {"suits": "X"}, {"ranks": [14]}])
def test_an_impossible_deck_is_refused(fields):
    with pytest.raises(LoadError):
        Deck(**fields)


@pytest.mark.parametrize("number", [0, -1, 14, "K"])
def test_a_rank_out_of_range_makes_no_card(number):
    with pytest.raises(NotationError, match="a rank runs from 1 to 13"):
        Card.of(number, "C")
