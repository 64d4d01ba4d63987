"""A position while a move is changing it."""

from collections.abc import Iterable, Sequence

from ..errors import RuleError
from .board import Board, BoardGame
from .cards import FACE_DOWN, Card, Cards
from .dealing import deal_out
from .moves import Event
from .piles import Pile
from .shuffle import standard_shuffle
from .variables import Value

_VALUES = (int, str, tuple)


class Draft(Board):
    """A mutable board that records each change as an event. Rules get one from the game."""

    __slots__ = ("_events", "_rule")

    contents: list[Cards]
    values: list[Value]

    def __init__(
        self,
        game: BoardGame,
        contents: Sequence[Cards],
        values: Sequence[Value],
        events: list[Event] | None = None,
    ) -> None:
        self.game = game
        self.contents = list(contents)
        self.values = list(values)
        self._events = events
        self._rule = ""

    def move(
        self, source: Pile | str, target: Pile | str, size: int = 1, *, face_up: bool | None = None
    ) -> None:
        """Move the top cards together, keeping their order, and their facing unless told."""
        find = self.game.layout.pile
        source = find(source) if isinstance(source, str) else source
        target = find(target) if isinstance(target, str) else target
        held = len(self.contents[source.index])
        if not 0 <= size <= held:
            raise RuleError(f"{size} cards cannot leave {source}, which holds {held}")
        self._transfer(source, held - size, size, target, face_up)

    def move_card(
        self, card: Card, source: Pile | str, target: Pile | str, *, face_up: bool | None = None
    ) -> None:
        """Move one card from anywhere in a pile."""
        source = self.pile(source)
        if card not in (held := self.contents[source.index]):
            raise RuleError(f"{card} is not in {source}")
        self._transfer(source, held.index(card), 1, self.pile(target), face_up)

    def turn_over(self, pile: Pile | str) -> None:
        """Turn the pile's top card over."""
        pile = self.pile(pile)
        *beneath, card = self.contents[pile.index]
        card = card.down if card.face_up else card.up
        self.contents[pile.index] = (*beneath, card)
        self._note(Event("turn", self._rule, target=pile.name, cards=(card,)))

    def lay(self, pile: Pile | str, cards: Iterable[Card]) -> None:
        """Replace the pile's cards. Between them, the piles laid must keep the same cards."""
        pile = self.pile(pile)
        laid = tuple(sorted(cards) if pile.private else cards)
        if strays := [card for card in laid if not isinstance(card, Card)]:
            raise RuleError(f"only a Card can be laid on {pile}, not {strays[0]!r}")
        self.contents[pile.index] = laid
        self._note(Event("lay", self._rule, target=pile.name, cards=laid))

    def set(self, variable: str, value: Value) -> None:
        if not isinstance(value, _VALUES):
            raise RuleError(f"{variable!r} takes a number, a word or a tuple, not {value!r}")
        self.values[self.game.layout.slot(variable)] = value
        if self._events is not None:
            self._events.append(Event("set", self._rule, target=variable, value=value))

    def set_own(self, variable: str, value: int | str, seat: int | None = None) -> None:
        """Set a seat's entry in an owned variable: by default, that of the seat to act."""
        entries = list(self.var(variable))
        entries[self.turn if seat is None else seat] = value
        self.set(variable, tuple(entries))

    def add_scores(self, points: Iterable[int]) -> None:
        """Add to the scores: a number for each seat, or for each side, which partners share."""
        points = self.game.layout.seats._for_each_seat(list(points))
        self.set("scores", tuple(a + b for a, b in zip(self.scores, points, strict=True)))

    def pass_turn(self) -> None:
        """Give the turn to the next seat in play."""
        self.set("turn", self.left_of(self.turn))

    def end_hand(self, notes: Sequence[str] = ()) -> None:
        """Add a row to the score sheet. `notes` explains each seat's score."""
        lines = "\n".join(" ".join(note.split()) for note in notes)
        self._note(Event("hand", self._rule, lines, value=self.scores))

    def say(self, sentence: str) -> None:
        """Tell every player what has happened."""
        self._note(Event("say", self._rule, value=sentence))

    def shuffled(self, cards: Sequence[Card], salt: int) -> list[Card]:
        """The cards in an order that follows from `SEED` and a salt, such as the round."""
        return standard_shuffle(cards, self.var("seed"), salt)

    def deal_again(self, salt: int) -> None:
        """Gather every card, shuffle as `shuffled` does, and deal as at the start."""
        pack = self.shuffled(self.game.layout.deck.cards, salt)
        for pile, cards in zip(
            self.game.layout.piles, deal_out(self.game.layout, pack), strict=True
        ):
            if cards or self[pile]:
                self.lay(pile, cards)

    def _turn_up(self) -> None:
        """Turn up each face-down card that has come free."""
        contents = self.contents
        for pile, index in self.game.layout._turning:
            cards = contents[index]
            if cards and cards[-1] >= FACE_DOWN and not self.is_covered(pile):
                self.turn_over(pile)

    def _transfer(
        self, source: Pile, start: int, size: int, target: Pile, face_up: bool | None
    ) -> None:
        held = self.contents[source.index]
        cards = held[start : start + size]
        if face_up is not None:
            cards = tuple([card.up if face_up else card.down for card in cards])
        self.contents[source.index] = held[:start] + held[start + size :]
        landed = self.contents[target.index] + cards
        self.contents[target.index] = tuple(sorted(landed)) if target.private else landed
        if self._events is not None and cards:
            self._events.append(Event("move", self._rule, source.name, target.name, cards, start))

    def _note(self, event: Event) -> None:
        if self._events is not None:
            self._events.append(event)
