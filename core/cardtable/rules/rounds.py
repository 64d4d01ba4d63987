"""The course of a hand: passing cards, scoring, and dealing the next one."""

from collections.abc import Callable, Iterable, Sequence

from attrs import frozen

from ..errors import LoadError, RuleError
from ..model.board import Board
from ..model.draft import Draft
from ..model.fields import check_called, validated
from ..model.layout import Layout
from ..model.moves import Move
from ..model.variables import ROUND, SEED, Fact, Var
from ..words import counted, summary_of
from .conditions import Need, Test, stated, tests_in
from .effects import Action, Effect, as_action, as_actions, only_if
from .scorers import Scorer, Scores
from .state_conditions import all_empty
from .steps import Step

_HANDS_PLAYED = Var("hands_played", implied=lambda board: board.var("round") - 1, displayed=False)


@frozen(field_transformer=validated)
class Exchange(Effect):
    """Each seat's `source` pile goes to the `to` pile of the seat so many places to its left."""

    offsets: tuple[int, ...]
    """One for each round, and then round again."""
    source: str
    to: str

    def offset(self, board: Board) -> int:
        number = board.var("round") if len(self.offsets) > 1 else 1
        return self.offsets[(int(number) - 1) % len(self.offsets)] % board.game.seats

    def recipient(self, board: Board, seat: int) -> int:
        return (seat + self.offset(board)) % board.game.seats

    def __call__(self, draft: Draft) -> None:
        for seat, pile in enumerate(draft.piles(self.source)):
            draft.move(pile, draft.own(self.to, self.recipient(draft, seat)), len(draft[pile]))

    def variables(self) -> Iterable[Var]:
        return [ROUND] if len(self.offsets) > 1 else []

    def check(self, layout: Layout) -> None:
        piles = layout.select(f"{self.source} {self.to}")
        if not self.offsets or any(pile.owner is None for pile in piles):
            raise LoadError("an exchange needs an offset, and piles that have owned=True")

    def describe(self, layout: Layout) -> str:
        seats = layout.seats.count
        names = {seats / 2: "across", seats - 1: "to the right", 1: "to the left", 0: "not at all"}
        ways = [names.get(n % seats, f"{n % seats} places to the left") for n in self.offsets]
        cycle = ", hand by hand" * (len(ways) > 1)
        return f"The chosen cards are passed {', then '.join(ways)}{cycle}."


@frozen
class PilesAreFull(Test):
    """Each of the piles holds as many cards as its limit."""

    piles: str

    def __call__(self, board: Board, move: Move | None = None) -> bool:
        for pile in board.game.layout.select(self.piles):
            if len(board.contents[pile.index]) < (pile.limit or 1):
                return False
        return True

    def words(self, must: str) -> str:
        return f"each player's choice {must} be complete"


def exchange(
    *offsets: int, source: str = "pass", to: str = "hand", then: Action | Iterable[Action] = ()
) -> Step:
    """When every seat has filled its `source` pile, the cards go so many seats to the left.

    With several offsets, each round takes the next. `then` happens, and the first seat acts.
    """
    actions: tuple[Action, ...] = (Exchange(offsets, source, to), *as_actions(then), _first_to_act)
    return Step("exchange", stated(PilesAreFull(source)), as_action(actions))


def _first_to_act(draft: Draft) -> None:
    draft.set("turn", draft.game.layout.variable("turn").default(draft))


@frozen(field_transformer=validated)
class ScoreHand(Effect):
    """Adds what the `scorer` gives to the scores, as a row of the score sheet."""

    scorer: Callable[[Board], Scores]

    def points(self, board: Board) -> tuple[int, ...]:
        """What each seat would score if the hand ended here."""
        return tuple(points for points, _ in self._by_seat(board))

    def __call__(self, draft: Draft) -> None:
        scores, seats = self._by_seat(draft), draft.game.layout.seats
        for side in seats.sides:
            points, note = scores[side[0]]
            if note:
                draft.say(f"{seats.side_name(side)}: {note}: {points}.")
        draft.add_scores(points for points, _ in scores)
        draft.end_hand([note for _, note in scores])

    def check(self, layout: Layout) -> None:
        if layout.seats.count == 1:
            raise LoadError("only a game of several seats scores hands; a patience uses Points")
        if isinstance(self.scorer, Scorer):
            self.scorer.check(layout)

    def describe(self, layout: Layout) -> str:
        scorer = self.scorer
        return scorer.describe(layout) if isinstance(scorer, Scorer) else summary_of(scorer)

    def facts(self, board: Board) -> Iterable[Fact]:
        return self.scorer.facts(board) if isinstance(self.scorer, Scorer) else ()

    def _by_seat(self, board: Board) -> Sequence[tuple[int, str]]:
        given = self.scorer(board)
        entries = list(given) if isinstance(given, Iterable) else [None]
        scores = [(each, "") if isinstance(each, int) else each for each in entries]
        if not all(isinstance(each, Sequence) and len(each) == 2 for each in scores):
            raise RuleError("a scorer must give each side a whole number, or one and some words")
        return board.game.layout.seats._for_each_seat(scores)


def score(scorer: Callable[[Board], Scores]) -> ScoreHand:
    """The effect of scoring a hand, for the `then` of a `Goal` or a rule."""
    check_called(scorer)
    return ScoreHand(scorer)


@frozen(field_transformer=validated)
class NextHand(Effect):
    """The next round is dealt, its variables are reset, and its first seat is to act."""

    first_salt: int = 1

    def __call__(self, draft: Draft) -> None:
        draft.set("round", number := draft.var("round") + 1)
        draft.deal_again(salt=self.first_salt + number - 2)
        for variable in draft.game.layout.variables:
            if variable.per_hand:
                draft.set(variable.name, variable.default(draft))
        _first_to_act(draft)

    def variables(self) -> Iterable[Var]:
        return ROUND, SEED

    def check(self, layout: Layout) -> None:
        if layout.seats.count == 1:
            raise LoadError("only a game of several seats has hands; a patience uses gather")

    def describe(self, layout: Layout) -> str:
        return "The cards are dealt again."


def deal_next_hand(*, first_salt: int = 1) -> NextHand:
    """Shuffle and deal the next round, and reset each `per_hand` variable.

    The second round is shuffled with the salt `first_salt`, and each later one with one more.
    """
    return NextHand(first_salt)


@frozen(field_transformer=validated)
class HandsPlayed(Test):
    """So many hands have been scored."""

    number: int

    def __call__(self, board: Board, move: Move | None = None) -> bool:
        return bool(board.var(_HANDS_PLAYED.name) >= self.number)

    def check(self, layout: Layout) -> None:
        if self.number < 1:
            raise LoadError(f"hands_played takes a number from 1, not {self.number}")
        if not layout.has(_HANDS_PLAYED.name):
            raise LoadError("hands_played must also be in the until= of a score_hand")

    def words(self, must: str) -> str:
        return f"{counted(self.number, 'hand')} {must} have been played"


def hands_played(number: int) -> Need:
    """So many hands have been scored. It ends a game that has a fixed number of hands."""
    return stated(HandsPlayed(number))


@frozen
class CountHand(Effect):
    """Keeps the count that `hands_played` reads."""

    def __call__(self, draft: Draft) -> None:
        draft.set(_HANDS_PLAYED.name, draft.var(_HANDS_PLAYED.name) + 1)

    def variables(self) -> Iterable[Var]:
        return ROUND, _HANDS_PLAYED

    def describe(self, layout: Layout) -> str:
        return ""


def score_hand(
    scorer: Callable[[Board], Scores],
    *,
    until: Need,
    when: Need | None = None,
    then: Action | Iterable[Action] = (),
    next_hand: Action | Iterable[Action] = NextHand(),
) -> Step:
    """The step that scores a hand, does `then`, and does `next_hand` unless `until` now holds.

    It runs `when` the hand is over: by default, when the hands and the trick are empty.
    """
    if not isinstance(until, Need) or not isinstance(when, Need | None):
        raise LoadError("score_hand: until and when take a condition, such as score_reaches(100)")
    over = all_empty("hand trick", "the hand must be over") if when is None else when
    going_on = (~until).worded("the game must not be over")
    actions: tuple[Action, ...] = (
        score(scorer),
        *[CountHand()] * any(isinstance(test, HandsPlayed) for test in tests_in([until])),
        *as_actions(then),
        only_if(going_on, *as_actions(next_hand)),
    )
    return Step("score-hand", (over & going_on).worded(over.reason), as_action(actions))
