"""The default label of each built-in kind of move. No label names a face-down card."""

from ..model.board import Board
from ..model.moves import Move
from ..words import capitalised, listed, name_in_words, with_article
from .phrases import the


def usual_label(board: Board, move: Move) -> str:
    if move.kind == "shift":
        return capitalised(f"{_card_at(board, move.source, move.size)} {_landing(board, move)}")
    if piles := move.piles:
        first, *others = (_card_at(board, pile) for pile in piles)
        return capitalised(f"{first} with {listed(others or ['itself'])}")
    if move.cards:
        cards = " ".join(card.symbol for card in move.cards)
        return f"{name_in_words(move.rule)} {cards} {move.text.partition(' ')[2]}".strip()
    return name_in_words(move.rule) if move.kind == "deal" else capitalised(move.text)


def _card_at(board: Board, pile: str, depth: int = 1) -> str:
    card = next(iter(board[pile][-depth:]), None)
    if card is not None and card.face_up:
        return card.symbol
    return f"the top card of {the(board.game.layout, pile)}"


def _landing(board: Board, move: Move) -> str:
    target, top = board.pile(move.target), board.top(move.target)
    if target.role == "foundation" and not board.piles(target.group)[1:]:
        return f"to the {target.noun}"
    if target.role in ("foundation", "cell"):
        return f"to {with_article(target.noun)}"
    if top is None:
        return f"to {'the empty ' * (target.label == target.noun)}{target.label}"
    return f"onto {top.symbol if top.face_up else the(board.game.layout, move.target)}"
