from collections.abc import Callable, Sequence

from .model import Model
from .prunings import Prunings
from .weights import Weights

_Contents = Sequence[Sequence[int]]
_LayAgain = Callable[[int, _Contents, int], _Contents]

class Tables:
    def __init__(self, model: Model, prunings: Prunings, weights: Weights) -> None: ...

class Line:
    def shorten(self, must_stop: Callable[[], bool]) -> None: ...
    def spelled(self, names: Sequence[str]) -> list[str]: ...

class Search:
    def __init__(self, tables: Tables, lay_again: _LayAgain) -> None: ...
    @property
    def nodes(self) -> int: ...
    def run(
        self,
        contents: _Contents,
        redeals: int,
        memory: int,
        most_nodes: int,
        must_stop: Callable[[], bool],
    ) -> bool | None: ...
    def winning_line(self, contents: _Contents, redeals: int) -> Line: ...

def legal_moves(
    tables: Tables, lay_again: _LayAgain, contents: _Contents, redeals: int, names: Sequence[str]
) -> dict[str, tuple[list[bytes], int]]: ...
