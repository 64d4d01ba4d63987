"""A loaded game: one set of rules, with its options chosen."""

from collections.abc import Callable, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from attrs import frozen

from ..model.board import Board
from ..model.cards import FACE_DOWN, HIDDEN
from ..model.dealing import deal_out
from ..model.draft import Draft
from ..model.layout import Layout
from ..model.options import Option, OptionValue
from ..model.piles import Pile
from ..model.shuffle import microsoft_shuffle, standard_shuffle
from ..notation.deals import read_deal
from ..notation.positions import imply_values, read_position
from ..rules.base import Rule, StandardRule
from ..rules.card_play import Capture, Play
from ..rules.choices import Choose, Take
from ..rules.flip import Flip
from ..rules.match import Match
from ..rules.refill import Refill
from ..rules.several_cards import Discard, Lay
from ..rules.shift import Shift
from ..rules.steps import Goal, Step
from ..rules.stock import Draw, Recycle, Redeal
from .knowledge import Knowledge
from .position import Position
from .referee import Declaration, Referee
from .view import View

_MOVE_ONLY_TO = (Shift, Match, Discard, Draw, Recycle, Refill, Play, Take, Capture, Lay)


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


class Loader(NamedTuple):
    """What a game needs from the code that loaded it."""

    reload: Callable[..., "Game"]
    """Takes a game's source, house rules and options. A pickled game calls it."""
    deal: Callable[[str, "Game", int], Position]
    """Asks a deal source for one of its numbered deals."""


class Game:
    """Get one from `load_game`. It pickles as its source, options and house rules."""

    def __init__(
        self,
        *,
        info: GameInfo,
        source: object,
        options: Mapping[str, OptionValue],
        offered: tuple[Option, ...],
        house_rules: Mapping[str, str],
        files: Mapping[Path, str],
        layout: Layout,
        loader: Loader,
        referee: Referee,
    ) -> None:
        self.info = info
        self.name = info.name
        self.source = source
        """What `load_game` takes to load it again: a name, an absolute path or an object."""
        self.options: Mapping[str, OptionValue] = MappingProxyType(dict(options))
        """The value of each option that is offered."""
        self.offered_options = offered
        self.house_rules = tuple(house_rules)
        self._plugin_names = dict(files)
        self.files = tuple(files)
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
        self._loader = loader
        self._home = layout.with_role("foundation")
        self._to_turn = [p for p in layout.piles if p.facing != "down" and p.role != "stock"]
        self._referee = referee

    def deal(self, number: int | str) -> Position:
        """The opening position of a numbered deal, the same everywhere and for ever.

        Another program's number names its source, as in "ms:617".
        """
        if isinstance(number := read_deal(number), str):
            source, _, digits = number.partition(":")
            return self._loader.deal(source, self, int(digits))
        deck = self.layout.deck
        shuffle = microsoft_shuffle if deck.shuffle == "microsoft" else standard_shuffle
        starts = [variable.start for variable in self.layout.variables]
        draft = Draft(self, deal_out(self.layout, shuffle(deck.cards, number)), starts)
        imply_values(draft, {"seed": number})
        self._referee.set_up(draft)
        self._referee.settle(draft)
        return Position(self, draft.contents, draft.values)

    def parse_position(self, text: str) -> Position:
        """The position that a text describes. `NotationError` gives the line and the cause."""
        draft, _ = read_position(self, text, lambda: self.deal(1))
        return Position(self, draft.contents, draft.values)

    def parse_view(self, text: str) -> View:
        """What the seat to act sees of a position, in which `??` may stand for a card.

        If any does, the face-down cards that the text names count as cards that the seat has seen.
        """
        draft, written = read_position(self, text, lambda: self.deal(1), unknowns=True)
        position = Position(self, draft.contents, draft.values)
        seen = written if any(HIDDEN in cards for cards in written) else None
        return View(position, Knowledge(position, position.turn, seen))

    def progress(self, board: Board) -> int:
        """How far a patience has come: the cards on foundations, less those still to turn up."""
        contents = board.contents
        hidden = sum(card >= FACE_DOWN for pile in self._to_turn for card in contents[pile.index])
        return sum(len(contents[pile.index]) for pile in self._home) - hidden

    def can_grow(self, pile: Pile) -> bool:
        """False if no move can add a card to the pile."""
        for rule in self.declarations:
            if isinstance(rule, Step) or (isinstance(rule, StandardRule) and rule.then):
                return True
            if type(rule) in _MOVE_ONLY_TO:
                if pile in self.layout.select(getattr(rule, "to", "")):
                    return True
            elif isinstance(rule, Rule) and type(rule) not in (Redeal, Flip, Choose):
                return True
        return False

    def _identity(self) -> tuple[object, tuple[str, ...], tuple[tuple[str, OptionValue], ...]]:
        return self.source, self.house_rules, tuple(self.options.items())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash((self.name, self.house_rules, tuple(self.options.items())))

    def __reduce__(self) -> tuple[object, ...]:
        return self._loader.reload, self._identity()

    def __repr__(self) -> str:
        options = (f"{name}={value}" for name, value in self.options.items())
        return f"<Game {' '.join((self.name, *options, *self.house_rules))}>"
