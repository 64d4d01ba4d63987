import pytest

from cardtable import Table
from cardtable_bots import load_bot


@pytest.mark.parametrize(
    ("hand", "trick", "choice"),
    [
        pytest.param("3D 8D KD", "trick4: 9D", "8D", id="ducks as high as it can"),
        pytest.param("3S QS 8S", "trick4: KS", "QS", id="drops the queen under the king"),
        pytest.param("QS KS 3D", "trick4: 9S", "KS", id="does not win with the queen"),
        pytest.param("TD KD 3S", "trick4: 9D", "TD", id="hopes to be overtaken"),
        pytest.param("QS AH 3S", "trick4: 9D", "QS", id="sheds the queen first"),
        pytest.param("3H TH AC", "trick4: 9D", "TH", id="then high hearts"),
    ],
)
def test_play(hand, trick, choice, ending, hearts):
    table = ending(f"h1: {hand}\nh2: 3C 4C 5C\nh3: 6C 7C 8C\nh4: 9C TC\n{trick}\nturn: 0")
    assert str(load_bot("simple", hearts).choose(table.view(0))) == choice


def test_it_passes_the_queen_her_catchers_and_high_hearts(hearts):
    mine = "2C 3C AC 2D 3D AD 2H 3H JH 2S 3S QS KS"
    rest = [str(card) for card in hearts.layout.deck.cards if str(card) not in mine]
    others = [f"h{n + 2}: {' '.join(rest[n::3])}" for n in range(3)]
    table = Table(hearts.parse_position("\n".join([f"h1: {mine}", *others])))
    for _ in range(3):
        table.play(load_bot("simple", hearts).choose(table.view(0)))
    assert list(map(str, table.moves)) == ["QS", "KS", "JH"]


def test_where_tricks_are_wanted_it_takes_them(high_card):
    text = """
        h1: 9C KC
        h2: 9D
        h3: TD
        trick2: TC
        trick3: JC
        won1: QC 9H TH JH QH KH JD QD KD
    """
    view = Table(high_card.parse_position(text)).view(0)
    assert str(load_bot("simple", high_card).choose(view)) == "KC"
