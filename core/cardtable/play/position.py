"""A position: everything about a game at one moment."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..errors import RuleError
from ..model.cards import Cards
from ..model.draft import Draft
from ..model.moves import Event, Move
from ..model.variables import Value
from ..notation.positions import write_position
from .masking import as_seen_by, value_seen_by
from .playable import Playable
from .refusals import find_move

if TYPE_CHECKING:
    from .game import Game


class Position(Playable):
    """An immutable, hashable board. It does not record the moves that led to it.

    Get one from `game.deal` or `game.parse_position`. The constructor checks nothing.
    """

    __slots__ = ("_legal",)

    contents: tuple[Cards, ...]
    values: tuple[Value, ...]
    _legal: tuple[Move, ...] | None

    def __init__(self, game: "Game", contents: Sequence[Cards], values: Sequence[Value]) -> None:
        _set_game(self, game)
        _set_contents(self, tuple(contents))
        _set_values(self, tuple(values))
        _set_legal(self, None)

    @property
    def is_won(self) -> bool:
        """Whether the goal is reached. With several seats, see `winners`."""
        return self.game._referee.is_won(self)

    @property
    def is_over(self) -> bool:
        """Whether the goal is reached or there is no legal move."""
        return not self.legal_moves()

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats with the best score, once the goal is reached. Partners share a score."""
        if not self.is_won:
            return ()
        best = (min if self.game.goal.best == "lowest" else max)(self.scores)
        return tuple(seat for seat, score in enumerate(self.scores) if score == best)

    def rule_moves(self) -> tuple[Move, ...]:
        """The moves that the rules offer, before `cardtable_check_move` refuses any."""
        referee = self.game._referee
        return () if referee.is_won(self) else referee.rule_moves(self)

    def legal_moves(self) -> tuple[Move, ...]:
        """Every legal move of the seat to act, in a stable order."""
        moves = self._legal
        if moves is None:
            moves, referee = self.rule_moves(), self.game._referee
            if referee.vetoes:
                asked = _VetoPosition(self.game, self.contents, self.values)
                object.__setattr__(asked, "_offered", moves)
                moves = tuple(move for move in moves if referee.veto(asked, move) is None)
            _set_legal(self, moves)
        return moves

    def hidden_moves(self) -> list[tuple[Move, Move]]:
        """Pairs of a legal move and a later rule's move with the same text but another result."""
        referee, legal = self.game._referee, {move.text: move for move in self.legal_moves()}
        return [
            (kept, move)
            for rule in referee.chosen
            for move in referee.offered(rule, self)
            if (kept := legal.get(move.text, move)) != move
            and self._after(kept, None) != self._after(move, None)
        ]

    def find_move(self, move: Move | str) -> Move:
        """The legal move that is meant. `IllegalMove` says why there is none."""
        referee = self.game._referee
        if self._legal is None and isinstance(move, Move) and referee.allows_quickly(self, move):
            return move
        if move in self.legal_moves():
            return move
        return find_move(self, str(move))

    def play(self, move: Move | str) -> "Position":
        """The position after a move, given as itself or as text."""
        return self._after(self.find_move(move), None)

    def trace(self, move: Move | str) -> "tuple[Position, tuple[Event, ...]]":
        """As `play`, and also all that happens on the way."""
        return self._trace(self.find_move(move))

    def seen_by(self, seat: int) -> "Position":
        """The position with every card and variable that the seat cannot see blanked.

        It is for reading, not for playing on. A `View` also remembers what the seat has seen.
        """
        layout = self.game.layout
        contents = zip(layout.piles, self.contents, strict=True)
        values = zip(layout.variables, self.values, strict=True)
        return Position(
            self.game,
            [cards and as_seen_by(seat, pile, cards) for pile, cards in contents],
            [value_seen_by(seat, variable, value, self) for variable, value in values],
        )

    def _trace(self, legal_move: Move) -> "tuple[Position, tuple[Event, ...]]":
        events: list[Event] = []
        return self._after(legal_move, events), tuple(events)

    def _after(self, move: Move, events: list[Event] | None) -> "Position":
        draft = Draft(self.game, self.contents, self.values, events)
        self.game._referee.apply(draft, move)
        return Position(self.game, draft.contents, draft.values)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        same_table = self.contents == other.contents and self.values == other.values
        return same_table and (self.game is other.game or self.game == other.game)

    def __hash__(self) -> int:
        return hash((self.contents, self.values))

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a position cannot be changed; play a move to get another")

    def __reduce__(self) -> tuple[object, ...]:
        return Position, (self.game, self.contents, self.values)

    def __str__(self) -> str:
        return write_position(self)

    def __repr__(self) -> str:
        return f"<Position of {self.game.name}\n{self}\n>"


class _VetoPosition(Position):
    """The position as `cardtable_check_move` gets it, while its legal moves are being decided."""

    __slots__ = ("_offered",)

    _offered: tuple[Move, ...]

    def rule_moves(self) -> tuple[Move, ...]:
        return self._offered

    def legal_moves(self) -> tuple[Move, ...]:
        raise RuleError("cardtable_check_move cannot ask for legal_moves(); use rule_moves()")

    def find_move(self, move: Move | str) -> Move:
        for offered in self.rule_moves():
            if str(offered) == str(move):
                return offered
        raise RuleError(f"cardtable_check_move tried {move}, which is not among rule_moves()")


# The slots' own setters get past __setattr__, in half the time of object.__setattr__.
_set_game, _set_contents, _set_values, _set_legal = (
    getattr(Position, slot).__set__ for slot in ("game", "contents", "values", "_legal")
)
