"""What the formats need to know of a game, read from its layout and rules."""

from collections.abc import Callable
from functools import lru_cache, wraps
from itertools import zip_longest
from typing import Literal, TypeVar

from cardtable import (
    SAME_SUIT,
    Cards,
    Draw,
    FillGap,
    Game,
    Leap,
    Pile,
    Piles,
    Position,
    Shift,
)

Role = Literal["tableau", "foundation", "cell", "reserve", "stock", "waste"]
"""The roles of the piles that other programs' files describe."""

_T = TypeVar("_T")


def _cached(function: Callable[[Game], _T]) -> Callable[[Game], _T]:
    """Keyed by the layout too, since a game that is edited and loaded again equals its old self."""
    kept = lru_cache(maxsize=8)(lambda game, layout: function(game))
    return wraps(function)(lambda game: kept(game, game.layout))


def piles_of(game: Game, role: Role) -> tuple[Pile, ...]:
    return game.layout.with_role(role)


def contents_of(position: Position, role: Role) -> list[Cards]:
    return [position[pile] for pile in piles_of(position.game, role)]


@_cached
def sample_opening(game: Game) -> Position:
    """A deal, which shows how many cards each pile is dealt and how they face."""
    return game.deal(1)


def column_sizes(game: Game) -> list[int]:
    opening = sample_opening(game)
    return [len(opening[pile]) for pile in piles_of(game, "tableau")]


def row_sizes(game: Game) -> list[int]:
    """How many cards are in each row of the opening's columns, from the most buried."""
    sizes = column_sizes(game)
    return [sum(size > row for size in sizes) for row in range(max(sizes, default=0))]


def is_nearer_as_rows(game: Game, sizes: list[int]) -> bool:
    """Whether lines of these lengths are far closer to the opening as rows than as columns."""

    def distance(dealt: list[int]) -> int:
        return sum(abs(a - b) for a, b in zip_longest(sizes, dealt, fillvalue=0))

    columns = column_sizes(game)
    is_stepped = sizes[:1] == [len(columns)] and sizes == sorted(filter(None, sizes), reverse=True)
    return is_stepped and 2 * distance(row_sizes(game)) < distance(columns)


def brackets_show_columns(game: Game) -> bool:
    """Whether the face-down cards of a square opening lie differently when it is read as rows."""
    columns = contents_of(sample_opening(game), "tableau")
    faces = [tuple(card.face_up for card in cards) for cards in columns]
    return faces != list(zip_longest(*faces))


def hole_of(game: Game) -> Pile | None:
    """The only foundation, if there is just one. Other programs list its top card alone."""
    piles = piles_of(game, "foundation")
    return piles[0] if len(piles) == 1 else None


def shifts_to(game: Game, role: Role) -> list[Shift]:
    """The rules that move cards onto the piles of that role."""
    return [
        rule
        for rule in game.rules.values()
        if isinstance(rule, Shift) and _targets(game, rule.to or "", role)
    ]


@_cached
def has_suit_foundations(game: Game) -> bool:
    """Whether each foundation holds one suit, so that a card's suit tells where it lies."""
    rules, cards = shifts_to(game, "foundation"), set(game.layout.deck.cards)
    links = [rule.run_relation if rule.size else rule.onto for rule in rules]
    mixed = [(a, b) for a in cards for b in cards if not SAME_SUIT(a, b)]
    return (
        hole_of(game) is None
        and bool(links)
        and not any(link is not None and link(*pair) for link in links for pair in mixed)
    )


@_cached
def homes_whole_suits(game: Game) -> bool:
    """Whether a suit goes home in one move, to lie with its highest card lowest."""
    return any((rule.size or 1) > 1 for rule in shifts_to(game, "foundation"))


def has_variable_base(game: Game) -> bool:
    """Whether the rank that starts the foundations differs from deal to deal."""
    return any(isinstance(rule.base, str) for rule in shifts_to(game, "foundation"))


def draw_size(game: Game) -> int | None:
    """How many cards are turned onto the waste at a time, if any are."""
    return next((rule.size for rule in _draws_to(game, "waste")), None)


def deals_to(game: Game, role: Role) -> bool:
    """Whether the stock is dealt onto the piles of that role."""
    return bool(_draws_to(game, role))


def group_of(game: Game, pile: Pile) -> Piles:
    return next(group for group in game.layout.groups if group.name == pile.group)


def hides_cards(game: Game, pile: Pile) -> bool:
    """Whether cards may lie face down in the pile."""
    return pile.facing != "up" or bool(group_of(game, pile).buried or group_of(game, pile).faces)


def row_length(game: Game) -> int | None:
    """How many places make a row, if the game is one of moving cards into gaps."""
    return next((rule.across for rule in game.rules.values() if isinstance(rule, FillGap)), None)


def closes_up(game: Game) -> bool:
    """Whether the tableau is one line of piles that leap onto each other."""
    return any(isinstance(rule, Leap) for rule in game.rules.values())


def _draws_to(game: Game, role: Role) -> list[Draw]:
    draws = [rule for rule in game.rules.values() if isinstance(rule, Draw)]
    return [rule for rule in draws if _targets(game, rule.to, role)]


def _targets(game: Game, names: str, role: Role) -> bool:
    return any(pile.role == role for pile in game.layout.select(names))
