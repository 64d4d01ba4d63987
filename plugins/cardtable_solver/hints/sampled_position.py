"""What a hint may know: a stand-in for the true position, and the way that it was reached."""

from collections.abc import Iterable, Iterator

from cardtable import HIDDEN, Draw, Event, Game, Move, Position, Recycle, View

from .evaluation import Evaluation

Line = tuple[Move, ...]


class SampledPosition:
    """Built from a view alone, so nothing that follows from it can depend on a hidden card."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.position = view.sample(0)
        """The table with a guess in each unseen place. The guess holds until a card is seen."""
        self.unseen = tuple(
            (pile.index, max(n for n, card in enumerate(cards) if card is HIDDEN))
            for pile, cards in zip(view.game.layout.piles, view.known, strict=True)
            if HIDDEN in cards and not pile.aside
        )
        """The topmost unseen card of each pile that has one, as the pile's index and a height."""
        self._shuffles = view.game.layout.has("seed")
        self.is_open = not self.unseen and not self._shuffles
        self.evaluate = Evaluation(self.position)
        self.trail = [self.position, *_retrace(self.position, view.events)][::-1]
        """The positions since the last move that could never be taken back, oldest first."""
        self.visited = set(self.trail)
        self.peak = max(self.trail, key=self.evaluate)
        """The first of those that stands highest. Progress is to stand higher."""

    def reveals(self, move: Move, after: Position) -> bool:
        """Whether a line of play has, with this move, come to a card that is only guessed."""
        if self._shuffles and move.kind == "deal" and not _only_turns(after.game, move.rule):
            return True
        contents = after.contents
        return any(len(contents[pile]) <= n or contents[pile][n].face_up for pile, n in self.unseen)

    def until_revealed(self, sample: Position, line: Iterable[Move | str]) -> Line:
        """As much of a line as can be played without knowing the unseen cards."""
        moves = []
        for step in line:
            moves.append(sample.find_move(step))
            sample = sample.play(moves[-1])
            if self.reveals(moves[-1], sample):
                break
        return tuple(moves)


def _retrace(position: Position, events: tuple[Event, ...]) -> Iterator[Position]:
    """The earlier positions, latest first, found by running the events backwards."""
    game, contents = position.game, list(position.contents)
    for event in reversed(events):
        if event.kind == "say":
            continue
        if event.kind != "move" or not _may_recur(game, event.rule):
            return
        source, target = position.pile(event.source), position.pile(event.target)
        kept = len(contents[target.index]) - len(event.cards)
        cards = [c.down if source.facing == "down" else c.up for c in contents[target.index][kept:]]
        contents[target.index] = contents[target.index][:kept]
        held = contents[source.index]
        contents[source.index] = (*held[: event.start], *cards, *held[event.start :])
        yield Position(game, contents, position.values)


def _only_turns(game: Game, name: str) -> bool:
    """Whether a rule's deal merely turns cards over, and so cannot shuffle."""
    rule = game.rules[name]
    return isinstance(rule, Draw | Recycle) and not rule.then


def _may_recur(game: Game, name: str) -> bool:
    """Whether play might come back to a position from before a move of this rule."""
    rule = game.rules.get(name)
    if isinstance(rule, Draw):
        return any(isinstance(other, Recycle) for other in game.rules.values())
    return rule is not None and not rule.auto
