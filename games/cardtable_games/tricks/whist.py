"""Whist: two partnerships play for tricks, with trumps turned by the dealer.

The rules are those of English short whist, without honours. The American game is to 7.
"""

from cardtable import COMPASS, ROUND, SEED, About, Amend, Board, Declarations, Draft, Goal
from cardtable import Invariant, Need, Option, Options, Piles, Play, Seats, Setup, Step, TricksOver
from cardtable import deal_next_hand, follow_suit, hookimpl, score_hand, score_reaches, suit_var
from cardtable import take_trick, worded

cardtable_about = About("Whist", family="Trick-taking")

LEVEL = Need("partners share a score", lambda board: board.scores[:2] == board.scores[2:])


@hookimpl
def cardtable_options() -> Declarations:
    return [
        Option("target", 5, "the score that ends the game", choices=(5, 7), numbers=range(1, 101))
    ]


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Seats(4, names=COMPASS, teams=((0, 2), (1, 3)), dealer=3),
        Piles("hand", 4, at=(0, 0), across=1, fan="right", deal=13, owned=True, private=True),
        Piles("turnup", at=(5, 0), limit=1, noun="turn-up"),
        Piles("trick", 4, at=(7, 0), across=1, limit=1, owned=True),
        Piles("won", 4, at=(8, 0), across=1, shown=0, owned=True),
        ROUND,
        suit_var("trumps"),
        Amend("trumps", start="S"),
        SEED,
    ]


@hookimpl
def cardtable_rules(options: Options) -> Declarations:
    target = score_reaches(options.target)
    deal_again = worded("the next hand is dealt in the same way", deal_next_hand(), turn_up)
    return [
        Setup("turn-up", turn_up),
        Play("play", to="trick", prefer=follow_suit()),
        Step("pick-up", dealer_is_to_play, pick_up),
        take_trick("trumps"),
        score_hand(TricksOver(6), until=target, next_hand=deal_again),
        Goal(target, within=52 * (2 * options.target - 1)),
        Invariant("partners", LEVEL),
    ]


def turn_up(draft: Draft) -> None:
    """The dealer's last card goes to the turn-up, and its suit is trumps."""
    # Hands are kept sorted, so the order of the deal is read from its shuffle.
    pack = draft.shuffled(draft.game.layout.deck.cards, salt=draft.var("round") - 1)
    dealer = draft.dealer or 0
    card = pack[-4:][dealer]
    draft.move_card(card, draft.own("hand", dealer), "turnup")
    draft.set("trumps", card.suit)
    draft.say(f"{draft.game.layout.seats.name_of(dealer)} turns up the {card.name}.")


def dealer_is_to_play(board: Board) -> bool:
    return bool(board["turnup"]) and board.turn == board.dealer


def pick_up(draft: Draft) -> None:
    """The dealer takes the turn-up into their hand when it is their turn to play."""
    draft.move("turnup", draft.own("hand"))
