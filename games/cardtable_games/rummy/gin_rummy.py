"""Gin Rummy: draw and discard until your hand is nearly all melds, then knock.

The best melds are laid for both players. The defender lays cards off on the knocker's melds, unless
the knocker has gin, which is no deadwood at all.

The rules are those of OpenSpiel, with no bonus for a box or for the game. The deal alternates. So
that every game ends, ten void hands in a row end it too.
"""

from cardtable import DEALERS_TURN, REST, ROUND, About, Board, Card, CardOrder, Cards, Choose
from cardtable import Declarations, Draft, Goal, Melds, Need, Option, Options, Piles, Play, Scores
from cardtable import Seats, Take, Var, during, holding, hookimpl, only_if, phases, score_hand
from cardtable import score_reaches, set_var, var_is, worded

cardtable_about = About("Gin Rummy", family="Rummy", aliases="Gin")

MELDS = Melds()
MOST_VOID_HANDS = 10


@hookimpl
def cardtable_options() -> Declarations:
    return [
        Option("target", 100, "the score that wins", choices=(50, 100), numbers=range(1, 1001)),
        Option("knock", 10, "the most deadwood to knock with", choices=(0, 10), numbers=range(11)),
        Option("gin_bonus", 25, "the bonus for gin", choices=(20, 25)),
        Option("undercut_bonus", 25, "the bonus for an undercut", choices=(10, 25)),
    ]


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Seats(2, names=("South", "North"), dealer=1),
        CardOrder(ranks=range(1, 14)),
        MELDS,
        Piles("hand", 2, fan="right", deal=10, owned=True, private=True),
        Piles("stock", at=(0, 0), deal=REST, facing="down", counted=True),
        Piles("waste", at=(1.25, 0), deal=1),
        ROUND,
        phases("offer", "refused", "draw", "discard", "knock", "knocked"),
        Var("taken", "", per_hand=True, displayed=False),
        Var("void_hands", choices=range(MOST_VOID_HANDS + 1), displayed=False),
    ]


@hookimpl
def cardtable_rules(options: Options) -> Declarations:
    offered = during("offer", "only the first upcard may be passed")
    may_take = during("offer draw", "the upcard is taken to begin a turn, unless both passed it")
    may_draw = during("refused draw", "a draw begins a turn, once the first upcard is settled")
    low = f"leave deadwood of {options.knock} or less"
    low_enough = during("discard") | Need(low, lambda board, move: is_low(board, move.card))
    may_discard = [
        during("discard knock", "a discard follows the draw"),
        Need("the card just taken may not be discarded", lambda b, move: move.card in discards(b)),
        low_enough.worded(f"after a knock, it must {low}"),
    ]
    may_knock = [
        during("discard", "a knock comes between the draw and the discard"),
        Need(f"some discard must {low}", lambda b: any(is_low(b, card) for card in discards(b))),
    ]
    drawn, refused = set_var("phase", "discard"), only_if(DEALERS_TURN, set_var("phase", "refused"))
    refused_words = "If both pass, the first player must draw from the stock"
    is_void = during("draw") & holding("stock", most=2)
    over = (during("knocked") | is_void).worded("a knock must be made, or the stock down to two")
    stale = var_is("void_hands", MOST_VOID_HANDS).worded("ten hands in a row must be void")
    end = score_reaches(options.target) | stale
    return [
        Take("take", "waste", sets="taken", when=may_take, then=drawn),
        Take("draw", "stock", word="deal", when=may_draw, then=drawn),
        Choose("pass", when=offered, ends_turn=True, then=worded(refused_words, refused)),
        Play("discard", to="waste", keeps_turn=True, when=may_discard, then=go_on),
        Choose("knock", when=may_knock, then=set_var("phase", "knock")),
        score_hand(points, when=over, until=end, then=count_void_hands),
        Goal(end),
    ]


def hand_of(board: Board, seat: int | None = None) -> Cards:
    return board[board.own("hand", seat)]


def discards(board: Board) -> list[Card]:
    return [card for card in hand_of(board) if str(card) != board.var("taken")]


def is_low(board: Board, discard: Card | None) -> bool:
    deadwood = MELDS.deadwood(card for card in hand_of(board) if card != discard)
    return deadwood <= int(board.game.options["knock"])


def go_on(draft: Draft) -> None:
    draft.set("taken", "")
    if draft.var("phase") == "knock":
        draft.set("phase", "knocked")
    else:
        draft.set("phase", "draw")
        draft.pass_turn()


def count_void_hands(draft: Draft) -> None:
    draft.set("void_hands", 0 if draft.var("phase") == "knocked" else draft.var("void_hands") + 1)


def points(board: Board) -> Scores:
    """The knocker scores the difference in deadwood, with a bonus for gin. A defender who has no
    more deadwood undercuts, and scores the difference with a bonus. Without a knock it is void.
    """
    if board.var("phase") != "knocked":
        return [(0, f"void, with {shown(hand_of(board, seat))}") for seat in (0, 1)]
    knocker, defender = hand_of(board), hand_of(board, 1 - board.turn)
    low = MELDS.deadwood(knocker)
    laid = MELDS.lay_off(defender, MELDS.arrange(knocker)[0]) if low else ()
    kept = tuple(card for card in defender if card not in laid)
    lead, options = MELDS.deadwood(kept) - low, board.game.options
    if not low:
        results = (lead + int(options["gin_bonus"]), "gin"), (0, "lost")
    elif lead > 0:
        results = (lead, "knocked"), (0, "lost")
    else:
        results = (0, "knocked"), (int(options["undercut_bonus"]) - lead, "undercut")
    hands = shown(knocker), shown(kept) + f", laid off {symbols(laid)}" * bool(laid)
    scores = [(n, f"{how} with {hand}") for (n, how), hand in zip(results, hands, strict=True)]
    return scores[::-1] if board.turn else scores


def shown(hand: Cards) -> str:
    melds, rest = MELDS.arrange(hand)
    deadwood = f"deadwood {MELDS.deadwood(hand)} ({symbols(rest)})" if rest else "no deadwood"
    return ", ".join([*map(symbols, melds), deadwood])


def symbols(cards: Cards) -> str:
    return " ".join(card.symbol for card in cards)
