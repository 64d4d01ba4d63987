"""Mistakes that authors make, each kept as a broken plugin, and the check that catches it."""

import re
import shlex
from pathlib import Path

import pytest

from cardtable import game_info
from cardtable_harness import check_game, examine

FOLDER = Path(__file__).parent / "mistakes"

MISTAKES = [
    ("unmarked_hook", "loads", "needs the decorator @hookimpl"),
    ("misspelt_hook", "loads", "did you mean 'cardtable_check_move'"),
    ("truthful_veto", "runs", "must return None to allow a move"),
    ("short_deal", "loads", "9 left over"),
    ("misspelt_rule", "loads", "did you mean 'build'"),
    ("dropped_waste", "loads", "unknown pile 'waste'"),
    ("ignored_option", "options-matter", "draw=1 and draw=3 play alike"),
    ("global_random", "repeatable", "after deal differs when played again"),
    ("global_random", "purity", "playing deal twice gives two different positions"),
    ("set_order", "repeatable", "after deal differs in a new process"),
    ("global_base", "repeatable", "the legal moves or their order differ"),
    ("global_count", "repeatable", "the legal moves or their order differ"),
    ("swapped_relation", "win", "t1-f should be playable, but is refused"),
    ("no_wrap", "win", "the ace of spades cannot go on the king of spades"),
    ("mixed_runs", "scenarios", "t1-t2x2 should be refused, but the rule 'build' allows it"),
    ("run_from_waste", "scenarios", "waste-t1x2 should be refused"),
    ("deal_onto_space", "scenarios", "deal should be refused"),
    ("restless_rules", "settles", "'send-home'.* never come to rest"),
    ("wrong_covering", "layout", "t2 .* is covered by t3, which lies apart"),
    ("no_lone_king", "win", "after t2\\+t3: t1-f should be playable"),
    ("never_lead_hearts", "turns", "South has no move, but the game is not over"),
    ("peeking_condition", "secrecy", "whether the rule 'build' allows .* changes"),
    ("peeking_refusal", "secrecy", "the refusal of QS changes"),
]


def test_every_broken_plugin_is_listed():
    assert {file.stem for file in FOLDER.glob("*.py")} == {name for name, _, _ in MISTAKES}


@pytest.mark.parametrize(("name", "check", "message"), MISTAKES)
def test_the_mistake_is_caught(name, check, message):
    failure = examine(FOLDER / f"{name}.py", only=check).failures[0]
    assert failure.check == check
    assert re.search(message, failure.message)


@pytest.mark.parametrize("file", sorted(FOLDER.glob("*.toml")), ids=lambda file: file.name)
def test_the_scenario_passes_without_the_mistake(file, twin):
    base = game_info(FOLDER / file.name.replace(".scenarios.toml", ".py")).extends
    report = examine(twin(base, file.read_bytes()), only=["scenarios", "win", "turns"])
    assert report.failures == ()


@pytest.mark.parametrize(
    ("name", "check"), [("mixed_runs", "scenarios"), ("truthful_veto", "runs")]
)
@pytest.mark.slow
def test_no_other_check_is_blamed(name, check):
    assert [failure.check for failure in check_game(FOLDER / f"{name}.py")] == [check]


@pytest.mark.parametrize(
    ("name", "check"),
    [("peeking_condition", "secrecy"), ("never_lead_hearts", "turns"), ("no_wrap", "win")],
)
def test_the_printed_command_shows_the_failure_again(name, check, cli):
    (failure,) = examine(FOLDER / f"{name}.py", only=check).failures
    again = cli(*shlex.split(failure.command)[1:])
    assert again.status == 1
    assert str(failure) in again.out
