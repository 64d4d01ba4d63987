"""Hearts: avoid the hearts and the queen of spades, or take them all.

Four play, and aces are high. Three cards are passed to the left, then to the right, then across,
then not at all. A heart costs 1 and the queen of spades 13, but whoever takes all 26 points
shoots the moon: they score 0, and the others 26 each.

The rules are those of OpenSpiel, except that by default the queen does not break hearts.
"""

from cardtable import SEED, About, Board, Card, Declarations, Draft, Goal, Invariant, Move, Need
from cardtable import Option, Options, Piles, Play, Seats, Step, Var, card_led, follow_suit
from cardtable import hookimpl, take_trick

cardtable_about = About("Hearts", family="Trick-taking", aliases="Black Lady")

NAMES = ("South", "West", "North", "East")
PASSES = ((1, "passing left"), (3, "passing right"), (2, "passing across"), (0, "no pass"))
QUEEN, JACK, LEAD = Card("QS"), Card("JD"), Card("2C")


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
        Seats(4, names=NAMES, first=first_to_act),
        Piles("hand", 4, at=(0, 0), across=1, fan="right", deal=13, owned=True, private=True),
        Piles("pass", 4, at=(5, 0), across=1, fan="right", limit=3, owned=True, private=True),
        Piles("trick", 4, at=(7, 0), across=1, limit=1, owned=True),
        Piles("won", 4, at=(8, 0), across=1, shown=0, owned=True),
        Var("round", 1, choices=range(1, 10**6), shown_as=round_in_words),
        Var("phase", "play", implied=opening_phase, choices=("pass", "play")),
        SEED,
    ]


@hookimpl
def cardtable_rules(options: Options) -> Declarations:
    def may_lead(board: Board, move: Move) -> bool:
        if card_led(board) or not move.card or move.card.suit != "H":
            return True
        taken = board.cards("won")
        return any(c.suit == "H" or (options.queen_breaks_hearts and c == QUEEN) for c in taken)

    def score_hand(draft: Draft) -> None:
        """When the hands are empty they are scored, and dealt again unless the game is over."""
        taken = [draft[pile] for pile in draft.piles("won")]
        points = [sum(map(cost, cards)) for cards in taken]
        if 26 in points:
            draft.say(f"{NAMES[points.index(26)]} shoots the moon.")
            points = [26 - own for own in points]
        if options.jack_of_diamonds:
            points = [own - 10 * (JACK in cards) for own, cards in zip(points, taken, strict=True)]
        draft.add_scores(points)
        if max(draft.scores) < options.target:
            start_next_round(draft)

    def hand_is_played(board: Board) -> bool:
        return not board.cards("hand trick") and max(board.scores) < options.target

    manners = [
        Need("the two of clubs leads the first trick", opens_with_two_of_clubs),
        follow_suit(),
        *([] if options.first_trick_points else [SPARE_THE_FIRST_TRICK]),
        Need("hearts may not be led until one has been played", may_lead),
    ]
    target = Need(
        f"someone must reach {options.target}", lambda board: max(board.scores) >= options.target
    )
    return [
        Play("pass", to="pass", when=Need("cards are passed only before the first trick", passing)),
        Play("play", to="trick", when=Need("play begins after the pass", playing), prefer=manners),
        Step("exchange", lambda board: len(board.cards("pass")) == 12, exchange),
        take_trick(),
        Step("score-hand", hand_is_played, score_hand),
        Goal(target, best="lowest", within=64 * 4 * options.target),
        *([] if options.jack_of_diamonds else [Invariant("points", WHOLE_HANDS)]),
    ]


def cost(card: Card) -> int:
    return 13 if card == QUEEN else int(card.suit == "H")


def pass_offset(board: Board) -> int:
    return PASSES[(int(board.var("round")) - 1) % 4][0]


def round_in_words(number: int) -> str:
    return f"{number}, {PASSES[(number - 1) % 4][1]}"


def opening_phase(board: Board) -> str:
    return "pass" if pass_offset(board) and not board.cards("trick won") else "play"


def passing(board: Board) -> bool:
    return bool(board.var("phase") == "pass")


def playing(board: Board) -> bool:
    return not passing(board)


def first_to_act(board: Board) -> int | None:
    if passing(board):
        return next((p.owner for p in board.piles("pass") if len(board[p]) < 3), None)
    waiting = [not board[pile] for pile in board.piles("trick")]
    if not all(waiting):
        return next((seat for seat in range(4) if waiting[seat] and not waiting[seat - 1]), None)
    return next((pile.owner for pile in board.piles("hand") if LEAD in board[pile]), None)


def opens_with_two_of_clubs(board: Board, move: Move) -> bool:
    return move.card == LEAD or any(board[pile] for pile in board.piles("trick won"))


SPARE_THE_FIRST_TRICK = Need(
    "no heart or queen of spades may be played to the first trick",
    lambda board, move: not cost(move.card) or any(board[pile] for pile in board.piles("won")),
)
WHOLE_HANDS = Need("each hand scores 26 or 78 in all", lambda board: sum(board.scores) % 26 == 0)


def exchange(draft: Draft) -> None:
    """When everyone has chosen three cards, they change hands."""
    for seat, pile in enumerate(draft.piles("pass")):
        draft.move(pile, draft.own("hand", (seat + pass_offset(draft)) % 4), 3)
    draft.set("phase", "play")
    draft.set("turn", first_to_act(draft) or 0)


def start_next_round(draft: Draft) -> None:
    draft.set("round", draft.var("round") + 1)
    draft.deal_again(salt=draft.var("round"))
    draft.set("phase", opening_phase(draft))
    draft.set("turn", first_to_act(draft) or 0)
