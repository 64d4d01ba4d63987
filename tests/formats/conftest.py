import json
import random

import pytest

from cardtable_formats import parse_rules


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
