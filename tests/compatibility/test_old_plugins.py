"""Plugins written for release 1.0.0 load, play and pass the harness as they did then."""

import json
import os
import subprocess
import sys
import tomllib

import pytest

from cardtable import Table, rules_page
from cardtable_bots import hint
from cardtable_harness import check_game


@pytest.fixture
def pinned(make, plugin):
    return json.loads((make.OLD / "play" / f"{plugin}.json").read_text())


def test_it_plays_as_it_did(make, plugin, pinned):
    game = make.plugin_game(plugin)
    assert list(make.transcript(game, pinned["variables"])) == pinned["play"]


def test_its_old_position_is_read_and_shown(make, plugin, pinned, cli, tmp_path):
    game = make.plugin_game(plugin)
    position = game.parse_position(pinned["position"])
    assert set(pinned["position"].splitlines()) <= set(str(position).splitlines())
    assert rules_page(game)
    (start := tmp_path / "position.txt").write_text(pinned["position"])
    flags = [f"--house-rule={rule}" for rule in game.house_rules]
    flags += ["--bots=random"] * (game.seats > 1)
    run = cli("play", game.source, *flags, "--from", start, input="moves\n")
    assert (run.status, run.err) == (0, "")


@pytest.mark.slow
def test_it_fails_no_new_check_and_gets_hints(make, plugin, pinned):
    game = make.plugin_game(plugin)
    assert [str(f) for f in check_game(game) if f.check not in pinned["failed_checks"]] == []
    opening = game.deal(1)
    assert set(hint(Table(opening).view(opening.turn)).moves) <= set(opening.legal_moves())


def test_the_sample_package_passes_its_own_tests_and_keeps_its_name(make, tmp_path):
    sample = make.OLD / "sample"
    project = tomllib.loads((sample / "pyproject.toml").read_text())["project"]
    (installed := tmp_path / "cardtable_osmosis-0.1.0.dist-info").mkdir()
    (installed / "METADATA").write_text(f"Name: {project['name']}\nVersion: 0.1.0\n")
    games = project["entry-points"]["cardtable.games"]
    entries = "".join(f"{name} = {module}\n" for name, module in games.items())
    (installed / "entry_points.txt").write_text(f"[cardtable.games]\n{entries}")
    script = (
        "import cardtable, pytest, sys; print(cardtable.load_game('osmosis').info.file); "
        "sys.exit(pytest.main(['-q', '-p', 'no:cacheprovider', '--cardtable-strict']))"
    )
    env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (tmp_path, sample)))}
    done = subprocess.run(
        [sys.executable, "-B", "-c", script], cwd=sample, env=env, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert done.stdout.startswith(str(sample / "cardtable_osmosis" / "osmosis.py"))
