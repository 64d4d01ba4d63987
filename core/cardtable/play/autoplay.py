"""Moves made on a player's behalf. "Home" is the piles whose role is "foundation"."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count

from ..model.board import Board
from ..model.cards import FACES
from ..model.moves import Move
from ..rules.base import Rule
from ..rules.shift import Shift
from ..rules.stock import Draw, Recycle
from .position import Position
from .safety import is_safe

MOST_POSITIONS = 300
"""How far to search for the win that would show a finished suit to be safe."""


def safe_move(position: Position, last: Move | None = None) -> Move | None:
    """A legal move home that cannot cost the game, unless the `last` move took a card back."""
    home = _home(position)
    if position.game.seats > 1 or (last and last.source in home):
        return None
    for move in _moves_home(position):
        if is_safe(position, move) or (move.size > 1 and _plainly_wins(position, move)):
            return move
    return None


def finishing_moves(position: Position) -> list[Move]:
    """The moves to the win, if nothing is left but to send cards home and turn the stock."""
    rules = position.game.rules
    stocks = {
        position.pile(rule.to).name
        for rule in rules.values()
        if isinstance(rule, Recycle) and rule.limit is None
    }
    if position.game.seats > 1 or not _is_open(position, stocks):
        return []
    home, chosen = _home(position), position.game._referee.chosen
    turning = [rule for rule in chosen if stocks and type(rule) in (Draw, Recycle)]
    forced = [rule for rule in chosen if _goes_home_without_choice(position, rule)]
    moves, seen, idle = [], set(), 0
    while not position.is_won:
        move = _first_legal(position, forced, lambda m: m.target in home and m.source not in home)
        idle = 0 if move else idle + 1
        move = move or _first_legal(position, turning, lambda move: True)
        # A redeal that shuffles or counts never repeats a position, so count the idle turns too.
        if move is None or position in seen or idle > 3 * len(position.game.layout.deck.cards):
            return []
        seen.add(position)
        moves.append(move)
        position = position._after(move, None)
    return moves


def _first_legal(
    position: Position, rules: Iterable[Rule], is_wanted: Callable[[Move], bool]
) -> Move | None:
    """Asks only these rules, because listing every legal move would take much longer."""
    referee = position.game._referee
    for rule in rules:
        for move in filter(is_wanted, referee.offered(rule, position)):
            if referee.allows_quickly(position, move) or move in position.legal_moves():
                return move
    return None


def obvious_move(board: Board, moves: Iterable[Move], pile: str, size: int = 1) -> Move | None:
    """What a tap on a pile's top `size` cards most likely means, among the legal `moves`.

    Home comes first, then a pair, a card of the same suit, any card, a space, and last a cell.
    """
    home = _home(board)

    def reluctance(move: Move) -> int:
        if move.piles:
            return 1
        if move.target in home:
            return 0
        top, card = board.top(move.target), board[pile][-size]
        if top is not None:
            return 2 if top.suit == card.suit else 3
        target = board.pile(move.target)
        return 5 if target.role == "cell" or target.limit == 1 else 4

    def fits(move: Move) -> bool:
        if move.piles:
            return size == 1 and len(move.piles) == 2 and pile in move.piles
        return move.kind == "shift" and (move.source, move.size) == (pile, size)

    return min(filter(fits, moves), key=reluctance, default=None)


def _home(board: Board) -> set[str]:
    return {pile.name for pile in board.game.layout.with_role("foundation")}


def _moves_home(position: Position) -> list[Move]:
    home, rules = _home(position), position.game.rules
    return [
        move
        for move in position.legal_moves()
        if move.target in home and move.source not in home and isinstance(rules[move.rule], Shift)
    ]


def _goes_home_without_choice(position: Position, rule: Rule) -> bool:
    """Whether it sends cards home, and only one rank can follow each card, unlike in Golf."""
    if not isinstance(rule, Shift):
        return False
    goes_home = any(pile.role == "foundation" for pile in position.piles(rule.to or ""))
    return goes_home and _has_one_rank_each(rule.masks(position).onto)


@lru_cache(maxsize=256)
def _has_one_rank_each(masks: tuple[int, ...]) -> bool:
    return all(
        len({card.rank for card in FACES if cards >> card & 1}) == 1 for cards in set(masks) - {0}
    )


def _is_open(position: Position, but: Iterable[str] = ()) -> bool:
    piles = (p for p in position.game.layout.piles if not p.aside and p.name not in but)
    return all(card.face_up for pile in piles for card in position[pile])


def _plainly_wins(position: Position, move: Move) -> bool:
    """Whether a short search wins after the move. It is tried only when every card is in sight."""
    if not _is_open(position) or position.game.layout.has("seed"):
        return False
    start, order = position.play(move), count()
    queue, seen = [(0, 0, start)], {start}
    while queue and len(seen) < MOST_POSITIONS:
        if (position := heappop(queue)[-1]).is_won:
            return True
        for after in map(position.play, position.legal_moves()):
            if after not in seen:
                seen.add(after)
                heappush(queue, (_disorder(after), next(order), after))
    return any(position.is_won for position in seen)


def _disorder(position: Position) -> int:
    """The cards in play that do not lie on the next higher card of their suit."""
    piles = (p for p in position.game.layout.piles if p.role != "foundation" and position[p])
    pairs = (zip((None, *position[pile]), position[pile], strict=False) for pile in piles)
    return sum(
        beneath is None or (beneath.suit, beneath.rank) != (card.suit, card.rank + 1)
        for pile in pairs
        for beneath, card in pile
    )
