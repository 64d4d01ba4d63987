"""The hint that every front end gives."""

from attrs import frozen

from cardtable import Move, Seating, Table, View, listed

from .strong import StrongBot


@frozen
class Hint:
    """Advice that uses only what the player can see."""

    moves: tuple[Move, ...]
    """No move, one, or all that a prompt asks for, such as the cards to pass."""
    text: str
    """The same in a sentence."""


def hint(view: View) -> Hint:
    """The solver's suggestion in a patience, and the strong bot's choice in any other game."""
    if not view.legal_moves():
        return Hint((), "The game is over." if view.is_over else "It is not your turn.")
    if view.game.seats > 1:
        moves = _whole_turn(view)
    else:
        from cardtable_solver import suggest

        moves = (move,) if (move := suggest(view)) else ()
    return Hint(moves, _advice(view, moves) if moves else "No useful move was found.")


def _whole_turn(view: View) -> tuple[Move, ...]:
    bot = StrongBot(view.game)
    if view.prompt is None or view.prompt.count <= 1:
        return (bot.choose(view),)
    # Nothing comes to light within a turn, so any sampled deal will do to finish it on.
    table = Table(view.sample())
    table.play(first := bot.choose(view))
    return first, *Seating({view.seat: bot}).step(table)


def _advice(view: View, moves: tuple[Move, ...]) -> str:
    """The moves' labels, with a shared verb said once, and the notation if it needs saying."""
    first, *others = map(view.label, moves)
    verb = first.partition(" ")[0]
    words = listed([first, *(label.removeprefix(f"{verb} ") for label in others)])
    is_plain = all(move.text in (str(move.card), view.label(move).lower()) for move in moves)
    return f"{words}." if is_plain else f"{words} ({', '.join(map(str, moves))})."
