"""Choosing the line of play that the next hints will follow."""

from attrs import define

from cardtable import IllegalMove, Position, Table

from ..clock import Clock
from .lookahead import promising_lines, small_gain
from .outlook import Line, Outlook

SAMPLES = 10
SAMPLE_NODES = 10_000
"""A limit in positions, so that a hint is the same on any machine that keeps within the time."""
MOST_IDEAS = 5
SOLVER_IDEAS = 2
_REGRET = {"winnable": 0, "unknown": 1, "unwinnable": 2}


def choose_line(outlook: Outlook, clock: Clock) -> Line:
    """A line that wins, shows an unseen card or improves on every position so far, if any does."""
    if outlook.is_open:
        line = _winning_line(outlook, clock) or next(iter(promising_lines(outlook, clock)), ())
    else:
        line = _safe_move(outlook) or _Trials(outlook, clock).best_line()
    return line or small_gain(outlook)


def _winning_line(outlook: Outlook, clock: Clock) -> Line:
    line = clock.solve(outlook.position, clock.left * 0.8).moves
    if line and outlook.peak != outlook.position:
        # Each position has a win of its own, and to change wins at every move could go round and
        # round. So keep to the win from the peak, if that is what the player has been following.
        position, earlier = outlook.peak, clock.solve(outlook.peak, clock.left).moves
        for played, move in enumerate(earlier):
            if position == outlook.position:
                return earlier[played:]
            position = position.play(move)
    return line


def _safe_move(outlook: Outlook) -> Line:
    plies = Table(outlook.position).autoplay(finish=False)
    return (plies[0].move,) if plies and plies[0].position not in outlook.visited else ()


@define
class _Idea:
    line: Line
    tried: int = 0
    regret: int = 0


class _Trials:
    """Tries lines on sampled deals, to find the one that leaves the most of them winnable."""

    def __init__(self, outlook: Outlook, clock: Clock) -> None:
        self._outlook, self._clock = outlook, clock
        self._ideas = [_Idea(line) for line in promising_lines(outlook, clock)[:MOST_IDEAS]]
        self._samples = [outlook.view.sample(seed) for seed in range(SAMPLES)]
        self._seconds = clock.left / SAMPLES

    def best_line(self) -> Line:
        if len(self._ideas) == 1:
            return self._ideas[0].line
        self._race()
        if all(idea.regret for idea in self._ideas):
            self._ask_solver()
            self._race()
        best = max(self._ideas, key=lambda idea: 2 * idea.tried - idea.regret, default=None)
        return best.line if best else ()

    def _race(self) -> None:
        """Only the leader is tried on its next sample, so a sound first idea is the only cost."""
        while self._ideas and self._clock.left:
            leader = min(self._ideas, key=lambda idea: idea.regret)
            if leader.tried == SAMPLES:
                return
            leader.regret += self._regret(leader.line, self._samples[leader.tried])
            leader.tried += 1

    def _regret(self, line: Line, sample: Position) -> int:
        try:
            for move in line:
                sample = sample.play(move)
        except IllegalMove:  # a rule that reads the unseen cards
            return _REGRET["unwinnable"]
        return _REGRET[self._clock.verdict(sample, self._seconds, SAMPLE_NODES)]

    def _ask_solver(self) -> None:
        """Add the way that the solver starts to win, which may be too deep for the lookahead."""
        for sample in self._samples[:SOLVER_IDEAS]:
            if self._clock.left and (
                win := self._clock.solve(sample, self._seconds, SAMPLE_NODES).moves
            ):
                line = self._outlook.until_revealed(sample, win)
                if all(line != idea.line for idea in self._ideas):
                    self._ideas.append(_Idea(line))
