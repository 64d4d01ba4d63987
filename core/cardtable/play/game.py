"""A loaded game: one set of rules, with its options chosen."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from types import MappingProxyType

from attrs import frozen

from ..errors import NotationError, quoted
from ..model.dealing import Dealer
from ..model.draft import Draft
from ..model.layout import Layout
from ..model.options import Choice, Option
from ..model.shuffle import LAST_DEAL, microsoft_shuffle, standard_shuffle
from ..notation.positions import imply_values, read_position
from ..rules.base import Rule
from ..rules.steps import Goal
from .position import Position
from .referee import Declaration, Referee


@frozen
class GameInfo:
    """What a catalogue says of a game."""

    name: str
    title: str
    summary: str
    """The first paragraph of its docstring."""
    notes: str
    """The rest of its docstring."""
    family: str
    aliases: tuple[str, ...]
    extends: str | None
    file: Path | None
    """Its module. Scenarios and the playthrough lie beside it."""


class Game:
    """Get one from `load_game`. It pickles as its source, options and house rules."""

    def __init__(
        self,
        *,
        info: GameInfo,
        source: object,
        options: Mapping[str, Choice],
        offered: tuple[Option, ...],
        house_rules: Mapping[str, str],
        files: tuple[Path, ...],
        layout: Layout,
        dealer: Dealer,
        referee: Referee,
    ) -> None:
        self.info = info
        self.name = info.name
        self.source = source
        """What `load_game` takes to load it again: a name, an absolute path or an object."""
        self.options: Mapping[str, Choice] = MappingProxyType(dict(options))
        """The value of each option that is offered."""
        self.offered_options = offered
        self.house_rules = tuple(house_rules)
        self.files = files
        """The modules of the game, those that it extends and its house rules."""
        self.layout = layout
        self.seats = layout.seats.count
        self.rules: Mapping[str, Rule] = MappingProxyType(referee.rules)
        """The move rules by name, automatic ones included, with every default filled in."""
        self.declarations: tuple[Declaration, ...] = referee.declarations
        """All that `cardtable_rules` declared, folded and in order."""
        self.goal: Goal = referee.goal
        self.vetoes = tuple(impl.plugin_name for impl in referee.vetoes)
        """The plugins that implement `cardtable_check_move`."""
        self._house_rule_docs = dict(house_rules)
        self._dealer = dealer
        self._referee = referee

    def deal(self, number: int) -> Position:
        """The opening position of a numbered deal, the same everywhere and for ever."""
        if isinstance(number, bool) or not isinstance(number, int) or not 1 <= number <= LAST_DEAL:
            raise NotationError(f"deal numbers run from 1 to {LAST_DEAL}, not {quoted(number)}")
        deck = self.layout.deck
        shuffle = microsoft_shuffle if deck.shuffle == "microsoft" else standard_shuffle
        starts = [variable.start for variable in self.layout.variables]
        draft = Draft(self, self._dealer.deal(shuffle(deck.cards, number)), starts)
        imply_values(draft, {"seed": number})
        self._referee.set_up(draft)
        self._referee.settle(draft)
        return Position(self, draft.contents, draft.values)

    def parse_position(self, text: str) -> Position:
        """The position that a text describes. `NotationError` gives the line and the cause."""
        draft = read_position(self, text)
        return Position(self, draft.contents, draft.values)

    def _identity(self) -> tuple[object, tuple[str, ...], tuple[tuple[str, Choice], ...]]:
        return self.source, self.house_rules, tuple(self.options.items())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash((self.name, self.house_rules, tuple(self.options.items())))

    def __reduce__(self) -> tuple[object, ...]:
        if self.source == self.name and not self.house_rules:
            return _load_installed, (self.name, tuple(self.options.items()))
        return _load, self._identity()

    def __repr__(self) -> str:
        options = (f"{name}={value}" for name, value in self.options.items())
        return f"<Game {' '.join((self.name, *options, *self.house_rules))}>"


def _load(
    source: object, house_rules: tuple[str, ...], options: tuple[tuple[str, Choice], ...]
) -> Game:
    from ..loading.loader import load_game

    return load_game(source, house_rules, **dict(options))


# Workers unpickle one game many times. Files are not cached, because they may be edited.
@lru_cache(maxsize=32)
def _load_installed(name: str, options: tuple[tuple[str, Choice], ...]) -> Game:
    return _load(name, (), options)
