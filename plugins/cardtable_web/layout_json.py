"""Serialise what the page needs in order to draw a game. None of it depends on the deal."""

from cardtable import Game, Pile, View, write_value
from cardtable_formats import MOST_BYTES
from cardtable_play import seat_name

from .bodies import Json
from .old_keys import old_pile_keys
from .wording import pile_label


def describe_game(name: str, view: View) -> Json:
    game, seats = view.game, view.game.layout.seats
    old_keys = old_pile_keys(game)
    return {
        "name": name,
        "title": game.info.title,
        "you": view.seat,
        "seats": [seats.name_of(seat) for seat in range(game.seats)],
        "seat_names": [seat_name(view, seat) for seat in range(game.seats)],
        "sides": seats.sides,
        "piles": [old_keys[pile] | _pile(view, pile) for pile in game.layout.piles],
        "options": [
            {
                "name": option.name,
                "help": option.help,
                "value": write_value(game.options[option.name]),
                "values": list(map(write_value, option.values)),
                "is_switch": isinstance(option.default, bool),
            }
            for option in game.offered_options
        ],
        "largest_file": MOST_BYTES,
    }


def is_sorted(pile: Pile) -> bool:
    """Whether the page holds the pile in the game's order of cards, as a player holds a hand."""
    return pile.private


def _pile(view: View, pile: Pile) -> Json:
    game = view.game
    return {
        "name": pile.name,
        "label": pile_label(view, pile),
        "role": pile.role,
        "group": pile.group,
        "at": pile.at,
        "fan": pile.fan,
        "shown": pile.shown,
        "limit": pile.limit,
        "counted": _is_counted(view, pile),
        "covered_by": [game.layout.piles[index].name for index in pile.covered_by],
        "layer": _layer(game, pile),
        "owner": pile.owner if game.seats > 1 else None,
        "private": pile.private,
        "sorted": is_sorted(pile),
        "aside": pile.aside,
        "grows": game.can_grow(pile),
    }


def _is_counted(view: View, pile: Pile) -> bool | None:
    """Whether to show a count. With None, the page shows one on a squared, face-down pile."""
    if pile.role == "won" and view.game.layout.with_role("trick") and not pile.counted:
        return False  # a count of cards would be read as a count of tricks
    is_anothers = pile.role == "hand" and pile.owner != view.seat
    return pile.counted or is_anothers or pile.role == "stock" or pile.shown == 0 or None


def _layer(game: Game, pile: Pile) -> int:
    """How many layers of other piles lie beneath it, as in a pyramid."""
    layer, reached = 0, {pile.index}
    while reached := {p.index for p in game.layout.piles if reached.intersection(p.covered_by)}:
        layer += 1
    return layer
