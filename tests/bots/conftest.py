import random
import sys
from pathlib import Path

import pytest

import cardtable
from cardtable import Card, Table

ROGUE = """
class Rogue:
    def __init__(self, game, seed):
        pass

    def choose(self, view):
        return {answer}
"""


@pytest.fixture(scope="session")
def hearts():
    return cardtable.load_game("hearts")


@pytest.fixture(scope="session")
def high_card():
    """A stranger's game, of which the bots know nothing."""
    return cardtable.load_game(Path(__file__).parent / "games" / "high_card.py")


@pytest.fixture
def played():
    """A table after some random moves."""

    def play(game, deal, moves):
        table, rng = Table(game.deal(deal)), random.Random(deal)
        for _ in range(moves):
            table.play(rng.choice(table.position.legal_moves()))
        return table

    return play


@pytest.fixture
def ending(hearts):
    """A table late in a hand of Hearts.

    Cards that are not placed have been taken: the penalties by `takers` in turn, the rest evenly.
    """

    def build(text, takers=(1, 3), game=hearts):
        lines = dict(line.strip().split(":") for line in text.strip().splitlines())
        piles = {pile.name for pile in game.layout.piles}
        placed = {Card(word) for name in piles & set(lines) for word in lines[name].split()}
        gone = [card for card in game.layout.deck.cards if card not in placed]
        won = [[], [], [], []]
        for n, card in enumerate(c for c in gone if c.suit == "H" or c == Card("QS")):
            won[takers[n % len(takers)]].append(card)
        for card in (c for c in gone if c.suit != "H" and c != Card("QS")):
            max(won, key=lambda cards: len(cards) % 4).append(card)
        lines |= {f"won{n}": " ".join(map(str, cards)) for n, cards in enumerate(won, 1) if cards}
        text = "\n".join(f"{name}: {value}" for name, value in {"round": 4, **lines}.items())
        return Table(game.parse_position(text))

    return build


@pytest.fixture
def variant(tmp_path):
    """Loads a variant of Hearts from the body of its file."""

    def load(body):
        path = tmp_path / "variant.py"
        head = '"""A variant."""\nfrom cardtable import *\ncardtable_extends = "hearts"\n'
        path.write_text(head + body, encoding="utf-8")
        return cardtable.load_game(path)

    return load


@pytest.fixture
def bot_file(tmp_path):
    """Writes a file whose bot answers with an expression."""

    def write(answer):
        path = tmp_path / "my_bot.py"
        path.write_text(ROGUE.format(answer=answer), encoding="utf-8")
        return path

    return write


@pytest.fixture
def install_bot(tmp_path, monkeypatch):
    """Installs a package whose bot `rogue` answers with an expression."""

    def install(answer):
        (tmp_path / "rogue_bot.py").write_text(ROGUE.format(answer=answer), encoding="utf-8")
        info = tmp_path / "rogue-1.dist-info"
        info.mkdir()
        (info / "METADATA").write_text("Name: rogue\nVersion: 1\n", encoding="utf-8")
        entry = "[cardtable.bots]\nrogue = rogue_bot:Rogue\n"
        (info / "entry_points.txt").write_text(entry, encoding="utf-8")
        monkeypatch.syspath_prepend(tmp_path)
        cardtable.refresh_plugins()

    yield install
    sys.modules.pop("rogue_bot", None)
    cardtable.refresh_plugins()
