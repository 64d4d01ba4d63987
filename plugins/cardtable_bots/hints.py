"""The one hint of every front end."""

from attrs import frozen

from cardtable import HIDDEN, Move, Table, View

from .strong import StrongBot


@frozen
class Hint:
    """Advice that uses only what the player can see."""

    moves: tuple[Move, ...]
    """No move, one, or all the cards to pass."""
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
    return Hint(moves, _advice(view, moves))


def _whole_turn(view: View) -> tuple[Move, ...]:
    """The bot's move, and those that follow while it is putting cards on a pile of its own."""
    bot = StrongBot(view.game)
    moves = [bot.choose(view)]
    if _is_put_by(view, moves[0]):
        pile = view.pile(moves[0].target)
        # Nothing comes to light between these moves, so any sampled deal will do to make them on.
        table = Table(view.sample())
        for _ in range((pile.limit or 0) - len(view[pile]) - 1):
            table.play(moves[-1])
            if not (later := table.view(view.seat)).legal_moves():
                break
            moves.append(bot.choose(later))
    return tuple(moves)


def _is_put_by(view: View, move: Move) -> bool:
    return move.kind == "play" and view.pile(move.target).private


def _advice(view: View, moves: tuple[Move, ...]) -> str:
    if not moves:
        return "No useful move was found."
    move = moves[0]
    if move.kind == "play":
        *others, last = (f"the {each.card.name}" for each in moves if each.card)
        cards = f"{', '.join(others)} and {last}" if others else last
        return f"{'Pass' if view.pile(move.target).group == 'pass' else 'Play'} {cards}."
    if move.kind == "deal":
        return "Deal."
    lifted, top = view[move.source][-move.size :], view.top(move.target)
    if not lifted or lifted[0] is HIDDEN:
        return f"Try {move}."
    if move.kind == "pair" and top:
        return f"Pair the {lifted[0].name} with the {top.name} ({move})."
    place = f"the empty {view.pile(move.target).noun}" if top is None else move.target
    where = f"onto the {top.name}" if top and top is not HIDDEN else f"to {place}"
    return f"Move the {lifted[0].name} {where} ({move})."
