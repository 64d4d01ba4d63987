"""How a beginner plays a trick game: no counting of cards, and no looking ahead."""

from cardtable import Move, View

from ..weights import FITTED
from .bidding import Bidder
from .hand import Hand
from .masks import each
from .model import TrickModel, plays_to_trick
from .rollout import Rollouts
from .scoring import CardValues
from .taking import Taking


def beginners_move(view: View, model: TrickModel) -> Move | None:
    """The usual move, or None if the model does not fit the position."""
    # Only the seat's own cards are read from here on, so any sampled deal will do.
    position, moves = view.sample(), view.legal_moves()
    if not (plays := plays_to_trick(view, moves)):
        return Bidder(model, FITTED.bidding).choose(position)
    if len(plays) < len(moves) or not (hand := model.hand(position)):
        return None
    rollouts, pack = Rollouts(model, position, FITTED), hand.rules.pack
    legal = pack.mask(plays)
    cards = sorted(each(legal), key=lambda card: (card & pack.trumps > 0, pack.height[card]))
    if isinstance(policy := rollouts.policy, Taking) and policy.wants_trick(hand, hand.turn):
        return plays[pack.card[_take(hand, cards, policy)]]
    return plays[pack.card[_duck(hand, cards, rollouts.values)]]


def _take(hand: Hand, cards: list[int], policy: Taking) -> int:
    """Lead high, win a trick as cheaply as possible unless a partner has it, or else play low."""
    if not hand.trick:
        return max(cards, key=hand.rules.pack.height.__getitem__)
    if hand.winner in hand.rules.partners[hand.turn] and policy.wants_trick(hand, hand.winner):
        return cards[0]
    return next((card for card in cards if card & hand.beating()), cards[0])


def _duck(hand: Hand, cards: list[int], values: CardValues) -> int:
    """Lead low, stay just under the trick, and shed the most dangerous card when void."""
    harmless = [card for card in cards if not card & values.heavy] or cards
    if not hand.trick:
        return harmless[0]
    if under := [card for card in cards if not card & hand.beating()]:
        if not under[0] & hand.led:
            return max(under, key=values.danger)
        return max(under, key=lambda card: (card & values.heavy, card))
    return harmless[-1] if hand.to_come == 1 else harmless[0]
