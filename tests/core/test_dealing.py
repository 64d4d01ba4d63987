from collections import Counter

import pytest

from cardtable import LAST_DEAL, NotationError
from cardtable.model.shuffle import _splitmix64, standard_shuffle


def test_the_generator_is_splitmix64():
    # The published first outputs for the seed 1234567.
    numbers = _splitmix64(1234567)
    assert [next(numbers), next(numbers)] == [6457827717110365317, 3203168211198807973]


def test_deal_numbers_never_change(klondike):
    assert str(klondike.deal(1)).splitlines()[-1] == "t7: <7S> <7C> <7H> <2D> <QH> <KD> KC"


def test_every_order_is_about_as_likely():
    orders = Counter(tuple(standard_shuffle("abc", seed)) for seed in range(1, 6001))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


@pytest.mark.parametrize("number", [0, -1, LAST_DEAL + 1, 10**100, "7th", 1.0, True])
def test_other_deal_numbers_are_refused(klondike, number):
    with pytest.raises(NotationError, match="from 1 to 2147483647"):
        klondike.deal(number)
