"""Crazy Eights: follow the suit or the rank, or change the suit with an eight, and go out first.

The rules are those of OpenSpiel, without its special cards. So that every hand ends, the waste is
shuffled into a new stock only three times. Many books deal seven cards each to two players.
"""

from cardtable import MOVED, REST, ROUND, SAME_RANK, About, Board, Card, Choose, Deal, Declarations
from cardtable import Draft, Goal, Move, Need, Option, Options, Piles, Play, Scores, Seats, Var
from cardtable import cannot, card_is, during, gather, holding, hookimpl, phases, rank, relates
from cardtable import score_hand, score_reaches, suit_var, top_of, var_is

cardtable_about = About("Crazy Eights", family="Shedding", aliases=("Eights", "Swedish Rummy"))

MOST_DRAWS, MOST_SHUFFLES = 5, 3
CAN_SHUFFLE = holding("waste", least=2) & ~var_is("shuffles", MOST_SHUFFLES)
CAN_DRAW = (holding("stock", least=1) | CAN_SHUFFLE).worded("there must be a card left to draw")


@hookimpl
def cardtable_options() -> Declarations:
    return [
        Option("players", 4, "players", choices=(2, 3, 4, 5)),
        Option("target", 100, "the score that wins", choices=(100, 200), numbers=range(1, 1001)),
    ]


@hookimpl
def cardtable_layout(options: Options) -> Declarations:
    return [
        Seats(seats := options.players, dealer=seats - 1),
        Piles("hand", seats, fan="right", deal=5, owned=True, private=True),
        Piles("stock", at=(0, 0), deal=REST, facing="down"),
        Piles("waste", at=(1.25, 0), deal=1),
        ROUND,
        phases("play", "name"),
        suit_var("named_suit"),
        Var("drawn", choices=range(MOST_DRAWS + 1), per_hand=True, shown_as=lambda n: str(n or "")),
        Var("shuffles", choices=range(MOST_SHUFFLES + 1), per_hand=True, displayed=False),
        Var("passes", choices=range(seats + 1), per_hand=True, displayed=False),
    ]


@hookimpl
def cardtable_rules(options: Options) -> Declarations:
    playing = during("play", "after an eight, a suit must be named first")
    fits = card_is(MOVED, rank(8)) | relates(MOVED, SAME_RANK, top_of("waste")) | IN_SUIT
    fits = fits.worded("the card must be an eight, or of the top card's rank or the suit in force")
    drawn_enough = var_is("drawn", MOST_DRAWS)
    may_draw = (~drawn_enough).worded(
        f"a player may draw {MOST_DRAWS} cards in a turn, and no more"
    )
    stuck = drawn_enough | (~CAN_DRAW & cannot("play"))
    stuck = stuck.worded(f"pass only after {MOST_DRAWS} draws, or with nothing to play or draw")
    naming = during("name", "a suit is named after playing an eight")
    over = Need("a hand must be empty, or every player stuck", hand_is_over)
    target = score_reaches(options.target)
    return [
        Play("play", to="waste", keeps_turn=True, when=[playing, fits], then=after_play),
        Deal("draw", draw, when=[playing, CAN_DRAW, may_draw]),
        Choose("pass", when=[playing, stuck], then=[count_pass, end_turn]),
        Choose("suit", "CDHS", sets="named_suit", ask="Name a suit", when=naming, then=end_turn),
        score_hand(points, when=over, until=target),
        Goal(target),
    ]


def is_in_suit(board: Board, move: Move) -> bool:
    in_force = board.var("named_suit") or "".join(card.suit for card in board["waste"][-1:])
    return move.card is not None and move.card.suit == in_force


IN_SUIT = Need("the card must be of the suit in force", is_in_suit)


def after_play(draft: Draft) -> None:
    draft.set("named_suit", "")
    draft.set("passes", 0)
    if draft["waste"][-1].rank == 8 and draft[draft.own("hand")]:
        draft.set("phase", "name")
    else:
        end_turn(draft)


def draw(draft: Draft) -> None:
    """Take the stock's top card. If it is empty, the waste less its top card is shuffled."""
    if not draft["stock"]:
        gather("waste", shuffle=True, keep=1)(draft)
        draft.set("shuffles", draft.var("shuffles") + 1)
        draft.say("The waste is shuffled into a new stock.")
    draft.move("stock", draft.own("hand"), face_up=True)
    draft.set("drawn", draft.var("drawn") + 1)


def count_pass(draft: Draft) -> None:
    draft.set("passes", 0 if draft.var("drawn") else draft.var("passes") + 1)


def end_turn(draft: Draft) -> None:
    draft.set("phase", "play")
    draft.set("drawn", 0)
    draft.pass_turn()


def hand_is_over(board: Board) -> bool:
    return board.var("passes") == board.game.seats or not all(board[h] for h in board.piles("hand"))


def value(card: Card) -> int:
    return 50 if card.rank == 8 else min(card.rank, 10)


def points(board: Board) -> Scores:
    """The player whose cards count least scores those of all the others. An eight counts 50, a
    court card 10, an ace 1 and any other its pips.
    """
    left = [sum(map(value, board[hand])) for hand in board.piles("hand")]
    winner = left.index(min(left))
    won = sum(left) - left[winner], "held the least" if left[winner] else "went out"
    return [won if seat == winner else (0, f"held {held}") for seat, held in enumerate(left)]
