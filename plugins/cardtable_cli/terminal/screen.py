"""A whole table as text."""

from rich.console import Console
from rich.text import Text

from cardtable import View

from .faces import in_ascii, shows_unicode
from .piles import draw_piles
from .seats import draw_facts, draw_hand, draw_last_trick, draw_seats


def open_console() -> Console:
    """A console that takes all text literally, whatever a plugin or a file has put in it."""
    return Console(markup=False, emoji=False, highlight=False)


def draw_table(view: View, *, width: int = 80, unicode: bool = True) -> Text:
    """The table as the view's seat sees it."""
    several = view.game.seats > 1
    piles = [
        p for p in view.game.layout.piles if not p.aside and not (several and p.owner is not None)
    ]
    facts = [fact for fact in view.facts() if fact.seat is None or not several]
    parts = [draw_facts(facts, width), draw_piles(view, piles, width)]
    if several:
        parts += [draw_seats(view, width), draw_last_trick(view, width), draw_hand(view, width)]
    table = Text("\n\n").join(Text("\n").join(lines) for lines in parts if lines)
    return table if unicode else in_ascii(table)


def show_table(view: View, console: Console | None = None) -> None:
    console = console or open_console()
    table = draw_table(view, width=max(console.width, 20), unicode=shows_unicode(console.encoding))
    console.print(table, soft_wrap=True)
