"""What each feature of a position costs, in each style of game.

`style_of` picks the style from the rules. tests/benchmarks/solver_tuning.py looks for better
numbers; "runs", "double" and "heaps" have the most to gain.
"""

from attrs import frozen


@frozen
class Taste:
    """What each feature of a position costs."""

    card: int
    """A card in a column."""
    stock: int
    waste: int
    reserve: int
    cell: int
    """A card in each of those piles."""
    column: int
    """A column that is not empty."""
    cramped: int
    """Having no empty column."""
    height: int
    """A quarter of the square of a column's height."""
    hidden: int
    """A card on a face-down one, beyond its `gap`."""
    gap: int
    """A card on one that does not take it."""
    loose: int
    """A card on one that takes it, but cannot move with it."""
    blocker: int
    """A card above any lower card."""
    own_blocker: int
    """A card above one that must go home before it."""
    dig: int
    """A card above one that could go home now."""
    glut: int
    """Two cards in the columns that the rules cannot tell apart."""
    wasted: int
    """A card in the waste above one that must go home before it."""
    depth: int
    """Four moves made."""
    crowd: int
    """Meeting many positions that have dug just as far."""
    fetches: int
    """Moves that fetch more cards than this to build on are put off."""
    put_off: int
    """What being put off costs."""
    undealt: int
    """Thirty-seconds of a stage for each card in the stock. Each stage is searched in turn."""
    unplayed: int
    """The same for each card that is not home."""
    turn: int
    """The positions expanded in a stage before the next has its turn."""


_TABLE = """
            open  cells   runs  talon  stock groups   rows  suits   hole   golf double  heaps  roomy
card          31     19     16     17     12     21     22     14     11     15     16     12     36
stock         30     20     16     25     21     20     26     21      0    -38     20     21     20
waste         30     24     16     21     26     20     10     18     11      4     24     26     24
reserve        4     14     20     43     22     20     18     19     20     24     14     22     14
cell          34     24     28     32     29     30     29     19     48     42     40     29    110
column        17     15     12      2     13     27     18     14     -5     11     16     13     31
cramped        9      8      8      8      8      8      8      8      4      3     16      8     31
height        -6     -2      0     -1     -3     -2      0     -2      4     36     -2     -3     -5
hidden        12     16     12     22      7     47     13     14      1      1     16      7     16
gap            2     11     12     12     17     27      9     24     16      9     12     17     19
loose          3     23      6      6      5      5      6      7      6      6      6      5     23
blocker       20     28      8      8     12      4      3     10      0      0      6     12     36
own_blocker   27     38      8     23      1     11     11      4      0      0      4      0     20
dig           27     18      2      2      3     20      2      5      0      0      0      3     18
glut           0      0      0      0      0      0      0      0     35     36      0      0      0
wasted         0      0      0      0     12      0      0      0      0      2      0      0      0
depth         34     11      4      0      2      0      6      7      8      8      2      2      5
crowd         10     12      4      9      1     11     13      7      3      4      5      1     18
fetches        2      2      2      1      2      2      2      2      2      2      2      2      2
put_off      120     60     60     60     60     60     60     60     60     60     60     60     60
undealt        0      0      0      0      0      0     32      8      0     64      0     32      0
unplayed      15     24      0     16      0     32      0      0     32     32      0      0      0
turn           4      2      1      2      1      1      4     60      3      1     10     20      1
"""


def _read(table: str) -> dict[str, Taste]:
    styles, *rows = (line.split() for line in table.strip().splitlines())
    return {
        style: Taste(**{row[0]: int(row[column]) for row in rows})
        for column, style in enumerate(styles, 1)
    }


TASTES = _read(_TABLE)
