"""Piles as an author declares them (`Piles`), and as they lie on the table (`Pile`)."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Final, Literal, TypeVar

from attrs import field, frozen

from ..errors import LoadError
from .cards import Card, Cards
from .fields import validated
from .relations import Kind

REST: Final = "rest"
"""As `deal=REST`: every card that no other pile is dealt."""
MOST_PILES = 200

Place = tuple[float, float]
Fan = Literal["down", "right", "left"]
Facing = Literal["up", "top", "down", "manual"]
Role = Literal[
    "foundation",
    "tableau",
    "cell",
    "reserve",
    "stock",
    "waste",
    "hand",
    "pass",
    "trick",
    "won",
    "other",
]

_T = TypeVar("_T")
_PREFIXES = {"tableau": "t", "foundation": "f", "cell": "c", "reserve": "r", "hand": "h"}
_NOUNS = {"tableau": "column"}


def overlapping(places: Sequence[Place]) -> dict[int, list[int]]:
    """For `covered_by`: each of these places is covered by the later ones that overlap it."""
    numbered = list(enumerate(places, 1))
    return {
        number: [n for n, (u, v) in numbered[number:] if abs(u - x) < 1 and abs(v - y) < 1]
        for number, (x, y) in numbered
    }


def _is_place(place: object) -> bool:
    match place:
        case (int() | float() as x, int() | float() as y):
            return math.isfinite(x + y)
    return False


@frozen(eq=False, repr=False)
class Pile:
    """One place on the table. Get one from the layout; its cards are `position[pile]`."""

    name: str
    group: str
    role: Role
    noun: str
    label: str
    """What a player calls it: "column 3", "stock"."""
    index: int
    """Its place in `game.layout.piles` and in `position.contents`."""
    at: Place
    square: Place
    """Its column and row, for rules about neighbours."""
    fan: Fan | None
    shown: int | None
    facing: Facing
    limit: int | None
    covered_by: tuple[int, ...]
    """The indexes of the piles that must be empty before this one is free."""
    owner: int | None
    private: bool
    aside: bool
    runs: bool
    """Whether several cards may be lifted from it together."""
    counted: bool

    @property
    def spread(self) -> bool:
        """Whether all its cards are drawn fanned out."""
        return self.fan is not None and self.shown is None

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<Pile {self.name}>"


@frozen(field_transformer=validated)
class Piles:
    """A group of like piles. Rules name the group ("tableau") or one of its piles ("t3").

    Where a sequence is allowed, it has one entry for each pile.
    """

    name: str
    count: int = 1
    role: Role | None = field(default=None, kw_only=True)
    """What the piles are for. By default it follows from their name, or else from the rules."""
    at: Place | Sequence[Place] = field(default=(0, 0), kw_only=True)
    """The first pile's place, or each pile's, in card widths and heights."""
    across: int | None = field(default=None, kw_only=True)
    """Start a new row after this many piles."""
    grid: int | None = field(default=None, kw_only=True)
    """The piles are a grid with rows of this many, wherever they are drawn."""
    spacing: Place = field(default=(1, 1), kw_only=True)
    """From one pile to the next, and from one row to the next."""
    fan: Fan | None = field(default=None, kw_only=True)
    shown: int | None = field(default=None, kw_only=True)
    """Draw only this many cards of the fan; with 0, draw the pile's back."""
    counted: bool = field(default=False, kw_only=True)
    """Draw the number of cards beside the pile."""
    runs: bool | None = field(default=None, kw_only=True)
    """Whether a rule may lift several cards together. By default, if all of a fan is shown."""
    deal: int | Sequence[int] | Literal["rest"] = field(default=0, kw_only=True)
    start: str | Sequence[Kind | None] | Callable[[Cards], Sequence[Card]] = field(
        default=(), kw_only=True
    )
    """Cards picked from the shuffled deck to start one pile each. "-" or None skips a pile."""
    facing: Facing = field(default="up", kw_only=True)
    """How cards are dealt. With "top" they turn up once free, and with "manual" only by a rule."""
    buried: int | Sequence[int] = field(default=0, kw_only=True)
    """Deal this many of the lowest cards face down."""
    faces: str | Sequence[str] = field(default="", kw_only=True)
    """How cards are dealt, from the bottom: "d" for down and "u" for up. The pattern repeats."""
    limit: int | None = field(default=None, kw_only=True)
    covered_by: Mapping[int, Collection[int]] | None = field(default=None, kw_only=True)
    """For a pile's number, the numbers of the piles that lie on it."""
    owned: bool = field(default=False, kw_only=True)
    """One pile for each seat, in order."""
    private: bool = field(default=False, kw_only=True)
    """Only the owner sees the cards, which are kept sorted."""
    aside: bool = field(default=False, kw_only=True)
    """Out of play: not drawn, and a position's text may leave its cards out."""
    prefix: str | None = field(default=None, kw_only=True)
    noun: str | None = field(default=None, kw_only=True)
    """What players call one of these piles."""

    def __attrs_post_init__(self) -> None:
        if not 0 <= self.count <= MOST_PILES:
            raise self._error(f"count is a number from 0 to {MOST_PILES}, not {self.count!r}")
        for name, least in (("across", 1), ("grid", 1), ("shown", 0), ("limit", 0)):
            if (number := getattr(self, name)) is not None and number < least:
                raise self._error(f"{name} is a number from {least}, not {number}")
        if isinstance(self.start, Kind):
            raise self._error("start takes a kind for each pile, as in [rank(2)] * 4")
        if set("".join(self.faces)) - set("du"):
            raise self._error(f"faces is made of d for down and u for up, not {self.faces!r}")
        if not _is_place(self.spacing):
            raise self._error(f"spacing is two numbers, not {self.spacing!r}")
        if not (
            _is_place(self.at) or (isinstance(self.at, Sequence) and all(map(_is_place, self.at)))
        ):
            raise self._error(f"at is a place (x, y), or one for each pile, not {self.at!r}")
        if self.private and not self.owned:
            raise self._error("a private pile needs an owner: add owned=True")
        if not (self._stem.isascii() and self._stem.isalpha() and self._stem.islower()):
            raise self._error(f"{self._stem!r} cannot be typed in a move; give a prefix of a-z")

    @property
    def _stem(self) -> str:
        """What comes before the number in each pile's name, such as "t"."""
        return self.prefix or _PREFIXES.get(self.name, self.name)

    def _error(self, cause: str) -> LoadError:
        return LoadError(f"piles {self.name!r}: {cause}")

    def _for_each(self, field: str, value: int | Sequence[int]) -> tuple[int, ...]:
        """A number for each pile, from a field that is one number or a sequence of them."""
        numbers = (value,) * self.count if isinstance(value, int) else self._checked(field, value)
        if not all(isinstance(number, int) and number >= 0 for number in numbers):
            raise self._error(f"{field} takes whole numbers from 0, not {value!r}")
        return numbers

    def _patterns(self) -> tuple[str, ...]:
        """Each pile's `faces`."""
        faces = self.faces
        return (faces,) * self.count if isinstance(faces, str) else self._checked("faces", faces)

    def _lay_out(self, first_index: int, role: Role) -> list[Pile]:
        """The single piles, numbered from `first_index` among all the game's."""
        covers = self.covered_by or {}
        for number in (*covers, *(cover for above in covers.values() for cover in above)):
            if not 1 <= number <= self.count:
                raise self._error(f"covered_by names pile {number}, but there are {self.count}")
        numbered = self.count > 1 or self.name in _PREFIXES
        noun = self.noun or _NOUNS.get(self.name, self.name)
        spread = self.fan is not None and self.shown is None
        return [
            Pile(
                name=f"{self._stem}{number}" if numbered else self._stem,
                group=self.name,
                role=role,
                noun=noun,
                label=f"{noun} {number}" if self.count > 1 else noun,
                index=first_index + number - 1,
                at=place,
                square=divmod(number - 1, self.grid)[::-1] if self.grid else place,
                fan=self.fan,
                shown=self.shown,
                facing=self.facing,
                limit=self.limit,
                covered_by=tuple(first_index + cover - 1 for cover in covers.get(number, ())),
                owner=number - 1 if self.owned else None,
                private=self.private,
                aside=self.aside,
                runs=spread if self.runs is None else self.runs,
                counted=self.counted,
            )
            for number, place in enumerate(self._places(), 1)
        ]

    def _places(self) -> Sequence[Place]:
        match self.at:
            case (int() | float() as x, int() | float() as y):
                across, (dx, dy) = self.across or self.grid or self.count, self.spacing
                return [(x + n % across * dx, y + n // across * dy) for n in range(self.count)]
        places = [(place[0], place[1]) for place in self.at if isinstance(place, Sequence)]
        return self._checked("at", places)

    def _checked(self, field: str, values: Sequence[_T]) -> tuple[_T, ...]:
        if len(values) != self.count:
            raise self._error(f"{field} has {len(values)} entries for {self.count} piles")
        return tuple(values)
