"""Lines to and from the player."""

import sys

from rich.text import Text

from ..output import printable
from .faces import in_ascii, shows_unicode
from .screen import open_console

_LONGEST_LINE = 1000


class LineIO:
    def __init__(self) -> None:
        self.console = open_console()

    def tell(self, line: str, style: str = "") -> None:
        text, console = Text(printable(line), style=style), self.console
        text = text if shows_unicode(console.encoding) else in_ascii(text)
        console.print(text, soft_wrap=not console.is_terminal)

    def refuse(self, reason: str) -> None:
        self.tell(f"No: {reason}{'.' * (reason[-1:] not in '.?')}", "yellow")

    def read(self, prompt: str) -> str | None:
        """A line, or None at the end of input."""
        try:
            line = input(prompt)[:_LONGEST_LINE]
        except EOFError:
            print()
            return None
        if not sys.stdin.isatty():
            self.tell(line)
        return line.lstrip("\ufeff").strip()

    def agrees(self, cost: str | None) -> bool:
        """Ask before an action that has a cost. Piped input is not asked, only told."""
        if cost is None:
            return True
        self.tell(cost, "yellow")
        return not sys.stdin.isatty() or (self.read("Go on? (y/n) ") or "").lower() in ("y", "yes")

    def hand_over(self, name: str) -> None:
        """Hide one person's cards before another's are shown."""
        if sys.stdin.isatty():
            self.console.clear()
            self.read(f"{printable(name)} is next. Press Enter to see the cards. ")
