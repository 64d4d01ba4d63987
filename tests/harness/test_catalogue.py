"""Every installed game, through the same door as a stranger's."""

import pytest

from cardtable import list_games
from cardtable_harness import game_tests

test_game = game_tests(*list_games(), strict=True)


@pytest.fixture(autouse=True)
def home():
    """The harness saves nothing, so these many tests need no folder each."""
