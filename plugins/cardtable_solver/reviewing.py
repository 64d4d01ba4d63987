"""`review`: whether a game can still be won and, if not, which move lost it."""

from threading import Event

from attrs import frozen

from cardtable import Move, Table, counted

from .arguments import require_patience
from .clock import Clock
from .result import Shorten, Verdict

_LOOKED = "Looking at every card, hidden ones too:"


@frozen
class Review:
    """What the solver makes of a game in progress."""

    verdict: Verdict
    moves: tuple[Move, ...]
    """A way to win from here, if the verdict is "winnable"."""
    losing_move: int | None
    """The number from 1, in `table.history`, of the move that is proved to have lost the game."""
    text: str
    """All that in a sentence for the player."""
    last_winnable: int | None = None
    """In a lost game, the most moves after which a win is proved."""


def review(
    table: Table, timeout: float = 5, *, shorten: Shorten = True, cancel: Event | None = None
) -> Review:
    """Judge the table's game. Unlike a hint, this looks at the hidden cards.

    `shorten` is as for `solve`: "best" suits a win that someone will watch.
    """
    require_patience(table, Table)
    if table.position.is_won:
        return Review("winnable", (), None, "The game is won.")
    clock = Clock(timeout, cancel)
    result = clock.solve(table.position, timeout, shorten=shorten)
    losing_move = last_winnable = None
    if result.verdict == "winnable":
        finding = f"the game can still be won, in {counted(len(result.moves), 'move')}."
    elif result.verdict == "unknown":
        finding = "the search ended without finding a win or proving that there is none."
    else:
        won, lost = _bracket_loss(table, clock)
        losing_move = lost if lost and won == lost - 1 else None
        last_winnable = won if won >= 0 else None
        finding = _describe_loss(table, won, lost)
    return Review(result.verdict, result.moves, losing_move, f"{_LOOKED} {finding}", last_winnable)


def _bracket_loss(table: Table, clock: Clock) -> tuple[int, int]:
    """The most moves after which a win is proved (or -1), and the fewest after which a loss is.

    A lost game stays lost, so this is a bisection, which steps round positions left undecided.
    """
    positions = [table.opening, *(ply.position for ply in table.history)]
    won, lost = -1, len(positions) - 1
    undecided: set[int] = set()
    while lost - won > 1 and clock.left:
        between = range(won + 1, lost)
        untried = [played for played in between if played not in undecided]
        if not untried:
            break
        played = untried[len(untried) // 2]
        share = min(len(untried), 3)
        verdict = clock.verdict(positions[played], clock.left / share)
        if verdict == "winnable":
            won = played
        elif verdict == "unwinnable":
            lost = played
        else:
            undecided.add(played)
    return won, lost


def _describe_loss(table: Table, won: int, lost: int) -> str:
    if lost == 0:
        return "the game could not be won even at the start, so no move of yours lost it."
    ply = table.history[lost - 1]
    before = table.history[lost - 2].position if lost > 1 else table.opening
    move = f"move {lost} ({before.label(ply.move)}{', made automatically' * ply.automatic})"
    if won == lost - 1:
        return f"the game can no longer be won; {move} lost it."
    if won >= 0:
        doubt = f"It could be won before move {won + 1}, and not after {move}"
        return f"the game can no longer be won. {doubt}; the search could not narrow that down."
    doubt = "the search could not tell whether it could ever be won"
    return f"the game cannot be won. It was lost by {move} at the latest; {doubt}."
