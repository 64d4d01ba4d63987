"""Spades: two partnerships bid for tricks, and spades are always trumps.

The rules are those of OpenSpiel, except that spades can be broken, and that a side which falls far
enough behind loses. There is no blind nil.
"""

from collections.abc import Iterator

from cardtable import COMPASS, DEALERS_TURN, ROUND, About, Board, CardOrder, Choose, Declarations
from cardtable import Draft, Goal, Move, Need, Option, Options, Play, Seats, Var, during
from cardtable import follow_suit, hookimpl, lead_once_broken, only_if, phases, score_hand
from cardtable import score_reaches, set_var, take_trick, trick_table, tricks_taken

cardtable_about = About("Spades", family="Trick-taking")

SIDES = ((0, 2), (1, 3))
NO_BID = -1


@hookimpl
def cardtable_options() -> Declarations:
    return [
        Option("target", 500, "the score that wins", choices=(200, 500), numbers=range(1, 2001)),
        Option("floor", -500, "the score that loses", choices=(-200, -500)),
        Option("break_spades", True, "spades must be broken before they are led"),
        Option("bag_penalty", 100, "what every tenth bag costs", choices=(0, 100)),
    ]


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Seats(4, names=COMPASS, teams=SIDES, dealer=3),
        CardOrder("S"),
        *trick_table(4, deal=13),
        ROUND,
        phases("bid", "play"),
        Var("bid", NO_BID, choices=range(14), owned=True, per_hand=True, shown_as=bid_in_words),
        Var("bags", 0, choices=range(10), owned=True),
    ]


@hookimpl
def cardtable_rules(options: Options) -> Declarations:
    bidding = [
        during("bid", "bids are made before the first trick"),
        Need("partners' bids may total 13 at most", fits_with_partner),
    ]
    close_bidding = only_if(DEALERS_TURN, set_var("phase", "play"))
    manners = [follow_suit(), *([lead_once_broken("S")] if options.break_spades else [])]
    target = score_reaches(options.target, floor=options.floor)
    return [
        Choose(
            "bid",
            range(14),
            sets="bid",
            ask="How many tricks will you take?",
            when=bidding,
            then=close_bidding,
            ends_turn=True,
        ),
        Play("play", to="trick", when=during("play", "play begins after the bids"), prefer=manners),
        take_trick(),
        score_hand(contracts, until=target, then=carry_bags),
        Goal(target),
    ]


def bid_in_words(bid: int) -> str:
    return str(bid or "nil")


def fits_with_partner(board: Board, move: Move) -> bool:
    return int(move.value) + max(int(board.own_var("bid", (board.turn + 2) % 4)), 0) <= 13


def bid_and_taken(board: Board, side: tuple[int, ...]) -> tuple[int, int]:
    bid = sum(max(board.own_var("bid", seat), 0) for seat in side)
    return bid, sum(tricks_taken(board, seat) for seat in side)


def contracts(board: Board) -> Iterator[tuple[int, str]]:
    """A side that takes its total bid scores 10 for each trick bid, and 1 for each trick over,
    which is a bag. A side that fails loses 10 for each trick bid. Every tenth bag costs the bag
    penalty. A bid of nil scores 100 if that player takes no trick, and loses 100 otherwise.
    """
    for side in SIDES:
        bid, taken = bid_and_taken(board, side)
        bags = max(taken - bid, 0)
        points, notes = 10 * bid + bags if taken >= bid else -10 * bid, [f"bid {bid}, took {taken}"]
        for seat in (seat for seat in side if board.own_var("bid", seat) == 0):
            failed = tricks_taken(board, seat) > 0
            points += -100 if failed else 100
            notes.append(f"{COMPASS[seat]}'s nil {'failed' if failed else 'made'}")
        tens = (board.own_var("bags", side[0]) + bags) // 10
        if penalty := tens * int(board.game.options["bag_penalty"]):
            notes.append(f"{10 * tens} bags cost {penalty}")
        yield points - penalty, ", ".join(notes)


def carry_bags(draft: Draft) -> None:
    """Bags carry over to the next hand."""
    for side in SIDES:
        bid, taken = bid_and_taken(draft, side)
        for seat in side:
            draft.set_own("bags", (draft.own_var("bags", seat) + max(taken - bid, 0)) % 10, seat)
