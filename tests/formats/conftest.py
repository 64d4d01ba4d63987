import json
import random
import re
from itertools import zip_longest

import pytest

from cardtable_formats import parse_rules, write_position


@pytest.fixture
def rules():
    """Builds a game from the sections of a rules file. `_` in a keyword stands for a space."""

    def build(house_rules=(), **sections):
        given = {key.replace("_", " "): value for key, value in sections.items()}
        return parse_rules(json.dumps(given), "sample", house_rules)

    return build


@pytest.fixture
def playout():
    """The positions of a seeded game in which cards go home whenever they can."""

    def play(game, seed, moves):
        rng, positions = random.Random(seed), [game.deal(seed)]
        while len(positions) <= moves and (legal := positions[-1].legal_moves()):
            homeward = [move for move in legal if move.rule == "found"]
            positions.append(positions[-1].play(rng.choice(homeward or legal)))
        return positions

    return play


@pytest.fixture
def pysol_board():
    """The board that PySol's own generator prints."""
    deal_game = pytest.importorskip("pysol_cards.deal_game", reason="pysol-cards is not installed")
    from pysol_cards.cards import CardRenderer
    from pysol_cards.random_base import RandomBase

    def generate(name, number, source="ms"):
        deals = RandomBase.DEALS_MS if source == "ms" else RandomBase.DEALS_PYSOLFC
        dealer = deal_game.Game(name.replace("-", "_"), number, deals)
        return dealer.calc_layout_string(CardRenderer(True))

    return generate


KPAT_RANKS = "ace two three four five six seven eight nine ten jack queen king".split()
KPAT_SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
KPAT_PILES = {"tableau": "store", "cell": "freecell", "foundation": "target"}


class Printer:
    """Prints a position as other programs do, in the formats that we only read."""

    @staticmethod
    def rows(position, gap="   "):
        columns = [position[pile] for pile in position.piles("tableau")]
        return "".join(
            " ".join(f"{str(card or gap).replace('T', '10'):>3}" for card in row) + " \n"
            for row in zip_longest(*columns)
        )

    @classmethod
    def printout(cls, position):
        cells = "".join(f"{position.top(pile) or '':>3} " for pile in position.piles("cell"))
        home = write_position(position, "fc-solve").splitlines()[0].partition(": ")[2]
        ruler = " -- " * len(position.piles("tableau"))
        return f"{cells}        {home}\n{'--- ' * 4}\n\n\n{ruler}\n{cls.rows(position)}"

    @staticmethod
    def arrows(position):
        def top_first(pile):
            return "".join(f"{card.up} " for card in reversed(position[pile]))

        tops = [cards[-1] for pile in position.piles("foundation") if (cards := position[pile])]
        home = " ".join(f"{card.suit}-{str(card)[0]}" for card in tops)
        columns = (" ".join(map(str, position[pile])) for pile in position.piles("tableau"))
        talon = f"Talon: {top_first('waste')}==> {top_first('stock')}<=="
        return f"Foundations: {home}\n{talon}\n" + "".join(f": {cards}\n" for cards in columns)

    @staticmethod
    def deck(position):
        """Of a game with a card to each place."""
        piles = position.piles("tableau foundation")
        cards = [*(card for pile in piles for card in position[pile]), *position["stock"][::-1]]
        words = [str(card.up).capitalize() for card in cards]
        return f"{' '.join(words[:28])}\n{' '.join(words[28:])}\n"

    @staticmethod
    def kpat(*positions, current=-1, options=""):
        """Of a game with one deck. Each state lists the cards that changed."""
        states, before = [], {}
        for position in positions:
            moves, marked = [], position is positions[current]
            for pile in position.game.layout.piles:
                name = {"stock": "talon", "waste": "pile"}.get(pile.name)
                name = name or f"{KPAT_PILES[pile.group]}{int(pile.name[1:]) - 1}"
                for index, card in enumerate(position[pile]):
                    if before.get(card.up) != (name, index, card):
                        turned = card.up not in before or before[card.up][2] != card
                        turn = f' turn="face-{"up" if card.face_up else "down"}"' * turned
                        moves.append(
                            f'<move pile="{name}" position="{index}">\n<card id="{int(card.up)}" '
                            f'suit="{KPAT_SUITS[card.suit]}" rank="{KPAT_RANKS[card.rank - 1]}"'
                            f"{turn}/>\n</move>\n"
                        )
                    before[card.up] = name, index, card
            mark = ' current="true"' * marked
            states.append(f"<state{mark}>\n{''.join(reversed(moves))}</state>\n")
        root = f'<kpat-game game-type="any" game-type-options="{options}" deal-number="1">'
        return f'<?xml version="1.0" encoding="UTF-8"?>\n{root}\n{"".join(states)}</kpat-game>\n'


@pytest.fixture(scope="session")
def printer():
    return Printer


HABITS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "old mac": lambda text: text.replace("\n", "\r"),
    "no final newline": str.rstrip,
    "blank last lines": lambda text: text + "\n\n",
    "indented": lambda text: "  " + text.replace("\n", " \n  "),
    "tabs": lambda text: text.replace(" ", "\t"),
    "wide": lambda text: text.replace(" ", "  "),
    "narrow": lambda text: re.sub(r"(?m)^ +|(?<= ) +", "", text),
    "hard spaces": lambda text: text.replace(" ", "\xa0"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n\n"),
    "title": lambda text: f"My deal as of May\n\n{text}",
    "title with a number": lambda text: f"Deal 24\n{text}",
    "title with a colon": lambda text: f"Tuesday: deal #24\n{text}",
    "underlined title": lambda text: f"Game 617\n====================\n{text}",
    "code fence": lambda text: f"```text\n{text}```\n",
    "lower case": str.lower,
    "upper case": str.upper,
}


@pytest.fixture(params=HABITS)
def habit(request):
    """A change that people and editors make to a file, and that every format must survive."""
    return HABITS[request.param]
