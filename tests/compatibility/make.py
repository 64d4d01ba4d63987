"""Made the stored files in `1.0.0/`, when run with release 1.0.0 (commit 62bb7b8) installed.

They stand for what users have, so never make them again with a later release. It writes only
what is missing: to add a case, put a plugin in `1.0.0/plugins/` and run it under 1.0.0.
"""

import json
import os
import subprocess
import sys
import zlib
from pathlib import Path

from cardtable import load_game

OLD = Path(__file__).parent / "1.0.0"
PLUGINS = OLD / "plugins"
HOUSE_RULES = ("open_spaces", "deal_last")
SURVEYS = {
    "built-in": "golf",
    "options": "klondike -o draw=1,3 --compare-rule no-taking-back",
    "variant": "my_game.py",
    "variant-of-a-file": "downhill.py",
    "house-rule": "klondike --house-rule open_spaces.py",
    "rules-file": "small.json",
}
SURVEY_FLAGS = "--deals 3 --timeout 0.2 --jobs 1 --json"
SAVED_GAMES = {
    "klondike": "klondike -o draw=3 --house-rule no-taking-back",
    "monte-carlo": "monte-carlo",
    "gaps": "gaps -o redeals=2",
    "hearts": "hearts",
    "whist": "whist",
    "variant": "my_game.py",
    "own-rule": "quarry.py",
    "own-tricks": "duel.py",
    "hearts-variant": "hearts_pass_two.py",
    "house-rule": "klondike --house-rule open_spaces.py",
    "rules-file": "small.json",
}


def plugin_game(name):
    file = PLUGINS / f"{name}.py"
    return load_game("klondike", [file]) if name in HOUSE_RULES else load_game(file)


def transcript(game, variables):
    """Fixed play: each move with checksums of the moves offered and of the position after it."""

    def checksum(value):
        return f"{zlib.crc32(repr(value).encode()):08x}"

    for deal in (1, 2) if game.seats > 1 else (1, 2, 3, 4):
        position = game.deal(deal)
        for step in range(140 if game.seats > 1 else 40):
            if not (moves := sorted(position.legal_moves(), key=str)):
                break
            move = moves[step * 7919 % len(moves)]
            offered = [(m.text, m.kind, m.rule, m.source, m.target, m.size) for m in moves]
            before, position = position, position.play(move)
            cards = [" ".join(map(str, pile)) for pile in position.contents]
            state = cards, [position.var(name) for name in variables]
            checksums = f"{checksum(offered)} {checksum(state)}"
            yield f"{deal}: seat {before.turn} {move} of {len(moves)} {checksums}"
        yield f"{deal}: won {position.is_won}, winners {list(position.winners)}"


def _run(words, typed=""):
    command = [sys.executable, "-m", "cardtable_cli", *words.split()]
    home = {"CARDTABLE_HOME": str(OLD / "home")}
    done = subprocess.run(
        command, input=typed, capture_output=True, text=True, cwd=PLUGINS, env=os.environ | home
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def _pin_play(name, file):
    from cardtable_harness import check_game

    game = plugin_game(name)
    variables = [variable.name for variable in game.layout.variables]
    position = game.deal(1)
    for _ in range(5):
        position = position.play(moves[-1]) if (moves := position.legal_moves()) else position
    pinned = {
        "failed_checks": sorted({finding.check for finding in check_game(game)}),
        "position": str(position),
        "variables": variables,
        "play": list(transcript(game, variables)),
    }
    file.write_text(json.dumps(pinned, indent=0) + "\n")


def _save_game(words, record):
    """Play a few legal moves through the command."""
    from cardtable_cli.arguments import open_game
    from cardtable_store import read_record

    name, *flags = words.split()
    rules = [flags[n + 1] for n, flag in enumerate(flags) if flag == "--house-rule"]
    game, start = open_game(name, dict(f.split("=") for f in flags if "=" in f), rules), "--deal 7"
    position = game.deal(7)
    for step in range(6):
        if not (moves := position.legal_moves()):
            break
        _run(f"play {words} {start} --save {record}", f"{moves[step % len(moves)]}\n")
        position, start = read_record(record, game).table().position, "--resume"
    replayed = _run(f"replay {record} --json {replay_flags(words)}")
    record.with_suffix(".json").write_text(replayed.replace(f"{PLUGINS}/", ""))


def replay_flags(words):
    """A record runs no file that is not named to it."""
    name, *flags = words.split()
    files = [f"--house-rule {flag}" for flag in flags if flag.endswith(".py")]
    return " ".join([f"--game {name}"] * name.endswith(".py") + files)


if __name__ == "__main__":
    os.chdir(PLUGINS)
    for folder in ("play", "records", "surveys", "home"):
        (OLD / folder).mkdir(exist_ok=True)
    for plugin in sorted(PLUGINS.glob("*.py")):
        if not (pinned := OLD / "play" / f"{plugin.stem}.json").exists():
            _pin_play(plugin.stem, pinned)
    for case, words in SURVEYS.items():
        if not (rows := OLD / "surveys" / f"{case}.csv").exists():
            _run(f"survey {words} {SURVEY_FLAGS} --out {rows}")
            _run(f"survey {words} {SURVEY_FLAGS}")
    for case, words in SAVED_GAMES.items():
        if not (record := OLD / "records" / f"{case}.txt").exists():
            _save_game(words, record)
    if not (statistics := OLD / "statistics.json").exists():
        win = json.loads(_run("solve golf --deal 1 --json"))["moves"]
        _run("play golf --deal 1 --no-auto", "\n".join([win[0], "undo", "hint", *win, ""]))
        statistics.write_text(_run("stats --json"))
