"""Whatever a plugin does, and wherever it is called from, each command says so in one message."""

import json
from itertools import product

import pytest

HEAD = """import pathlib, sys, time
from attrs import frozen
from cardtable import *
def fault(*_):
    pathlib.Path("reached").touch(); {fault}
    return True
def declare(*declarations):
    return hookimpl(lambda: list(declarations))
@frozen
class Own(Rule):
    part: str
    def moves(self, board):
        if self.part == "moves": fault()
        return [Move.deal(self.name)] if board["stock"] else []
    def apply(self, draft, move):
        if self.part == "apply": fault()
        draft.move("stock", "waste", face_up=True)
    def describe(self, layout):
        if self.part == "describe": fault()
        return "A card is turned."
"""
FAULTS = {
    "raises": "1 / 0",
    "exits": "sys.exit(0)",
    "loops": "any(False for _ in iter(int, 1))",
    "sleeps": "time.sleep(3600)",
    "prints": "print('noise')",
}
SITES = {
    "import": "fault()\ncardtable_rules = declare()",
    "load-hook": "cardtable_rules = hookimpl(lambda: fault() and [])",
    "veto": "cardtable_check_move = hookimpl(lambda move: fault() and None)",
    "relation": "cardtable_rules = declare(Amend('build', onto=Relation('odd', fault) & DOWN))",
    "kind": "cardtable_rules = declare(Amend('build', empty=Kind('odd', fault) & KING))",
    "condition": "cardtable_rules = declare(Require('draw', Need('why', lambda board: fault())))",
    "goal": "cardtable_rules = declare(Require('goal', Need('why', lambda b: fault())))",
    "setup": "cardtable_rules = declare(Setup('odd', fault))",
    "step": "cardtable_rules = declare(Step('odd', lambda board: not fault(), print))",
    "implied": "cardtable_layout = declare(Var('odd', False, implied=fault))",
    "shown-as": "cardtable_layout = declare(Var('odd', 0, shown_as=lambda n: str(fault())))",
    "moves": "cardtable_rules = declare(Own('draw', 'moves'))",
    "apply": "cardtable_rules = declare(Own('draw', 'apply'))",
    "describe": "cardtable_rules = declare(Own('draw', 'describe'))",
}
COMMANDS = {
    "solve": "solve klondike --deal 1 --timeout 0.2 --json",
    "survey": "survey klondike --deals 1 --timeout 0.2 --json",
    "hint": "hint klondike --deal 1 --json",
    "deal": "deal klondike --deal 1 --json",
    "replay": "replay moves.txt --game klondike --deal 1 --json",
    "check": "check klondike --deal 1 --moves deal --json",
    "rules": "rules klondike",
    "play": "play klondike --deal 1",
}
QUICK = {
    ("solve", "relation", "raises"),
    ("solve", "veto", "loops"),
    ("survey", "veto", "exits"),
    ("hint", "condition", "prints"),
    ("play", "apply", "sleeps"),
    ("rules", "describe", "exits"),
}


@pytest.mark.parametrize(
    ("command", "site", "fault"),
    [
        pytest.param(
            *case, marks=[] if case in QUICK else [pytest.mark.slow, pytest.mark.exhaustive]
        )
        for case in product(COMMANDS, SITES, FAULTS)
        if case[2] != "sleeps" or case[0] == "play"
    ],
)
def test_a_fault_is_named(cli, tmp_path, monkeypatch, command, site, fault):
    monkeypatch.chdir(tmp_path)
    if fault in ("loops", "sleeps"):
        monkeypatch.setenv("CARDTABLE_PLUGIN_SECONDS", "0.5")
    (tmp_path / "my_rule.py").write_text(HEAD.format(fault=FAULTS[fault]) + SITES[site])
    (tmp_path / "moves.txt").write_text("deal deal")
    words = COMMANDS[command].split()
    run = cli(*words, "--house-rule", "my_rule.py", input="deal\nhint\n")
    if fault == "prints" or not (tmp_path / "reached").exists():
        assert run.status == 0 or command == "check", run.err
        assert "noise" not in run.out
        assert "--json" not in words or json.loads(run.out)
    else:
        said = run.out if command == "check" else run.err
        assert run.status == 1
        assert "my_rule.py, line 5" in said, said
        assert "my-rule" in said or (command, site, fault) not in QUICK, said
        assert command == "check" or said.count("my_rule.py, line") == 1
