"""Stealing Bundles: capture cards of the same rank, or steal a whole bundle by its top card.

The rules are those of the traditional children's game. Some books let a card that could capture
stay on the table; here it must capture.
"""

from cardtable import REST, About, Board, Capture, Declarations, Draft, Goal, Option, Options, Piles
from cardtable import Play, Scores, Seats, Step, Var, all_empty, cannot, deal_cards, hookimpl
from cardtable import none_empty, score

cardtable_about = About("Stealing Bundles", family="Fishing", aliases="Steal the Old Man's Pack")


@hookimpl
def cardtable_options() -> Declarations:
    return [Option("players", 2, "players", choices=(2, 3, 4))]


@hookimpl
def cardtable_layout(options: Options) -> Declarations:
    return [
        Seats(seats := options.players),
        Piles("hand", seats, fan="right", deal=4, owned=True, private=True),
        Piles("stock", at=(0, 0), deal=REST, facing="down"),
        Piles("table", at=(1.5, 0), fan="right", deal=4),
        Piles("bundle", seats, owned=True, counted=True),
        Var("captor", -1, choices=range(-1, seats), displayed=False),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    hands_are_empty = (all_empty("hand") & none_empty("stock")).worded("every hand must be empty")
    cannot_capture = cannot("take", "steal").worded("a card must capture if it can")
    return [
        Capture("take", takes="table", to="bundle", then=note_captor),
        Capture("steal", takes="bundle", to="bundle", whole=True, then=note_captor),
        Play("trail", to="table", when=cannot_capture),
        Step("deal", hands_are_empty, deal_cards("hand", 4)),
        Goal(
            all_empty("hand stock", "every card must be played"),
            within=48,
            then=[clear_table, score(bundle_sizes)],
        ),
    ]


def note_captor(draft: Draft) -> None:
    draft.set("captor", draft.turn)


def clear_table(draft: Draft) -> None:
    """The last player to capture takes what is left on the table."""
    if (captor := draft.var("captor")) >= 0:
        draft.move("table", draft.own("bundle", captor), len(draft["table"]))


def bundle_sizes(board: Board) -> Scores:
    """Each player scores 1 for each card in their bundle."""
    return [len(board[bundle]) for bundle in board.piles("bundle")]
