"""Freecell Solver's default solution: no moves, only every position in turn."""

from collections import Counter
from collections.abc import Sequence
from functools import partial, reduce
from itertools import zip_longest

from cardtable import Cards, Game, IllegalMove, Move, Pile, Position

from ..cards import as_card
from ..deals.fc_solve_printout import find_printout
from ..deals.reading import parse_position
from ..deals.splitting import fc_solve_states
from ..lines import Line, join_lines, read_lines
from ..text import FormatError
from ..traits import Role, contents_of, piles_of
from .format import SolutionFormat
from .sentences import move_sentences
from .standard import standard_words
from .steps import Meanings, Step, follow, shifts


def _recognises(game: Game, text: str) -> bool:
    has_moves = move_sentences(text) or standard_words(text)
    return not has_moves and len(fc_solve_states(read_lines(text))) > 1


def _read(position: Position, text: str) -> list[Move]:
    states = fc_solve_states(read_lines(text))
    if states and not _shows(states[0], position):
        raise FormatError("its first position is not the board that was given")
    steps = [
        Step("the next position", _first(state), partial(_meanings, state)) for state in states
    ]
    return follow(position, steps[1:])


def _first(state: Sequence[Line]) -> Line:
    return next(line for line in state if not line.is_blank)


def _read_state(game: Game, state: Sequence[Line]) -> Position:
    try:
        return parse_position(game, "\n".join(line.raw for line in state))
    except FormatError:
        return parse_position(game, join_lines(state))  # slower, but names the file's own line


def _unordered(position: Position) -> list[list[Cards]]:
    """The solver may print like piles in any order."""
    roles: tuple[Role, ...] = ("tableau", "cell", "foundation")
    return [sorted(contents_of(position, role)) for role in roles]


def _shows(state: Sequence[Line], position: Position) -> bool:
    """Whether the state is the position. Without its spacing, only the cards of each row count."""
    printout = find_printout(state)
    if printout is None or printout.is_aligned:
        return _unordered(_read_state(position.game, state)) == _unordered(position)
    rows = [list(filter(None, row)) for row in zip_longest(*contents_of(position, "tableau"))]
    cells = Counter(card for cards in contents_of(position, "cell") for card in cards)
    same_cells = Counter(map(as_card, printout.cells)) == cells
    return same_cells and [list(map(as_card, row.words)) for row in printout.rows] == rows


def _meanings(state: Sequence[Line], position: Position) -> Meanings:
    if (printout := find_printout(state)) and not printout.is_aligned:
        legal = position.legal_moves()
        return _any_of([move for move in legal if _shows(state, position.play(move))])
    wanted = _read_state(position.game, state)
    goal = _unordered(wanted)
    if _unordered(position) == goal:  # a card went from one cell to another
        return [[]]
    for source, target, size in _changes(position, wanted):
        for moves in shifts(position, source, target, size):
            if _unordered(reduce(Position.play, moves, position)) == goal:
                return [moves]
    # Sorted piles (`-c`) hide which changed, so every move is tried.
    return _any_of([m for m in position.legal_moves() if _unordered(position.play(m)) == goal][:1])


def _any_of(moves: list[Move]) -> Meanings:
    if not moves:
        raise IllegalMove("no legal move leads to it")
    return [[move] for move in moves]


def _changes(position: Position, wanted: Position) -> list[tuple[Pile, Pile | None, int]]:
    """The move that the two positions show, if they differ as by one. No target is home."""
    game, cells = position.game, contents_of(wanted, "cell")
    columns, ours = piles_of(game, "tableau"), piles_of(game, "cell")
    if any(a != b for pile in columns for a, b in zip(position[pile], wanted[pile], strict=False)):
        return []
    growth = {pile: len(wanted[pile]) - len(position[pile]) for pile in columns}
    growth |= {pile: -1 for pile in ours if position[pile] and position[pile] not in cells}
    sources = [pile for pile, change in growth.items() if change < 0]
    targets = [pile for pile, change in growth.items() if change > 0]
    if sum(map(len, cells)) > sum(len(position[pile]) for pile in ours):
        targets += [pile for pile in ours if not position[pile]][:1]
    if len(sources) != 1 or len(targets) > 1:
        return []
    return [(sources[0], next(iter(targets), None), -growth[sources[0]])]


FORMAT = SolutionFormat(recognises=_recognises, read=_read)
