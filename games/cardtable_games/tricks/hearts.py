"""Hearts: avoid the hearts and the queen of spades, or take them all.

Four play, and aces are high. Three cards are passed to the left, then to the right, then across,
then not at all. A heart costs 1 and the queen of spades 13, but whoever takes all 26 points
shoots the moon: they score 0, and the others 26 each.

The rules are those of OpenSpiel, except that by default the queen does not break hearts.
"""

from cardtable import COMPASS, ROUND, SEED, About, Amend, Board, Card, CardPoints, Declarations
from cardtable import Goal, Invariant, Need, Option, Options, Piles, Play, Seats, deal_next_hand
from cardtable import during, exactly, exchange, follow_suit, hookimpl, lead_once_broken, lead_with
from cardtable import not_on_first_trick, phases, score_hand, score_reaches, set_var, suit
from cardtable import take_trick

cardtable_about = About("Hearts", family="Trick-taking", aliases="Black Lady")

HEART, QUEEN, JACK = suit("H"), exactly("QS"), exactly("JD")
PASSES = {1: "passing left", 3: "passing right", 2: "passing across", 0: "no pass"}
SPARED = "no heart or queen of spades may be played to the first trick"
WHOLE_HANDS = Need("each hand scores 26 or 78 in all", lambda board: sum(board.scores) % 26 == 0)


@hookimpl
def cardtable_options() -> Declarations:
    return [
        Option("queen_breaks_hearts", False, "the queen of spades lets hearts be led"),
        Option("first_trick_points", False, "points may be played to the first trick"),
        Option("jack_of_diamonds", False, "the jack of diamonds scores -10"),
        Option(
            "target", 100, "the score that ends the game", choices=(50, 100), numbers=range(1, 1001)
        ),
    ]


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Seats(4, names=COMPASS, first=first_to_act),
        Piles("hand", 4, at=(0, 0), across=1, fan="right", deal=13, owned=True, private=True),
        Piles("pass", 4, at=(5, 0), across=1, fan="right", limit=3, owned=True, private=True),
        Piles("trick", 4, at=(7, 0), across=1, limit=1, owned=True),
        Piles("won", 4, at=(8, 0), across=1, shown=0, owned=True),
        ROUND,
        Amend("round", shown_as=lambda n: f"{n}, {[*PASSES.values()][(n - 1) % 4]}"),
        phases("pass", "play", implied=opening_phase),
        SEED,
    ]


@hookimpl
def cardtable_rules(options: Options) -> Declarations:
    manners = [
        lead_with("2C"),
        follow_suit(),
        *([] if options.first_trick_points else [not_on_first_trick(HEART | QUEEN).worded(SPARED)]),
        lead_once_broken("H", by=HEART | QUEEN if options.queen_breaks_hearts else None),
    ]
    bonuses = {JACK: -10} if options.jack_of_diamonds else {}
    points = CardPoints({HEART: 1, QUEEN: 13}, moon=True, bonuses=bonuses)
    target = score_reaches(options.target)
    return [
        Play(
            "pass", to="pass", when=during("pass", "cards are passed only before the first trick")
        ),
        Play("play", to="trick", when=during("play", "play begins after the pass"), prefer=manners),
        exchange(*PASSES, then=set_var("phase", "play")),
        take_trick(),
        score_hand(points, until=target, next_hand=deal_next_hand(first_salt=2)),
        Goal(target, best="lowest", within=64 * 4 * options.target),
        *([] if options.jack_of_diamonds else [Invariant("points", WHOLE_HANDS)]),
    ]


def opening_phase(board: Board) -> str:
    return "pass" if board.var("round") % 4 and not board.cards("trick won") else "play"


def first_to_act(board: Board) -> int | None:
    """Whoever has still to pass, or to play to the trick, or else holds the two of clubs."""
    if board.var("phase") == "pass":
        return next((p.owner for p in board.piles("pass") if len(board[p]) < 3), None)
    waiting = [not board[pile] for pile in board.piles("trick")]
    if not all(waiting):
        return next((seat for seat in range(4) if waiting[seat] and not waiting[seat - 1]), None)
    return next((pile.owner for pile in board.piles("hand") if Card("2C") in board[pile]), None)
