"""Freecell Solver's default solution: no moves, only every position in turn."""

from collections.abc import Sequence
from functools import partial

from cardtable import Cards, Game, IllegalMove, Move, Position

from ..deals.reading import parse_position
from ..deals.splitting import fc_solve_states
from ..lines import Line, read_lines
from ..text import FormatError, error_context
from ..traits import contents_of, piles_of
from .format import SolutionFormat
from .sentences import move_sentences
from .standard import standard_words
from .steps import Meanings, Step, follow, shifts


def _recognises(game: Game, text: str) -> bool:
    has_moves = move_sentences(text) or standard_words(text)
    return not has_moves and len(fc_solve_states(read_lines(text))) > 1


def _read(position: Position, text: str) -> list[Move]:
    states = fc_solve_states(read_lines(text))
    if states and _unordered(_read_state(position.game, states[0])) != _unordered(position):
        raise FormatError("its first position is not the board that was given")
    steps = [
        Step("the next position", _first(state), partial(_meanings, state)) for state in states
    ]
    return follow(position, steps[1:])


def _first(state: Sequence[Line]) -> Line:
    return next(line for line in state if not line.is_blank)


def _read_state(game: Game, state: Sequence[Line]) -> Position:
    with error_context(f"the position that follows line {state[0].number - 1}"):
        return parse_position(game, "\n".join(line.raw for line in state))


def _unordered(position: Position) -> list[list[Cards]]:
    """The solver may print like piles in any order."""
    return [sorted(contents_of(position, role)) for role in ("tableau", "cell", "foundation")]


def _meanings(state: Sequence[Line], position: Position) -> Meanings:
    wanted = _read_state(position.game, state)
    goal, columns = _unordered(wanted), contents_of(wanted, "tableau")
    if _unordered(position) == goal:  # a card went from one cell to another
        return [[]]
    reached = {move: position.play(move) for move in position.legal_moves()}
    fitting = [move for move, after in reached.items() if _unordered(after) == goal]
    if not fitting:
        raise _refusal(position, wanted)
    return [[min(fitting, key=lambda move: contents_of(reached[move], "tableau") != columns)]]


def _refusal(position: Position, wanted: Position) -> IllegalMove:
    """The game's own reason, if the two positions show which move was made."""
    game, cells = position.game, contents_of(wanted, "cell")
    growth = {pile: len(wanted[pile]) - len(position[pile]) for pile in piles_of(game, "tableau")}
    growth |= {p: -1 for p in piles_of(game, "cell") if position[p] and position[p] not in cells}
    sources = [pile for pile, change in growth.items() if change < 0]
    targets = [pile for pile, change in growth.items() if change > 0]
    parked = sum(map(len, cells)) > sum(map(len, contents_of(position, "cell")))
    if len(sources) == 1 and len(targets) <= 1 and not parked:
        try:
            shifts(position, sources[0], next(iter(targets), None), -growth[sources[0]])
        except IllegalMove as error:
            return error
    return IllegalMove("no single legal move leads to it")


FORMAT = SolutionFormat(recognises=_recognises, read=_read)
