"""What each feature of a position costs, in each style of game.

The numbers come from tests/benchmarks/solver_tuning.py.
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
    column: int
    """A column that is not empty."""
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


_TABLE = """
                open    cells     runs    talon one-pass   groups     rows    suits discards
card              34       19       16       17       12       21       22       14       11
stock             21       38       16       25       21        6       26       21       -5
waste             -1       25       16       21       26        2       10       18        7
reserve            6       14       20       43       22        3       18       19       20
cell              20       24       28       32       29       16       29       19       42
column            13       15       12        2       13       27       18       10        2
height             0       -2        0       -1       -3       -2        0       -1       15
hidden            21       16       12       22        7       47       13       10        1
gap                3       11       12       12       17       27        9       20        2
loose              3       23        6       13        5        5        6        6        6
blocker            5       28        8        8       12        4        3        6       11
own_blocker       12       38        8       23        1       11       11        3        1
dig               13       18        2        2        3       20        2        5        5
glut               0        0        0        0        0        0        0        0       36
wasted             0        0        0        0       12        0        0        0        0
depth              1       11        4        0        2        0        6        4        0
crowd             11       12        4        9        1       11       13        5       17
fetches            2        2        2        2        2        2        2        2        2
put_off           60       60       60       60       60       60       60       60       60
"""


def _read(table: str) -> dict[str, Taste]:
    styles, *rows = (line.split() for line in table.strip().splitlines())
    return {
        style: Taste(**{row[0]: int(row[column]) for row in rows})
        for column, style in enumerate(styles, 1)
    }


TASTES = _read(_TABLE)
