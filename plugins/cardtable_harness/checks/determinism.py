"""Checks that a deal and its moves give the same game, here and in another process."""

import os
import pickle
import random
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from cardtable import Game, LoadError, game_info, list_games, load_plugin

from .. import fresh_process as child
from ..game_under_test import GameUnderTest
from ..walks import Walk, opening_at
from .base import Fault, Inapplicable

CHILD_SECONDS = 300


def deal(tested: GameUnderTest) -> Iterator[Fault]:
    for game in tested.games:
        first, second = game.deal(1), game.deal(2)
        if first.is_won or second.is_won:
            yield Fault(f"deal {1 if first.is_won else 2} is won before a move is made", game)
            return
        if first.contents == second.contents == game.deal(3).contents:
            yield Fault("deals 1, 2 and 3 are the same", game)
            return


def fresh_process(tested: GameUnderTest) -> Iterator[Fault]:
    answer = _ask_child(tested)
    if "error" in answer:
        yield Fault(f"the game fails in a new process: {answer['error']}")
        return
    related = _related_folders(tested.game)
    files = map(Path, answer["imported"])
    unrelated = {file for file in files if file.resolve().parent not in related}
    if unrelated:  # other packages' games are imported to learn their aliases
        unrelated -= set(_strangers_modules())
    strangers = sorted(file.name for file in unrelated)
    if strangers and not tested.game.house_rules:
        yield Fault(f"loading it imports unrelated games: {', '.join(strangers)}", weight="lack")


def repeatable(tested: GameUnderTest) -> Iterator[Fault]:
    walks, state = _whole_walks(tested), random.getstate()
    try:
        random.seed(len(walks))
        again = [_replayed(walk, number) for number, walk in enumerate(walks, 1)]
    finally:
        random.setstate(state)
    advice = "shuffle with draft.shuffled, not random, and keep all that changes in a Var"
    if fault := _first_change(walks, again, f"when played again; {advice}"):
        yield fault
        return
    try:
        elsewhere = _ask_child(tested).get("replays", ())
    except Inapplicable:
        return
    advice = "do not rely on the order of a set, and keep all that changes in a Var"
    if fault := _first_change(walks, elsewhere, f"in a new process; {advice}"):
        yield fault


def _replayed(walk: Walk, other_deal: int) -> list[object]:
    opening = opening_at(walk.start, walk.game)
    walk.game.deal(other_deal)  # this exposes any state that a deal leaves in a global
    return child.seen_along(opening, walk.visits[-1].moves)


def _whole_walks(tested: GameUnderTest) -> list[Walk]:
    return [walk for walk in tested.walks if walk.visits and not walk.error]


def _first_change(walks: list[Walk], replays: Any, when: str) -> Fault | None:
    faults = []
    for walk, replay in zip(walks, replays, strict=False):
        for visit, (contents, values, legal) in zip(walk.visits, replay, strict=False):
            position = visit.position
            if (contents, values) != (position.contents, position.values):
                what = f"the position after {visit.moves[-1]}" if visit.moves else "the deal"
                faults.append(Fault(f"{what} differs {when}", visit=visit))
                break
            if legal != list(map(str, position.legal_moves())):
                faults.append(Fault(f"the legal moves or their order differ {when}", visit=visit))
                break
    return min(faults, key=lambda fault: len(fault.visit.moves) if fault.visit else 0, default=None)


def _strangers_modules() -> Iterator[Path | None]:
    for name in set(list_games()):
        try:
            load_plugin("cardtable.games", f"cardtable:{name.rpartition(':')[2]}")
        except LoadError:
            with suppress(LoadError):
                yield game_info(name).file


def _related_folders(game: Game) -> set[Path]:
    line = [game.info]
    while line[-1].extends and line[-1].extends.rpartition(":")[2] in list_games():
        line.append(game_info(line[-1].extends))
    return {info.file.resolve().parent for info in line if info.file}


@lru_cache(maxsize=1)
def _ask_child(tested: GameUnderTest) -> dict[str, Any]:
    """One child process serves both checks. Like a survey's worker, it gets pickled openings."""
    named = isinstance(tested.game.source, str)
    lines = [
        (walk.start if isinstance(walk.start, int) else None, visit.opening, visit.moves)
        for walk in _whole_walks(tested)
        for visit in walk.visits[-1:]
    ]
    try:
        request = pickle.dumps((sys.path, pickle.dumps(tested.game), pickle.dumps(lines)))
    except (pickle.PicklingError, TypeError, AttributeError):
        raise Inapplicable("the game is an object that only this process has") from None
    seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    done = subprocess.run(
        [sys.executable, "-P", child.__file__],
        input=request,
        capture_output=True,
        env=os.environ | {"PYTHONHASHSEED": seed},
        timeout=CHILD_SECONDS,
    )
    last_words = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
    answer: dict[str, Any] = pickle.loads(done.stdout) if done.stdout else {"error": last_words}
    if "error" in answer and not named:
        raise Inapplicable("the game is an object that only this process has")
    return answer
