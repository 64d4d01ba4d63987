"""Applies a game's rules: which moves are legal, what a move does, and why one is refused."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import pluggy

from ..errors import CardtableError, IllegalMove, LoadError, RuleError, cause
from ..model.board import Board
from ..model.cards import FACE_DOWN
from ..model.draft import Draft
from ..model.layout import Layout
from ..model.moves import Move
from ..rules.base import Rule
from ..rules.points import Points
from ..rules.steps import Goal, Invariant, Setup, Step

if TYPE_CHECKING:
    from .position import Position

Declaration = Rule | Step | Setup | Goal | Points | Invariant

MOST_AUTOMATIC_MOVES = 1000

_CODE = (Step, Setup)


def offered_moves(rule: Rule, board: Board) -> Sequence[Move]:
    """The rule's moves that meet its `when` and `prefer` conditions."""
    for need in rule.when:
        if not need.reads_move and not need.holds(board):
            return ()
    moves = list(rule.moves(board))
    for need in rule.when:
        if need.reads_move:
            moves = [move for move in moves if need.holds(board, move)]
    for need in rule.prefer:
        moves = [move for move in moves if need.holds(board, move)] or moves
    return moves


def _failure(board: Board, name: str, error: Exception) -> RuleError:
    what = str(error) if isinstance(error, CardtableError) else cause(error)
    return RuleError(f"{board.game.name}: {name!r} failed: {what}")


class Referee:
    def __init__(
        self, layout: Layout, declarations: Iterable[Declaration], manager: pluggy.PluginManager
    ) -> None:
        self.declarations = tuple(declarations)
        self.rules = {rule.name: rule for rule in self.declarations if isinstance(rule, Rule)}
        self.chosen = tuple(rule for rule in self.rules.values() if not rule.auto)
        self.automatic = tuple(
            rule
            for rule in self.declarations
            if isinstance(rule, Step) or (isinstance(rule, Rule) and rule.auto)
        )
        goal = next((goal for goal in self.declarations if isinstance(goal, Goal)), None)
        if goal is None or not self.chosen:
            raise LoadError("cardtable_rules must declare a Goal and at least one move rule")
        self.goal = goal
        self.vetoes = manager.hook.cardtable_check_move.get_hookimpls()
        self._turning = [(pile, pile.index) for pile in layout.piles if pile.facing != "down"]

    def is_won(self, board: Board) -> bool:
        try:
            for need in self.goal.when:
                if not need.holds(board):
                    return False
        except Exception as error:
            raise _failure(board, "goal", error) from error
        return True

    def rule_moves(self, board: Board) -> tuple[Move, ...]:
        """What the rules offer. Where two offer the same move, it is the earlier rule's."""
        found: dict[str, Move] = {}
        for rule in self.chosen:
            try:
                conditional = rule.when or rule.prefer
                for move in offered_moves(rule, board) if conditional else rule.moves(board):
                    found.setdefault(move.text, move)
            except Exception as error:
                raise _failure(board, rule.name, error) from error
        return tuple(found.values())

    def veto(self, position: "Position", move: Move) -> IllegalMove | None:
        """The first refusal from `cardtable_check_move`. Every plugin's answer is checked."""
        arguments, refusals = {"position": position, "move": move}, []
        for impl in self.vetoes:
            try:
                answer = impl.function(*(arguments[name] for name in impl.argnames))
            except RuleError:
                raise
            except Exception as error:
                what = f"{impl.plugin_name}: cardtable_check_move failed: {cause(error)}"
                raise RuleError(what) from error
            if isinstance(answer, str) and answer.strip():
                refusals.append(IllegalMove(answer, impl.plugin_name))
            elif answer is not None:
                raise RuleError(
                    f"{impl.plugin_name}: cardtable_check_move must return None to allow a move "
                    f"or a sentence to refuse it, not {answer!r}"
                )
        return refusals[0] if refusals else None

    def refusal(self, position: "Position", move: Move) -> IllegalMove | None:
        """Why the last rule that the move concerns does not offer it."""
        for rule in reversed(self.chosen):
            try:
                if rule.concerns(position, move) and (why := _reason(rule, position, move)):
                    return IllegalMove(why, rule.name)
            except Exception as error:
                raise _failure(position, rule.name, error) from error
        return None

    def apply(self, draft: Draft, move: Move) -> None:
        """Make a legal move, and all that follows from it."""
        self._run(draft, self.rules[move.rule], move)
        self.settle(draft)

    def set_up(self, draft: Draft) -> None:
        for setup in self.declarations:
            if isinstance(setup, Setup):
                self._run(draft, setup)

    def turn_up(self, draft: Draft) -> None:
        contents = draft.contents
        for pile, index in self._turning:
            cards = contents[index]
            if cards and cards[-1] >= FACE_DOWN and not draft.is_covered(pile):
                draft.turn_over(pile)

    def settle(self, draft: Draft) -> None:
        """Turn free cards up and apply the first automatic rule that fits, until none does."""
        fired: list[str] = []
        self.turn_up(draft)
        while self.automatic and (due := self.due(draft)):
            if len(fired) == MOST_AUTOMATIC_MOVES:
                names = ", ".join(map(repr, dict.fromkeys(fired[-20:])))
                raise RuleError(
                    f"{draft.game.name}: the automatic rules {names} never come to rest"
                )
            fired.append(due[0].name)
            self._run(draft, *due)
            self.turn_up(draft)

    def due(self, board: Board) -> tuple[Rule | Step, Move | None] | None:
        """The first automatic rule that fits, and its move."""
        for rule in self.automatic:
            try:
                if isinstance(rule, Step):
                    if rule.ready(board):
                        return rule, None
                elif moves := offered_moves(rule, board):
                    return rule, moves[0]
            except Exception as error:
                raise _failure(board, rule.name, error) from error
        return None

    def _run(self, draft: Draft, rule: Rule | Step | Setup, move: Move | None = None) -> None:
        draft._rule = rule.name
        try:
            if isinstance(rule, _CODE):
                rule.do(draft)
            elif move is not None:
                rule.apply(draft, move)
                if rule.ends_turn and draft.game.seats > 1:
                    draft.pass_turn()
        except Exception as error:
            raise _failure(draft, rule.name, error) from error


def _reason(rule: Rule, board: Board, move: Move) -> str | None:
    if reason := rule.refusal(board, move):
        return reason
    for need in rule.when:
        if not need.reads_move and not need.holds(board):
            return need.reason
    moves = list(rule.moves(board))
    tried = next((candidate for candidate in moves if candidate.answers(move)), None)
    if tried is None:
        return None
    for need in rule.when + rule.prefer:
        survivors = [candidate for candidate in moves if need.holds(board, candidate)]
        if tried not in survivors and (survivors or need in rule.when):
            return need.reason
        moves = survivors or moves
    return None
