"""Whether a condition's answer in the winning line is also its answer in the copy."""

from attrs import frozen

from ...model.layout import Layout
from ...rules.card_conditions import CardIs, CardsRelate, FirstCards, Neighbours, Runs
from ...rules.conditions import AllOf, AnyOf, Need, Not
from ...rules.spots import SOURCE, TARGET, Spot
from ...rules.state_conditions import CardCount, Leaves, MoveSize, PileSizes, VarIs
from .transfers import PileSet, Transfer


@frozen
class Difference:
    """Where the copy may differ from the line."""

    layout: Layout
    home: PileSet
    """The copy has more cards here, perhaps on other piles."""
    height: int
    """The most that one foundation can hold."""
    region: PileSet
    """The other piles that spare cards may reach. The copy has fewer cards there."""
    mixed: PileSet
    """Those in which other cards may come to lie on spare ones."""

    def keeps(self, need: Need, answer: bool, move: Transfer | None) -> bool:
        """Whether the condition gives this answer in the copy whenever it does in the line."""
        test = need.test
        if type(test).__module__.partition(".")[0] != "cardtable":
            return False
        match test:
            case AllOf() | AnyOf():
                return all(self.keeps(each, answer, move) for each in test.needs)
            case Not():
                return self.keeps(test.need, not answer, move)
            case PileSizes() | CardCount():
                return self._is_same(test.piles, move) or self._keeps_size(test, answer)
            case CardIs():
                return self._is_same_spot(test.spot, move)
            case CardsRelate():
                return self._is_same_spot(test.spot, move) and self._is_same_spot(test.other, move)
            case Runs():
                return self._is_same(test.piles, move)
            case FirstCards() | Neighbours():
                return self._is_same(TARGET, move) and bool(move and not move.sources & self.home)
            case Leaves():
                return bool(move and not move.sources & self.mixed)
            case MoveSize():  # a run moves without the spare cards on its top
                return answer
            case VarIs():  # the copy skips a redeal that would turn only spare cards
                return test.variable != "redeals"
        return False

    def is_exact(self, need: Need, move: Transfer | None) -> bool:
        return self.keeps(need, True, move) and self.keeps(need, False, move)

    def _is_same_spot(self, spot: Spot, move: Transfer | None) -> bool:
        return spot.moved or self._is_same(spot.piles, move)

    def _is_same(self, names: str, move: Transfer | None) -> bool:
        if names == TARGET:  # the copy makes no move onto a spare card
            return bool(
                move and move.kind == "shift" and not move.targets & (self.home | self.mixed)
            )
        if names == SOURCE:
            return bool(move and not move.sources & (self.home | self.region))
        return (self.home | self.region).isdisjoint(self.layout.select(names))

    def _keeps_size(self, test: PileSizes | CardCount, answer: bool) -> bool:
        if test.reads_move:
            return False
        piles = frozenset(self.layout.select(test.piles))
        if not piles & self.home:
            return test.least == 0 if answer else test.most is None
        most = self.height if isinstance(test, PileSizes) else len(self.layout.deck.cards)
        has_no_ceiling = test.most is None or test.most >= most
        return piles == self.home and (has_no_ceiling if answer else test.least == 0)
