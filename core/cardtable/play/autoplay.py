"""Moves made on a player's behalf. "Home" is the group of piles named "foundation"."""

from collections import Counter
from collections.abc import Iterable

from ..model.board import Board
from ..model.cards import Card
from ..model.moves import Move
from ..model.relations import ANY, NEVER
from ..rules.shift import Shift
from ..rules.state_conditions import PileSizes
from ..rules.steps import Step
from ..rules.stock import Draw, Recycle, Redeal
from .game import Game
from .position import Position

HOME = "foundation"


def goes_home(board: Board, move: Move) -> bool:
    return move.kind == "shift" and board.pile(move.target).group == HOME


def _leaves_home(board: Board, move: Move) -> bool:
    return move.kind == "shift" and board.pile(move.source).group == HOME


def safe_move(position: Position, last: Move | None = None) -> Move | None:
    """A legal move home that cannot cost the game, unless the `last` move took a card back."""
    if position.game.seats > 1 or (last and _leaves_home(position, last)):
        return None
    moves = (move for move in _forced_home(position) if _is_safe(position, move))
    return next(moves, None)


def finishing_moves(position: Position) -> list[Move]:
    """The moves to the win, if nothing is left but to send cards home and turn the stock."""
    rules = position.game.rules.values()
    stocks = {rule.to for rule in rules if isinstance(rule, Recycle) and rule.limit is None}
    hidden = (pile for pile in position.game.layout.piles if pile.name not in stocks)
    if position.game.seats > 1 or any(
        not card.face_up for pile in hidden if not pile.aside for card in position[pile]
    ):
        return []
    moves, seen = [], set()
    while not position.is_won:
        deals = (move for move in position.legal_moves() if move.kind == "deal" and stocks)
        move = next(iter(_forced_home(position)), None) or next(deals, None)
        if move is None or position in seen:
            return []
        seen.add(position)
        moves.append(move)
        position = position.play(move)
    return moves


def obvious_move(board: Board, moves: Iterable[Move], pile: str, size: int = 1) -> Move | None:
    """What a tap on a pile's top `size` cards most likely means, among the legal `moves`.

    Home comes first, then a pair, a card of the same suit, any card, a space, and last a cell.
    """

    def reluctance(move: Move) -> int:
        if move.kind == "pair":
            return 1
        if goes_home(board, move):
            return 0
        top, card = board.top(move.target), board[pile][-size]
        if top is not None:
            return 2 if top.suit == card.suit else 3
        return 5 if board.pile(move.target).limit == 1 else 4

    fitting = [
        move
        for move in moves
        if move.size == size
        and move.kind in ("shift", "pair")
        and (move.source == pile or (move.kind == "pair" and move.target == pile))
    ]
    return min(fitting, key=reluctance, default=None)


def _forced_home(position: Position) -> list[Move]:
    """The legal moves home under rules that leave no choice of what follows what."""
    rules = position.game.rules
    return [
        move
        for move in position.legal_moves()
        if goes_home(position, move)
        and not _leaves_home(position, move)
        and isinstance(rule := rules[move.rule], Shift)
        and all(mask & (mask - 1) == 0 for mask in rule.masks(position).onto)
    ]


def _is_safe(position: Position, move: Move) -> bool:
    rules = position.game.rules.values()
    found = position.game.rules[move.rule]
    assert isinstance(found, Shift)
    if found.onto == NEVER and move.size > 1:
        return True  # a finished suit
    if move.size > 1 or not _is_plain(position.game) or _disturbs_dealing(position, move):
        return False
    builds = [
        rule
        for rule in rules
        if isinstance(rule, Shift)
        and any(pile.group != HOME and pile.limit != 1 for pile in position.piles(rule.to or ""))
    ]
    deck = position.game.layout.deck.cards
    out = set(Counter(deck) - Counter(position.cards(HOME)))

    def guests(hosts: Iterable[Card]) -> set[Card]:
        """The cards that could be built on any of these."""
        masks = [rule.masks(position).onto[host] for host in hosts for rule in builds]
        return {card for card in deck if any(mask >> card & 1 for mask in masks)}

    first = guests([position[move.source][-1]])
    second = guests(first)
    if len(set(deck)) < len(deck):
        # The card's twin may need this foundation more, until the twin's own is ready too.
        return not (first | second) & out and position.top(move.target) not in out
    cards_return = any(p.group == HOME for rule in builds for p in position.piles(rule.source))
    if not first & out and not cards_return:
        return True
    if all(rule.run_relation != ANY and rule.lift == "any" for rule in builds):
        masks = found.masks(position)
        for pile in position.piles(found.to or ""):
            wanted = masks.onto[position[pile][-1]] if position[pile] else masks.empty
            out -= {card for card in deck if wanted >> card & 1}
    return not (first | second) & out


def _is_plain(game: Game) -> bool:
    """Whether every use of a card can be read from the declarations."""
    if game.vetoes or any(isinstance(declared, Step) for declared in game.declarations):
        return False
    needs = [*game.goal.when, *(need for rule in game.rules.values() for need in rule.when)]
    return all(isinstance(need.test, PileSizes) for need in needs) and all(
        type(rule) in (Shift, Draw, Recycle, Redeal) and not rule.prefer
        for rule in game.rules.values()
    )


def _disturbs_dealing(position: Position, move: Move) -> bool:
    """Whether taking the card changes which cards a later deal or refill brings."""
    source = position.pile(move.source)
    for rule in position.game.rules.values():
        if isinstance(rule, Redeal) and not rule.shuffle and list(rule.moves(position)):
            return True
        if isinstance(rule, Draw) and rule.size > 1 and source in position.piles(rule.to):
            return True
        if rule.auto and isinstance(rule, Shift) and len(position[source]) == 1:
            refills = source in position.piles(rule.to or "")
            if refills and position.cards(rule.source):
                return True
    return False
