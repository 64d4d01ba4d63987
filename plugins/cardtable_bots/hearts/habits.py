"""How a seat plays in a playout: quick rules of thumb that read only its own cards.

The weights were fitted by playing these habits against themselves, `simple` and noisy players.
This is the search's inner loop, so the lowest of some cards is written out: `cards & -cards`.
"""

import random

from .masks import (
    CATCHERS,
    HEARTS,
    HEIGHT,
    JACK,
    JACK_AND_ABOVE,
    PENALTIES,
    QUEEN,
    SPADES,
    SUITS,
    TWO_OF_CLUBS,
    each,
    highest,
)
from .model import NOBODY, Hand, cost

_ALARM = 16
"""The points, all in one seat's tricks, at which the others turn to stopping the moon."""
_TEMPTING = 2
"""With so few losers, a seat that has taken all the penalties so far goes for the rest."""


def play_out(hand: Hand, me: int, shooting: bool, slips: int) -> tuple[int, ...]:
    """Finish the hand, and return the points. Another seat shoots if its hand comes right.

    Real opponents are less predictable than habits. So when n cards are left and bit n of `slips`
    is set, one that is not shooting plays an arbitrary card.
    """
    counted = PENALTIES | JACK if hand.rules.jack_of_diamonds else PENALTIES
    shooter, weighed = me if shooting else NOBODY, 0
    while hand.unplayed & counted or hand.trick:
        cards, seat = hand.legal(), hand.turn
        if seat == hand.taker and seat != me and seat != shooter and hand.won[seat] != weighed:
            weighed = hand.won[seat]
            if losers(hand.held[seat], hand.unplayed ^ hand.held[seat]) <= _TEMPTING:
                shooter = seat
        if not cards & (cards - 1):
            card = cards
        elif seat == shooter and hand.taker in (NOBODY, seat):
            card = shoot(hand, cards)
        elif seat != me and slips >> hand.unplayed.bit_count() & 1:
            card = each(cards)[slips % cards.bit_count()]
        else:
            card = avoid(hand, cards)
        hand.play(card)
    return hand.points()


def draw_slips(rng: random.Random) -> int:
    """For `play_out`: one play in four is a slip."""
    return rng.getrandbits(53) & rng.getrandbits(53)


def avoid(hand: Hand, cards: int) -> int:
    """The card to play, from two or more legal ones, so as to take few points."""
    out = hand.unplayed ^ hand.held[hand.turn]
    if hand.rules.jack_of_diamonds and (hand.unplayed | hand.trick) & JACK:
        if card := _take_jack(hand, cards, out):
            return card
        kept = JACK if cards & JACK else JACK_AND_ABOVE
        cards = cards & ~kept or cards
    if not hand.trick:
        return _lead(cards, out)
    return _follow(hand, cards, out) if cards & hand.led else _discard(hand, cards, out)


def _take_jack(hand: Hand, cards: int, out: int) -> int:
    """The card that wins the jack of diamonds now, if there is one."""
    if not hand.trick:
        return 0 if out & JACK_AND_ABOVE else cards & JACK
    winners = cards & hand.led & JACK_AND_ABOVE & -hand.top
    if hand.trick & JACK:
        return highest(winners)
    return winners & JACK if hand.to_come == 1 or not out & JACK_AND_ABOVE else 0


def _lead(cards: int, out: int) -> int:
    """The lowest card of a short suit that is unlikely to win, or a spade to flush the queen."""
    best, least = 0, 1000.0
    for suit in SUITS:
        if not (mine := cards & suit):
            continue
        card, theirs = mine & -mine, out & suit
        if theirs:
            left, under = theirs.bit_count(), (theirs & (card - 1)).bit_count()
            risk = 10 * under / left + 2 * mine.bit_count() - 0.4 * left - 3 * (under > 1)
            if suit == SPADES and (mine | theirs) & QUEEN:
                risk += 13 if card >= QUEEN else 10 if mine & QUEEN else 3 if mine > QUEEN else -7
        else:
            risk = 44 if card == QUEEN else 24
        if risk < least:
            best, least = card, risk
    return best


def _follow(hand: Hand, cards: int, out: int) -> int:
    """Shed a high card while the trick is cheap, and otherwise duck."""
    under, theirs, is_last = cards & (hand.top - 1), out & hand.led, hand.to_come == 1
    if under & QUEEN:
        return QUEEN
    cards &= ~QUEEN
    high = highest(cards)
    if hand.trick & PENALTIES:
        if hand.winner == hand.taker and high > hand.top and _is_alarmed(hand):
            return high
    elif is_last or hand.trick & TWO_OF_CLUBS:
        return high
    elif theirs & QUEEN:
        if cards & ~CATCHERS:
            return highest(cards & ~CATCHERS)
    elif theirs.bit_count() - hand.to_come >= (5 if out & QUEEN else 1):
        return high  # the seats to come can probably follow suit
    if under:
        return highest(under)
    low = cards & -cards
    return high if is_last or (theirs & -low).bit_count() < 2 else low


def _discard(hand: Hand, cards: int, out: int) -> int:
    """The queen, or else the top of the suit that is most likely to win tricks."""
    if cards & QUEEN:
        return QUEEN
    if cards & HEARTS and _is_alarmed(hand):
        # A heart for anyone else stops the moon. Otherwise hearts are kept to stop it with.
        hearts = cards & HEARTS
        if hand.winner != hand.taker or cards == hearts:
            return hearts & -hearts
        cards ^= hearts
    best, most = 0, -1000.0
    for suit in SUITS:
        if not (mine := cards & suit):
            continue
        card, theirs = highest(mine), out & suit
        if theirs:
            left = theirs.bit_count()
            under_top = (theirs & (card - 1)).bit_count()
            under_all = (theirs & ((mine & -mine) - 1)).bit_count()
            danger = (10 * under_top + 8 * under_all) / left - 1.2 * mine.bit_count() + 0.4 * left
            if suit == HEARTS:
                danger += 8
            elif theirs & QUEEN:
                danger += 12 if card > QUEEN else -4
        else:
            danger = -15
        if danger > most:
            best, most = card, danger
    return best


def _is_alarmed(hand: Hand) -> bool:
    return hand.taker >= 0 and hand.taker != hand.turn and cost(hand.won[hand.taker]) >= _ALARM


def losers(held: int, out: int) -> int:
    """The tricks lost in leading each suit from the top. A heart counts twice: it ends a moon."""
    count = 0
    for suit in SUITS:
        mine, theirs = held & suit, out & suit
        while mine and theirs:
            card = highest(mine)
            mine ^= card
            if theirs > card:
                count += 2 if suit == HEARTS else 1
                theirs ^= highest(theirs)
            else:  # a winner draws about two of their cards
                theirs &= theirs - 1
                theirs &= theirs - 1
    return count


def shoot(hand: Hand, cards: int) -> int:
    """The card to play so as to take every penalty: win each trick, and keep hearts for last."""
    if not hand.trick:
        out = hand.unplayed ^ hand.held[hand.turn]

        def appeal(suit: int) -> int:
            mine = cards & suit
            if out & suit > mine:
                return mine.bit_count() - (60 if highest(mine) & PENALTIES else 40)
            return mine.bit_count() - 20 * (suit == HEARTS)

        return highest(cards & max((suit for suit in SUITS if cards & suit), key=appeal))
    if not cards & hand.led:
        return min(each(cards & ~PENALTIES or cards), key=HEIGHT.__getitem__)
    winners = cards & -hand.top
    if not winners or hand.trick & TWO_OF_CLUBS:
        cards = cards & ~QUEEN or cards
        return cards & -cards
    return winners & -winners if hand.to_come == 1 else highest(winners)
