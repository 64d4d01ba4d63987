"""The playthrough: one recorded game that pins a deal, its moves and what else was legal."""

import re
import zlib
from contextlib import suppress
from itertools import zip_longest
from pathlib import Path

from attrs import frozen

from cardtable import LAST_DEAL, CardtableError, Game, IllegalMove, Table
from cardtable_formats import read_text

from .playouts import play_out
from .scenario_runner import result_of
from .scenarios import HarnessError
from .sidecars import PLAYTHROUGH, sidecar

HEADER = "cardtable playthrough 1"
MOVES = 72
MOVES_A_LINE = 8
DEALS_TRIED = 5


@frozen
class Playthrough:
    lines: tuple[str, ...]
    deal: int
    moves: tuple[str, ...]


def read_playthrough(path: Path) -> Playthrough:
    lines = _significant(read_text(path))
    if lines[:1] != (HEADER,):
        raise HarnessError(f"{path.name}: the first line must be {HEADER!r}")
    deal = re.search(r"^deal: ([1-9]\d{0,9})$", "\n".join(lines), re.MULTILINE)
    if not deal or int(deal[1]) > LAST_DEAL or not {"[moves]", "[end]"} <= set(lines):
        raise HarnessError(f"{path.name}: it needs the lines 'deal: N', '[moves]' and '[end]'")
    played = lines[lines.index("[moves]") + 1 : lines.index("[end]")]
    moves = [move.strip() for line in played for move in re.findall(r"([^/]+)/\d+", line)]
    return Playthrough(lines, int(deal[1]), tuple(moves))


def replay(recorded: Playthrough, table: Table) -> str | None:
    """Play the recorded moves at the table, and say how the game first differs, if it does."""
    refusal = None
    for number, move in enumerate(recorded.moves, 1):
        try:
            table.play(move)
        except IllegalMove as error:
            refusal = f"move {number}, {move}, is now refused: {error}"
            break
    now = _significant(playthrough_text(table, recorded.deal))
    for number, (old, new) in enumerate(zip_longest(recorded.lines, now, fillvalue="nothing")):
        if old != new:
            same_opening = number > now.index("[moves]")
            return refusal if refusal and same_opening else f"it had {old!r}, and now has {new!r}"
    return None


def playthrough_text(table: Table, deal: int) -> str:
    lines = [HEADER, f"deal: {deal}", "", "[opening]", str(table.opening), "", "[moves]"]
    before = table.opening
    for start in range(0, len(table.history), MOVES_A_LINE):
        words, checksum = [], 0
        for ply in table.history[start : start + MOVES_A_LINE]:
            legal = sorted(map(str, before.legal_moves()))
            words.append(f"{ply.move}/{len(legal)}")
            checksum = zlib.crc32(f"{' '.join(legal)}\n{ply.position}".encode(), checksum)
            before = ply.position
        lines.append(f"{' '.join(words)} ={checksum:08x}")
    lines += ["", "[end]", f"result: {result_of(table.position)}"]
    if table.score is not None:
        lines.append(f"score: {table.score}")
    return "\n".join([*lines, str(table.position), ""])


def record_playthrough(game: Game) -> Path:
    """Write the game's playthrough, keeping an old one's deal and its still legal moves."""
    path = sidecar(game, PLAYTHROUGH)
    if path is None:
        raise HarnessError(f"{game.name} has no module beside which to keep a playthrough")
    if game.house_rules or any(game.options[o.name] != o.default for o in game.offered_options):
        raise HarnessError("a playthrough is recorded with the default options and no house rule")
    try:
        old = read_playthrough(path)
    except CardtableError:
        tables = {deal: Table(game.deal(deal)) for deal in range(1, DEALS_TRIED + 1)}
    else:
        tables = {old.deal: Table(game.deal(old.deal))}
        with suppress(IllegalMove):
            for move in old.moves:
                tables[old.deal].play(move)
    for deal, table in tables.items():
        play_out(table, MOVES, seed=deal)
    deal = max(tables, key=lambda deal: _variety(tables[deal]))
    path.write_text(playthrough_text(tables[deal], deal), encoding="utf-8", newline="\n")
    return path


def _variety(table: Table) -> tuple[int, int]:
    rules = {event.rule for ply in table.history for event in ply.events}
    return len(rules), len(table.history)


def _significant(text: str) -> tuple[str, ...]:
    lines = (" ".join(line.partition("#")[0].split()) for line in text.splitlines())
    return tuple(filter(None, lines))
