"""Finding the legal move that a player means, or the true reason that there is none."""

from typing import TYPE_CHECKING

from ..errors import PLUGIN_FAULTS, AmbiguousMove, IllegalMove, UnreadableMove, quoted
from ..model.board import Board
from ..model.failures import failure
from ..model.moves import Move
from ..notation.moves import attempts
from ..rules.base import Rule, StandardRule
from ..rules.phrases import the
from ..words import listed

if TYPE_CHECKING:
    from .position import Position

_LONGEST_MOVE = 300

# How near a move came to being allowed by a rule. The nearest rule explains the refusal.
_BARRED_BY_MOVE, _BARRED_BY_BOARD, _MISFIT, _MISFIT_AND_BARRED, _OTHER_CASES = range(5)


def find_move(position: "Position", text: str) -> Move:
    legal = position.legal_moves()
    typed = " ".join(text[:_LONGEST_MOVE].lower().split())
    for move in legal:
        if move.text.lower() == typed:
            return move
    if position.is_won:
        raise IllegalMove("the game is over")
    tries = own_attempts(position, typed) or attempts(position.game.layout, typed)
    if not tries:
        example = next(iter(legal), "t1-t2")
        raise UnreadableMove(f"{quoted(typed)} is not a move; write one like {example}")
    for tried in tries:
        fitting = [move for move in legal if move.answers(tried)]
        if single := [move for move in fitting if move.kind == "shift" and move.size == 1]:
            return single[0]
        if len(fitting) > 1:
            raise AmbiguousMove(f"{typed} could mean {listed(map(str, fitting), 'or')}")
        if fitting:
            return fitting[0]
    raise _refusal(position, tries)


def own_attempts(position: "Position", typed: str) -> list[Move]:
    """What the text stands for in the notation of rules that have their own."""
    tries = []
    for rule in position.game._referee.chosen:
        try:
            if move := rule.move_from_text(position, typed):
                tries.append(move)
        except PLUGIN_FAULTS as error:
            raise failure(position.game, rule.name, error) from error
    return tries


def _refusal(position: "Position", tries: list[Move]) -> IllegalMove:
    referee = position.game._referee
    for move in position.rule_moves():
        if any(map(move.answers, tries)) and (veto := referee.veto(position, move)):
            return veto
    tried = min(tries, key=lambda move: _unlikeliness(position, move))
    reasons = []
    for rule in reversed(referee.chosen):
        try:
            if rule.concerns(position, tried) and (reason := _reason(rule, position, tried)):
                reasons.append((*reason, rule.name))
        except PLUGIN_FAULTS as error:
            raise failure(position.game, rule.name, error) from error
    if reasons:
        return IllegalMove(*min(reasons, key=lambda reason: reason[0])[1:])
    if tried.rule or any(type(rule).concerns is Rule.concerns for rule in referee.chosen):
        return IllegalMove("the rules do not allow that move now")  # some rule gives no reasons
    if tried.kind != "shift":
        usual = {"deal": "there is no deal", "play": "say which pile to move from, and to which"}
        together = f"those cards cannot {'be paired' if tried.kind == 'pair' else 'go together'}"
        return IllegalMove(usual.get(tried.kind, together))
    layout = position.game.layout
    source, target = (_place(position, end) for end in (tried.source, tried.target))
    return IllegalMove(f"no rule moves a card from {the(layout, source)} to {the(layout, target)}")


def _place(position: "Position", pile: str) -> str:
    """The pile's group, unless some rule names only a part of that group."""
    group = position.piles(position.pile(pile).group)
    for rule in position.game._referee.chosen:
        for names in (getattr(rule, end, None) for end in ("source", "to")):
            if isinstance(rule, StandardRule) and names:
                named = set(position.piles(names)).intersection(group)
                if 0 < len(named) < len(group):
                    return pile
    return group[0].group


def _reason(rule: Rule, board: Board, move: Move) -> tuple[int, str] | None:
    """How near the rule came to allowing the move, and why it does not."""
    barred = next((need for need in rule.when if not need.reads_move and not need(board)), None)
    if reason := rule.refusal(board, move):
        if isinstance(rule, StandardRule) and not rule._is_for(board, move):
            return _OTHER_CASES, reason
        return _MISFIT if barred is None else _MISFIT_AND_BARRED, reason
    if barred is not None:
        return _BARRED_BY_BOARD, barred.reason
    moves = list(rule.moves(board))
    tried = next((candidate for candidate in moves if candidate.answers(move)), None)
    if tried is None:
        return None
    for need in rule.when + rule.prefer:
        survivors = [candidate for candidate in moves if need.holds(board, candidate)]
        if tried not in survivors and (survivors or need in rule.when):
            return _BARRED_BY_MOVE, need.reason
        moves = survivors or moves
    return None


def _unlikeliness(position: "Position", move: Move) -> int:
    """Of a group's piles, the player most likely meant one of the card's suit, or an empty one."""
    if move.kind != "shift" or position.pile(move.target).private:
        return 0
    card, top = position.top(move.source), position.top(move.target)
    if top is None:
        return 1
    in_sight = card and card.face_up and top.face_up and not position.pile(move.source).private
    return 0 if card and in_sight and card.suit == top.suit else 2
