"""A whole table as text."""

from rich.console import Console
from rich.text import Text

from cardtable import View

from ..output import printable
from .faces import Faces, flowed
from .piles import draw_piles
from .seats import draw_hand, draw_seats

_SHOWN_ELSEWHERE = ("turn", "scores")


def open_console() -> Console:
    """A console that takes all text literally, whatever a plugin or a file has put in it."""
    return Console(markup=False, emoji=False, highlight=False)


def draw_table(view: View, *, width: int = 80, unicode: bool = True) -> Text:
    """The table as the view's seat sees it."""
    faces, layout = Faces(unicode), view.game.layout
    several = view.game.seats > 1
    piles = [p for p in layout.piles if not p.aside and not (several and p.owner is not None)]
    parts = [_variables(view, width), draw_piles(view, piles, faces, width)]
    if several:
        parts.append(draw_seats(view, faces, width) + draw_hand(view, faces, width))
    return Text("\n\n").join(Text("\n").join(lines) for lines in parts if lines)


def show_table(view: View, console: Console | None = None) -> None:
    console = console or open_console()
    unicode = Faces.for_encoding(console.encoding).unicode
    console.print(draw_table(view, width=max(console.width, 20), unicode=unicode), soft_wrap=True)


def _variables(view: View, width: int) -> list[Text]:
    shown = []
    for variable in view.game.layout.variables:
        if not variable.secret and variable.name not in _SHOWN_ELSEWHERE:
            shown.append(f"{variable.name}: {variable.show(view.var(variable.name))}")
    return flowed([Text(printable(fact), style="dim") for fact in shown], width)
