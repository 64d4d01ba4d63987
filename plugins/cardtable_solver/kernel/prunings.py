"""Which prunings the rules allow. Each keeps a win, if there is one."""

from collections.abc import Collection, Sequence

from attrs import frozen

from cardtable import Position

from . import symmetry
from .building import Building, find_building
from .home import Home, find_home
from .model import FACES, Model
from .talon import Feed, Talon, find_feed, find_talon


@frozen
class Prunings:
    """By default, none."""

    alike: Sequence[Sequence[int]] = ()
    """Sets of piles that may change places."""
    dealing: Collection[int] = ()
    """The stocks that must run out before the piles `dealt_to` may."""
    dealt_to: Collection[int] = ()
    top_only: Collection[int] = ()
    """Piles whose key holds only their size and top card."""
    size_only: Collection[int] = ()
    stand_in: Sequence[int] = range(2 * FACES)
    """For each card, the one that takes its place."""
    talon: Talon | None = None
    feed: Feed | None = None
    home: Home | None = None
    building: Building | None = None

    def fit(self, position: Position) -> bool:
        """Whether the position is as play would leave it. One read from a text may not be."""
        contents, piles = position.contents, position.game.layout.piles
        if any(rule.auto and any(rule.moves(position)) for rule in position.game.rules.values()):
            return False
        for pile, cards in zip(piles, contents, strict=True):
            hidden = cards and not cards[-1].face_up
            if hidden and pile.facing != "down" and not position.is_covered(pile):
                return False
        open_piles = [*self.top_only, *self.size_only, *([self.talon.waste] if self.talon else [])]
        if any(not card.face_up for pile in open_piles for card in contents[pile]):
            return False
        if self.talon and any(card.face_up for card in contents[self.talon.stock]):
            return False
        return not self.home or self._fit_home(position, self.home)

    def _fit_home(self, position: Position, home: Home) -> bool:
        contents = position.contents
        for pile in position.game.layout.piles:
            hides_for_good = pile.facing == "down" and pile.index in home.players
            if hides_for_good and not all(card.face_up for card in contents[pile.index]):
                return False
        faces = [card.up for cards in contents for card in cards]
        return len(faces) <= home.copies * len(set(faces)) and all(
            any(contents[pile] == chain[: len(contents[pile])] for chain in home.chains)
            for pile in home.piles
        )


def find_prunings(model: Model) -> Prunings:
    alike = symmetry.alike_piles(model)
    talon, home = find_talon(model), find_home(model, alike)
    unread = set() if home else symmetry.unread_piles(model)
    in_key = symmetry.sinks(model) - ({talon.waste} if talon else set())
    return Prunings(
        alike,
        dealing=symmetry.dealing_stocks(model) - ({talon.stock} if talon else set()),
        dealt_to=symmetry.dealt_in_order(model),
        top_only=(in_key - unread) | {*(home.piles if home else ())},
        size_only=in_key & unread,
        stand_in=range(2 * FACES) if home else symmetry.stand_ins(model),
        talon=talon,
        feed=None if talon else find_feed(model),
        home=home,
        building=find_building(model, home, alike) if home else None,
    )
