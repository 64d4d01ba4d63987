"""What the page needs to know of a game to draw it. None of it depends on the deal."""

from cardtable import Draw, Game, Match, Pile, Play, Recycle, Redeal, Shift

from .addresses import spell
from .bodies import Json


def describe_game(name: str, game: Game) -> Json:
    layout = game.layout
    roles = _roles(game)
    return {
        "name": name,
        "title": game.info.title,
        "seats": [layout.seats.name_of(seat) for seat in range(game.seats)],
        "piles": [_pile(game, pile, roles) for pile in layout.piles],
        "options": [
            {
                "name": option.name,
                "help": option.help,
                "value": spell(game.options[option.name]),
                "values": list(map(spell, option.values)),
                "is_switch": isinstance(option.default, bool),
            }
            for option in game.offered_options
        ],
    }


def played_to(game: Game) -> set[Pile]:
    """The piles that take cards chosen from a hand."""
    plays = (rule for rule in game.rules.values() if isinstance(rule, Play))
    return {pile for rule in plays for pile in game.layout.select(rule.to)}


def _roles(game: Game) -> dict[str, set[Pile]]:
    """Which piles are dealt from, are played to, take more cards, and hold cards that pair."""
    select = game.layout.select
    roles = {"stock": set(), "played": played_to(game), "grows": played_to(game), "pairs": set()}
    roles["stock"].update(pile for pile in game.layout.piles if pile.group == "stock")
    for rule in game.rules.values():
        if isinstance(rule, Draw):
            roles["stock"].update(select(rule.source))
        if isinstance(rule, Match):
            roles["pairs"].update(select(rule.source))
        if isinstance(rule, Draw | Match | Shift):
            roles["grows"].update(select(rule.to or ""))
        elif not isinstance(rule, Play | Recycle | Redeal):  # it could put cards anywhere
            roles["grows"].update(game.layout.piles)
    return roles


def _pile(game: Game, pile: Pile, roles: dict[str, set[Pile]]) -> Json:
    return {
        "name": pile.name,
        "label": _label(game, pile),
        "group": pile.group,
        "at": pile.at,
        "fan": pile.fan,
        "shown": pile.shown,
        "limit": pile.limit,
        "covered": bool(pile.covered_by),
        "layer": _layer(game, pile),
        "owner": pile.owner if game.seats > 1 else None,
        "private": pile.private,
        "aside": pile.aside,
    } | {role: pile in piles for role, piles in roles.items()}


def _label(game: Game, pile: Pile) -> str:
    if pile.owner is not None:
        whose = f"{game.layout.seats.name_of(pile.owner)}'s" if pile.owner else "your"
        return f"{whose} {pile.noun}"
    group = game.layout.select(pile.group)
    return f"{pile.noun} {group.index(pile) + 1}" if len(group) > 1 else pile.noun


def _layer(game: Game, pile: Pile) -> int:
    """How many piles deep those beneath it lie."""
    layer, reached = 0, {pile.index}
    while reached := {p.index for p in game.layout.piles if reached.intersection(p.covered_by)}:
        layer += 1
    return layer
