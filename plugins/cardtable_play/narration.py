"""What happened, in sentences, from what one seat saw."""

from cardtable import View

from .game_in_play import GameInPlay


def narrate(view: View, since: int = 0) -> list[str]:
    """What the game has announced."""
    said = [str(event.value) for event in view.events if event.kind == "say"]
    return said[len(said) :] if since else said


def result_text(play: GameInPlay, seat: int | None = None) -> str | None:
    """How the game has ended, as told to a seat. None while it is open."""
    view = play.view(seat)
    if play.outcome == "solved":
        return "The solver finished this game."
    if not view.winners:
        endings = {"lost": "There is no move left.", "given up": "This game was given up."}
        return endings.get(play.outcome or "")
    seats = view.game.layout.seats
    others = [seats.name_of(winner) for winner in view.winners if winner != view.seat]
    if view.seat in view.winners:
        return f"{' and '.join(['You', *others])} win!"
    return f"{' and '.join(others)} {'win' if len(others) > 1 else 'wins'}."
