"""Choosing the line of play that the next hints will follow."""

from collections import Counter

from cardtable import Position, Table

from ..clock import Clock
from ..kernel import endless_talon, ways_to_uncover
from .lookahead import promising_lines, small_gain
from .sampled_position import Line, SampledPosition
from .trials import Trials

MOST_IDEAS = 8
SOLVER_IDEAS = 3
SOLVER_NODES = 20_000


def choose_line(sampled: SampledPosition, clock: Clock) -> Line:
    """A line that wins, shows an unseen card or improves on every position so far, if any does."""
    if sampled.is_open:
        line = _winning_line(sampled, clock) or next(iter(promising_lines(sampled, clock)), ())
        return line or small_gain(sampled)
    if line := _safe_move(sampled):
        return line
    ideas = _uncovering_lines(sampled)
    if not ideas and (line := _look_through_stock(sampled)):
        return line
    ideas = ideas or promising_lines(sampled, clock) or [small_gain(sampled)]
    trials = Trials(sampled, clock)
    line = trials.best(ideas[:MOST_IDEAS])
    if line and (not trials.mostly_loses(line) or trials.mostly_loses(())):
        # A move may be needed first, such as one from the stock while its card is still in reach.
        spoilt = trials.spoilt_by(line, SOLVER_IDEAS)
        others = [each for each in _solver_lines(sampled, spoilt, clock) if each not in ideas]
        return trials.best([line, *others]) if others else line
    # Nothing in sight keeps a game that is not yet lost. The solver may see a deeper way.
    ideas = _solver_lines(sampled, [*map(trials.sample, range(SOLVER_IDEAS))], clock)
    return trials.best(ideas) if ideas else () if _throws_away(line, sampled) else line


def _throws_away(line: Line, sampled: SampledPosition) -> bool:
    """Whether a line that seems to lose does not even show the player a new card."""
    position = sampled.position
    for move in line:
        position = position.play(move)
    return bool(line) and not sampled.reveals(line[-1], position)


def _winning_line(sampled: SampledPosition, clock: Clock) -> Line:
    line = clock.solve(sampled.position, clock.left * 0.8).moves
    if line and sampled.peak != sampled.position:
        # Each position has a win of its own, and to change wins at every move could go round and
        # round. So keep to the win from the peak, if that is what the player has been following.
        position, earlier = sampled.peak, clock.solve(sampled.peak, clock.left).moves
        for played, move in enumerate(earlier):
            if position == sampled.position:
                return earlier[played:]
            position = position.play(move)
    return line


def _safe_move(sampled: SampledPosition) -> Line:
    plies = Table(sampled.position).autoplay(finish=False)
    return (plies[0].move,) if plies and plies[0].position not in sampled.visited else ()


def _uncovering_lines(sampled: SampledPosition) -> list[Line]:
    """Ways to turn up a card on the table, less those that only add moves to another way.

    Such moves can usually wait until the card has been seen.
    """
    start, piles = sampled.position, sampled.position.game.layout.piles
    stocks = {pile for pile, _ in sampled.unseen if piles[pile].role == "stock"}
    hiding = [pile for pile, _ in sampled.unseen if pile not in stocks]
    talon = endless_talon(start) if stocks else None
    kept: list[tuple[Counter[object], Line]] = []
    for way in ways_to_uncover(start, hiding, stocks.union(talon or ())):
        line = sampled.until_revealed(start, way)
        position, moved = start, Counter[object]()
        for move in line:
            if move.kind != "deal":
                moved[position[move.source][-move.size :][:1], position.pile(move.target).role] += 1
            position = position.play(move)
            if move.kind != "deal" and position in sampled.visited:
                break
        else:
            is_new = not any(fewer <= moved for fewer, _ in kept)
            if is_new and line and sampled.reveals(line[-1], position):
                kept.append((moved, line))
        if len(kept) == MOST_IDEAS:
            break
    return [line for _, line in kept]


def _look_through_stock(sampled: SampledPosition) -> Line:
    """A stock that can be turned for ever costs nothing to see, so see it before taking from it."""
    start = sampled.position
    talon = endless_talon(start)
    if not talon or all(pile != talon[0] for pile, _ in sampled.unseen):
        return ()
    return tuple(move for move in start.legal_moves() if move.kind == "deal")


def _solver_lines(sampled: SampledPosition, samples: list[Position], clock: Clock) -> list[Line]:
    """The ways in which the solver starts to win these samples."""
    wins = (
        (each, clock.solve(each, clock.left / 2, SOLVER_NODES).moves)
        for each in samples
        if clock.left
    )
    return [*dict.fromkeys(sampled.until_revealed(each, win) for each, win in wins if win)]
