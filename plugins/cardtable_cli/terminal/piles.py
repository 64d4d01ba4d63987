"""Draws piles where the layout puts them, as nearly as a grid of characters allows."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from rich.text import Text

from cardtable import Board, Pile

from .faces import CARD_WIDTH, back, face, space

_WIDEST_STEP = 6
_LONGEST_COLUMN = 13
"""Past this many cards, a column's face-down cards are drawn as one."""
_LONGEST_ROW = 13


class _Block(NamedTuple):
    left: int
    lines: list[Text]

    @property
    def right(self) -> int:
        return self.left + max(map(len, self.lines))


def draw_piles(board: Board, piles: Sequence[Pile], width: int) -> list[Text]:
    """Rows keep their order, and each starts below whatever lies above it."""
    canvas: list[list[tuple[int, Text]]] = []
    depths = [0] * (width + 1)
    stacked = {pile.group for pile in piles if pile.covered_by}
    top = 0
    for row in _rows(board, piles, width, stacked):
        blocks = [block for _, block in row]
        top = max(top, *(max(depths[max(0, b.left - 4) : b.right + 4], default=0) for b in blocks))
        for pile, block in row:
            canvas += [[] for _ in range(top + len(block.lines) - len(canvas))]
            for depth, line in enumerate(block.lines, top):
                canvas[depth].append((block.left, line))
            bottom = top + len(block.lines) + (not pile.covered_by)
            # The rows of a pyramid interlock, so each must clear the whole of the last.
            start, stop = (0, width) if pile.covered_by else (block.left, block.right)
            for column in range(start, min(stop, width)):
                depths[column] = max(depths[column], bottom)
    return [_joined(pieces) for pieces in canvas]


def _rows(
    board: Board, piles: Sequence[Pile], width: int, stacked: set[str]
) -> Iterator[list[tuple[Pile, _Block]]]:
    origin = min((pile.at[0] for pile in piles), default=0)
    span = max((pile.at[0] - origin for pile in piles), default=0)
    fans_sideways = any(pile.fan in ("left", "right") and pile.spread for pile in piles)
    room = width - (20 if fans_sideways else CARD_WIDTH)
    step = min(_WIDEST_STEP, int(room / (span or 1)) // 2 * 2)  # even, for piles half a card along
    shown = [pile for pile in piles if board[pile] or pile.group not in stacked]
    for _, level in groupby(sorted(shown, key=lambda p: p.at[::-1]), key=lambda p: p.at[1]):
        row: list[tuple[Pile, _Block]] = []
        for pile in level:
            lines = _lines(board, pile, width)
            free = row[-1][1].right + 1 + (len(row[-1][1].lines[-1]) > 5) if row else 0
            needs = max(map(len, lines))
            wanted = round((pile.at[0] - origin) * step)
            if pile.fan == "left":
                wanted -= needs - CARD_WIDTH
            if row and free + needs > width:
                yield row
                row, free, wanted = [], 0, 0
            row.append((pile, _Block(max(free, min(wanted, width - needs)), lines)))
        yield row


def _lines(board: Board, pile: Pile, width: int) -> list[Text]:
    cards, label = board[pile], Text(pile.name.rjust(CARD_WIDTH), style="dim")
    if not cards:
        return [label, space()]
    covered = board.is_covered(pile)
    count = len(cards) if pile.spread else (pile.shown or 1) if pile.fan else 1
    drawn = [face(card, dim=covered) for card in cards[-count:]]
    if pile.shown == 0:
        drawn = [back()]
    if pile.fan in ("left", "right"):
        per_line = max(1, min(_LONGEST_ROW, width // (CARD_WIDTH + 1)))
        drawn = [Text(" ").join(drawn[n : n + per_line]) for n in range(0, len(drawn), per_line)]
    elif pile.spread and len(cards) > _LONGEST_COLUMN:
        backs = next((n for n, card in enumerate(cards) if card.face_up), 0)
        if backs > 1:
            drawn[:backs] = [back()[len(str(backs)) :] + Text(str(backs), style="blue")]
    counted = (
        pile.counted or (len(cards) > count and (pile.role != "foundation" or not cards[-1].face_up))
    )
    return [label, *drawn, *[Text(f"({len(cards)})", style="dim")] * counted]


def _joined(pieces: list[tuple[int, Text]]) -> Text:
    line = Text()
    for left, piece in sorted(pieces, key=lambda placed: placed[0]):
        line.append(" " * (left - len(line)))
        line.append_text(piece)
    return line
