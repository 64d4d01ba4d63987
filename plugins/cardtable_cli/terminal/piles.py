"""Draws piles where the layout puts them, as nearly as a grid of characters allows."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from rich.text import Text

from cardtable import ACE, Pile, View

from ..output import printable
from .faces import CARD_WIDTH, back, face, row, rows_of, space

_WIDEST_STEP = 6
_LONGEST_COLUMN = 13
"""Past this many cards, a column's face-down cards are drawn as one."""
_LONGEST_ROW = 13


class _Block(NamedTuple):
    pile: Pile
    left: int
    lines: list[Text]

    @property
    def right(self) -> int:
        return self.left + max(map(len, self.lines))


def draw_piles(view: View, piles: Sequence[Pile], width: int) -> list[Text]:
    """Rows keep their order, and each starts below whatever lies above it."""
    canvas: list[list[tuple[int, Text]]] = []
    depths = [0] * (width + 1)
    top = 0
    for blocks in _placed(view, piles, width):
        top = max(top, *(max(depths[max(0, b.left - 4) : b.right + 4], default=0) for b in blocks))
        for block in blocks:
            canvas += [[] for _ in range(top + len(block.lines) - len(canvas))]
            for depth, line in enumerate(block.lines, top):
                canvas[depth].append((block.left, line))
            interlocks = bool(block.pile.covered_by)
            # The rows of a pyramid interlock, so each must clear the whole of the last.
            start, stop = (0, width) if interlocks else (block.left, block.right)
            for column in range(start, min(stop, width)):
                depths[column] = max(depths[column], top + len(block.lines) + (not interlocks))
    return [_joined(pieces) for pieces in canvas]


def _placed(view: View, piles: Sequence[Pile], width: int) -> list[list[_Block]]:
    """Rows of blocks. When a fan pushes a pile aside, those of its group under it go too."""
    origin = min((pile.at[0] for pile in piles), default=0)
    span = max((pile.at[0] - origin for pile in piles), default=0)
    fans_sideways = any(pile.fan in ("left", "right") and pile.spread for pile in piles)
    room = width - (20 if fans_sideways else CARD_WIDTH)
    step = min(_WIDEST_STEP, int(room / (span or 1)))
    if any((pile.at[0] - origin) % 1 for pile in piles):
        step -= step % 2  # so that half a card is a whole number of characters
    stacked = {pile.group for pile in piles if pile.covered_by}
    blocks, wanted = [], _ranks_wanted(view)
    for pile in sorted(piles, key=lambda pile: pile.at[::-1]):
        if view[pile] or pile.group not in stacked:
            lines = _lines(view, pile, wanted.get(pile, ""), width)
            block = _Block(pile, round((pile.at[0] - origin) * step), lines)
            overhang = block.right - block.left - CARD_WIDTH if pile.fan == "left" else 0
            blocks.append(block._replace(left=block.left - overhang))
    pushed = sorted((b for each in _rows(blocks, {}, width) for b in each), key=lambda b: b.left)
    lefts = {(b.pile.group, b.pile.at[0]): b.left for b in pushed if b.pile.fan != "left"}
    return list(_rows(blocks, lefts, width))


def _rows(
    blocks: Sequence[_Block], lefts: Mapping[tuple[str, float], int], width: int
) -> Iterator[list[_Block]]:
    """Each level from left to right without overlap, going on to another row if it is too wide."""
    for _, level in groupby(blocks, key=lambda block: block.pile.at[1]):
        placed: list[_Block] = []
        for block in level:
            free = placed[-1].right + 1 + (len(placed[-1].lines[-1]) > 5) if placed else 0
            needs = block.right - block.left
            wanted = lefts.get((block.pile.group, block.pile.at[0]), block.left)
            if placed and free + needs > width:
                yield placed
                placed, free, wanted = [], 0, 0
            placed.append(block._replace(left=max(free, min(wanted, width - needs))))
        yield placed


def _lines(view: View, pile: Pile, wanted: str, width: int) -> list[Text]:
    is_lone = view.game.seats > 1 and pile.label == pile.noun  # no move has to name it
    name = printable(pile.noun if is_lone else pile.name)
    cards, label = view[pile], Text(name.rjust(CARD_WIDTH), style="dim")
    if not cards:
        return [label, space(wanted or " ")]
    count = len(cards) if pile.spread else (pile.shown or 1) if pile.fan else 1
    if pile.shown == 0:
        drawn = [back()]
    elif pile.fan in ("left", "right"):
        drawn = list(map(row, rows_of(cards[-count:], min(width, _LONGEST_ROW * (CARD_WIDTH + 1)))))
    else:
        drawn = [face(card, dim=view.is_covered(pile)) for card in cards[-count:]]
        backs = next((n for n, card in enumerate(cards) if card.face_up), 0)
        if count > _LONGEST_COLUMN and backs > 1:
            drawn[:backs] = [back()[len(str(backs)) :] + Text(str(backs), style="blue")]
    size_is_plain = len(cards) <= count or (pile.role == "foundation" and cards[-1].face_up)
    notes = [f"({len(cards)})"] if pile.counted or not size_is_plain else []
    notes += [f" →{wanted}"] if wanted else []
    return [label, *drawn, *(Text(note, style="dim") for note in notes)]


def _ranks_wanted(view: View) -> dict[Pile, str]:
    """The rank that each foundation takes next, unless it is plainly an ace or a neighbour."""
    wanted, skips, foundations = {}, False, view.game.layout.with_role("foundation")
    for pile in foundations if len(foundations) > 1 else ():  # a lone one is a discard pile
        cards, top = view.wanted(pile), view.top(pile)
        if len({card.rank for card in cards}) == 1 and (view[pile] or not ACE(cards[0])):
            wanted[pile] = str(cards[0])[0]
            skips |= top is not None and (cards[0].rank - top.rank) % 13 not in (1, 12)
    return {pile: rank for pile, rank in wanted.items() if skips or not view[pile]}


def _joined(pieces: list[tuple[int, Text]]) -> Text:
    line = Text()
    for left, piece in sorted(pieces, key=lambda placed: placed[0]):
        line.append(" " * (left - len(line)))
        line.append_text(piece)
    return line
