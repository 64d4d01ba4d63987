"""Supplies the `??` that a player who types what they see leaves out."""

from cardtable import Game, Pile, counted

from ..registry import log
from ..traits import hole_of, piles_of, sample_opening

_UNKNOWN = ("??", "<??>")


def add_unseen(game: Game, notation: str) -> str:
    """Put the unlisted cards in a stock that is absent or has one `??`, or else beneath a hole."""
    lines, opening = notation.splitlines(), sample_opening(game)
    places = {line.partition(":")[0].strip().lower(): n for n, line in enumerate(lines)}
    words = {
        pile: lines[places[pile.name]].partition(":")[2].split()
        for pile in game.layout.piles
        if pile.name in places
    }
    aside = sum(len(opening[p]) for p in game.layout.piles if p.aside and p not in words)
    unlisted = len(game.layout.deck.cards) - aside - sum(map(len, words.values()))
    pile, added = _room_for(game, words, unlisted)
    if pile is None or added <= 0 or not words:
        return notation
    if added == unlisted:  # otherwise the core reports the cards that are still missing
        log.warning("Took the %s not listed to be in %s.", counted(added, "card"), pile)
    held = words.get(pile, [])
    at = next((n for n, word in enumerate(held) if word in _UNKNOWN), 0)
    line = " ".join([f"{pile}:", *held[:at], *["??"] * added, *held[at:]])
    place = places.get(pile.name, len(lines))
    return "\n".join([*lines[:place], line, *lines[place + 1 :]])


def _room_for(game: Game, words: dict[Pile, list[str]], unlisted: int) -> tuple[Pile | None, int]:
    """The pile for the unlisted cards, and how many of them it can hold."""
    stock, room = next(iter(piles_of(game, "stock")), None), 0
    if stock and (stock not in words or sum(word in _UNKNOWN for word in words[stock]) == 1):
        room = len(sample_opening(game)[stock]) - len(words.get(stock, ()))
    has_unknowns = any(word in _UNKNOWN for held in words.values() for word in held)
    if unlisted > room and (hole := hole_of(game)) and words.get(hole) and has_unknowns:
        return hole, unlisted
    return stock, min(room, unlisted)
