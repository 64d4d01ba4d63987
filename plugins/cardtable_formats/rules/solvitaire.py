"""The loader of `.json` rules files, which are Solvitaire's."""

from collections.abc import Callable, Iterable

from attrs import frozen

from cardtable import Deck, Declarations

from ..loose_json import read_object
from .layout import layout
from .lines import accordion_layout, accordion_moves, gaps_layout, gaps_moves
from .moves import moves
from .schema import Spec, read_section
from .validation import validate

_Translator = Callable[[Spec], Iterable[object]]


@frozen
class SolvitaireRules(Spec):
    def layout(self) -> Declarations:
        piles, _ = self._translators()
        return [Deck(self.packs, ranks=tuple(range(1, self.top_rank + 1))), *piles(self)]

    def rules(self) -> Declarations:
        _, rules = self._translators()
        return list(rules(self))

    def _translators(self) -> tuple[_Translator, _Translator]:
        if self.sequences.rows:
            return gaps_layout, gaps_moves
        return (accordion_layout, accordion_moves) if self.accordion.size else (layout, moves)


def load(text: str) -> SolvitaireRules:
    rules = read_section(SolvitaireRules, read_object(text))
    validate(rules)
    return rules
