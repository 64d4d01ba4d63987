"""A rules file as a game plugin."""

import json
import re
from collections.abc import Callable, Iterable
from pathlib import Path

from attrs import field, frozen

from cardtable import About, Deck, Declarations, Game, LoadError, hookimpl, load_game

from ..loose_json import read_object
from ..text import File, blaming, name_of, read_text, tidy
from .lines import accordion_moves, accordion_table, gaps_moves, gaps_table
from .moves import moves
from .schema import Spec, read_section
from .sense import check_sense
from .table import table

_Translator = Callable[[Spec], Iterable[object]]


@frozen
class RulesFile:
    """A patience read from a Solvitaire rules file."""

    name: str
    spec: Spec = field(repr=False)
    text: str = field(eq=False, repr=False)

    cardtable_about = About(family="Rules files")

    @property
    def __name__(self) -> str:
        return self.name

    @hookimpl
    def cardtable_layout(self) -> Declarations:
        spec = self.spec
        piles, _ = _translators(spec)
        return [Deck(spec.packs, ranks=tuple(range(1, spec.top_rank + 1))), *piles(spec)]

    @hookimpl
    def cardtable_rules(self) -> Declarations:
        _, rules = _translators(self.spec)
        return list(rules(self.spec))


def load_rules(path: File, /, house_rules: Iterable[str | Path] = (), **options: object) -> Game:
    """The game that a Solvitaire rules file describes, named after the file."""
    with blaming("", LoadError):
        text = read_text(path)
    with blaming(name_of(path), LoadError):
        plugin = _plugin(text, "rules" if path == "-" else Path(path).stem)
    return load_game(plugin, house_rules, **options)


def parse_rules(
    text: str, name: str = "rules", /, house_rules: Iterable[str | Path] = (), **options: object
) -> Game:
    """The game that the text of a rules file describes."""
    with blaming(name, LoadError):
        plugin = _plugin(text, name)
    return load_game(plugin, house_rules, **options)


def rules_text(game: Game) -> str | None:
    """The JSON that the game was made from, on one line. None if it is not from a rules file."""
    return game.source.text if isinstance(game.source, RulesFile) else None


def _translators(spec: Spec) -> tuple[_Translator, _Translator]:
    if spec.sequences.rows:
        return gaps_table, gaps_moves
    return (accordion_table, accordion_moves) if spec.accordion.size else (table, moves)


def _plugin(text: str, name: str) -> RulesFile:
    given = read_object(tidy(text))
    spec = read_section(Spec, given)
    check_sense(spec)
    return RulesFile(_game_name(name), spec, json.dumps(given))


def _game_name(name: str) -> str:
    """The name as the game will have it, so that `rules_text` and `game.name` make its equal."""
    return "-".join(re.findall(r"[^\W_]+", name.lower().replace("'", ""))) or "rules"
