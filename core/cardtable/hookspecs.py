"""The hooks that a game or house rule may implement. Each names only the arguments it wants.

Beside them, a module may set `cardtable_extends` to the name of the game that it starts from,
and `cardtable_about` to an `About`.
"""

from collections.abc import Sequence

import pluggy

from .model.moves import Move
from .model.options import Options
from .play.position import Position

Declarations = Sequence[object]
"""What the three load hooks return."""

hookspec = pluggy.HookspecMarker("cardtable")
hookimpl = pluggy.HookimplMarker("cardtable")


@hookspec
def cardtable_options() -> Declarations | None:
    """Return the player's choices: `Option`s, and changes to those declared earlier."""


@hookspec
def cardtable_layout(options: Options) -> Declarations | None:
    """Return the table: `Deck`, `Seats`, `Piles`, `Var`s and the like, or changes to them."""


@hookspec
def cardtable_rules(options: Options) -> Declarations | None:
    """Return move rules, `Step`s, `Setup`s, the `Goal`, `Points` and `Invariant`s, or changes."""


@hookspec
def cardtable_check_move(position: Position, move: Move) -> str | None:
    """Return a sentence to refuse a move that the rules allow, or None to let it stand.

    To see the other moves, call `position.rule_moves()`: `legal_moves()` would ask this hook again.
    """
