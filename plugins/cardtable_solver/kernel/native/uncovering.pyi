from collections.abc import Iterable

from ..start import Start
from .rules import CompiledRules

class Uncovering:
    def __init__(
        self,
        rules: CompiledRules,
        start: Start,
        hiding: Iterable[int],
        untouched: Iterable[int],
    ) -> None: ...
    def paths(self) -> list[list[int]]: ...
