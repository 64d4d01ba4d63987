from collections.abc import Callable

from ..start import Start
from ..weights import Weights
from .rules import CompiledRules

class Beam:
    nodes: int
    work: int
    fewest_left: int
    left_any_out: bool
    out_of_memory: bool
    def __init__(
        self,
        rules: CompiledRules,
        start: Start,
        must_stop: Callable[[], bool],
        weights: Weights,
        memory: int,
        width: int,
        seed: int,
    ) -> None: ...
    def run(self, most_nodes: int, most_moves: int = 0) -> bool: ...
    def path(self) -> list[int]: ...
