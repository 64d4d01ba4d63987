"""Euchre: name trumps and take three tricks of five, with a partner or alone.

The rules are those of OpenSpiel, in which the dealer must name trumps if nobody else has, and
discards before taking the upcard. Many players throw such a hand in: turn `stick_the_dealer` off.
"""

from cardtable import COMPASS, DEALERS_TURN, ROUND, About, Board, CardOrder, Choose, Deck
from cardtable import Declarations, Draft, Goal, Move, Need, Option, Options, Piles, Play, Scores
from cardtable import Seats, Var, during, follow_suit, holding, hookimpl, phases, score_hand
from cardtable import score_reaches, suit_var, take_trick, trick_table, tricks_taken

cardtable_about = About("Euchre", family="Trick-taking")

SIDES = ((0, 2), (1, 3))
MAKERS = {-1: "", **dict(enumerate(COMPASS))}


@hookimpl
def cardtable_options() -> Declarations:
    return [
        Option("target", 10, "the score that wins", choices=(5, 10), numbers=range(1, 101)),
        Option("stick_the_dealer", True, "the dealer may not pass a second time"),
    ]


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Deck(ranks=(9, 10, 11, 12, 13, 1)),
        Seats(4, names=COMPASS, teams=SIDES, dealer=3, sits_out="sits_out"),
        CardOrder("trumps", bowers=True),
        *trick_table(4, deal=5),
        Piles("waste", at=(1, 0), deal=1, limit=1, noun="upcard"),
        Piles("stock", at=(0, 0), deal=3, facing="down"),
        Piles("discard", 4, role="other", owned=True, private=True, aside=True),
        ROUND,
        phases("order", "name", "discard", "declare", "play", "void"),
        suit_var("trumps"),
        suit_var("turned_down"),
        Var("maker", -1, choices=MAKERS, shown_as=MAKERS.__getitem__, per_hand=True),
        Var("sits_out", False, owned=True, per_hand=True, shown_as=lambda out: "yes" * out),
    ]


@hookimpl
def cardtable_rules(options: Options) -> Declarations:
    naming = during("order name", "trumps are named only at the start of a hand")
    suits = Need("the upcard's suit may be named in the first round, and any other after", may_name)
    not_stuck = (during("order") | ~DEALERS_TURN).worded("the dealer may not pass a second time")
    declaring = during("declare", "the maker chooses this once trumps are named")
    discarding = during("discard", "only a dealer who takes the upcard discards")
    playing = during("play", "play begins once the maker has declared")
    lone_hand_played = holding("won", 15) & holding("hand", 5)
    over = (holding("won", 20) | lone_hand_played | during("void")).worded("the hand must be over")
    target = score_reaches(options.target)
    return [
        Choose(
            "trumps",
            "CDHS",
            sets="trumps",
            ask="Trumps?",
            button="Name {}",
            when=[naming, suits],
            then=make,
        ),
        Choose("pass", when=[naming, *[not_stuck] * options.stick_the_dealer], then=pass_on),
        Play("discard", to="discard", keeps_turn=True, when=discarding, then=swap),
        Choose("alone", button="Go alone", when=declaring, then=go_alone),
        Choose("partner", button="Play with partner", when=declaring, then=begin_play),
        Play("play", to="trick", when=playing, prefer=follow_suit()),
        take_trick(),
        score_hand(points, when=over, until=target),
        Goal(target),
    ]


def may_name(board: Board, move: Move) -> bool:
    if upcard := board.top("waste"):
        return move.value == upcard.suit
    return bool(move.value != board.var("turned_down"))


def make(draft: Draft) -> None:
    """That player is the maker."""
    draft.set("maker", draft.turn)
    draft.set("phase", "discard" if draft["waste"] else "declare")
    if draft["waste"]:
        draft.set("turn", draft.dealer or 0)


def pass_on(draft: Draft) -> None:
    """If all four pass, the upcard is turned down. If they pass again, the hand is thrown in."""
    if draft.turn == draft.dealer:
        draft.set("phase", "name" if draft["waste"] else "void")
        for upcard in draft["waste"]:
            draft.set("turned_down", upcard.suit)
            draft.move("waste", "stock", face_up=False)
    draft.pass_turn()


def swap(draft: Draft) -> None:
    """The upcard takes its place."""
    draft.move("waste", draft.own("hand"))
    draft.set("phase", "declare")
    draft.set("turn", draft.var("maker"))


def go_alone(draft: Draft) -> None:
    """The maker's partner then sits the hand out."""
    draft.set_own("sits_out", True, (draft.turn + 2) % 4)
    begin_play(draft)


def begin_play(draft: Draft) -> None:
    """The first player on the dealer's left leads."""
    draft.set("phase", "play")
    draft.set("turn", draft.left_of(draft.dealer or 0))


def points(board: Board) -> Scores:
    """The makers score 1 for three or four tricks, 2 for all five, or 4 for all five alone.
    If they take fewer they are euchred, and the others score 2.
    """
    if (maker := board.var("maker")) < 0:
        return [(0, "thrown in")] * 2
    taken = sum(tricks_taken(board, seat) for seat in SIDES[maker % 2])
    alone = any(board.var("sits_out"))
    made = 0 if taken < 3 else 1 if taken < 5 else 4 if alone else 2
    makers = made, f"made trumps, took {taken}{' alone' * alone}"
    defenders = (0, "") if made else (2, "euchred the makers")
    return [defenders, makers] if maker % 2 else [makers, defenders]
