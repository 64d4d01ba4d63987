"""Checks of a position itself, and of what each move makes of it."""

from collections import Counter

from cardtable import Cards, Event, Game, Invariant, Move, Points, Position, Rule, Step, Table

from ..game_under_test import GameUnderTest
from ..walks import Visit
from .base import is_ours, spaced
from .coverage import narrow

MOST_MOVES_RUN = 100


def afresh(position: Position) -> Position:
    """A copy of the position, without its cached moves."""
    return Position(position.game, position.contents, position.values)


def runs(visit: Visit, tested: GameUnderTest) -> None:
    for move in visit.some_moves(MOST_MOVES_RUN):
        visit.position.play(move)


def cards(visit: Visit, tested: GameUnderTest) -> str | None:
    position, layout = visit.position, visit.position.game.layout
    held = sorted(card.up for pile in position.contents for card in pile)
    if (
        held != sorted(card.up for pile in visit.opening.contents for card in pile)
        or not visit.moves
    ):
        deck, found = Counter(layout.deck.cards), Counter(held)
        if deck != found:
            lost, extra = (spaced(part.elements()) for part in (deck - found, found - deck))
            return f"the cards are no longer the deck's: missing {lost}; extra {extra}"
    for pile, lying in zip(layout.piles, position.contents, strict=True):
        if pile.limit is not None and len(lying) > pile.limit:
            return f"{pile} holds {len(lying)} cards, but its limit is {pile.limit}"
    # The check `tables` does this for the built-in rule classes.
    own = {name for name, rule in position.game.rules.items() if not is_ours(rule)}
    for move in position.legal_moves() if own else ():
        if move.rule in own and _lifts_a_buried_card(position, move):
            return f"the rule {move.rule!r} allows {move}, whose card is covered or face down"
    return None


def _lifts_a_buried_card(position: Position, move: Move) -> bool:
    """A rule that plays a card unseen says so with a gesture of its own, or a tap."""
    if type(position.game.rules[move.rule]).move_gesture is not Rule.move_gesture or move.cards:
        return False
    return any(
        position.is_covered(pile) or not position[pile][index].face_up
        for pile, index in position.gesture(move).cards
    )


def is_settled(position: Position) -> bool:
    return _still_due(position) is None


def settles(visit: Visit, tested: GameUnderTest) -> str | None:
    if (visit.moves or visit.is_dealt) and (name := _still_due(afresh(visit.position))):
        return f"the automatic rule {name!r} still has something to do"
    return None


def _still_due(position: Position) -> str | None:
    for rule in position.game.declarations:
        if isinstance(rule, Step) and rule.ready(position):
            return rule.name
        if isinstance(rule, Rule) and rule.auto and narrow(rule, position).moves:
            return rule.name
    return None


def turns(visit: Visit, tested: GameUnderTest) -> str | None:
    position, game = visit.position, visit.position.game
    moves = position.legal_moves()
    if position.is_won:
        return f"the game is over, yet allows {spaced(moves)}" if moves else None
    if game.seats == 1:
        return None
    name = game.layout.seats.name_of(position.turn)
    if position.turn not in position.seats_in_play:
        return f"it is the turn of {name}, who sits out"
    if not moves:
        return (
            f"{name} has no move, but the game is not over; "
            "a condition to meet only if one can belongs in prefer=, not when="
        )
    for move in moves:
        for pile in (position.pile(source) for source, _ in position.gesture(move).cards):
            if pile.role == "hand" and move.card and pile.owner not in (None, position.turn):
                return f"the rule {move.rule!r} lets {name} play {move} from {pile}"
    return None


def purity(visit: Visit, tested: GameUnderTest) -> str | None:
    position, twin = visit.position, afresh(visit.position)
    cause = "keep all that changes in a Var, and use neither a global nor random"
    if (now := twin.legal_moves()) != (before := position.legal_moves()):
        return f"its legal moves were {spaced(before)}, and now are {spaced(now)}; {cause}"
    for move in visit.some_moves():
        one, other = twin.play(move), twin.play(move)
        if one != other or hash(one) != hash(other):
            return f"playing {move} twice gives two different positions; {cause}"
    if afresh(twin).legal_moves() != before:
        return f"trying its moves changed which moves are legal; {cause}"
    return None


def saving(visit: Visit, tested: GameUnderTest) -> str | None:
    position = visit.position
    read = position.game.parse_position(str(position))
    if read != position:
        changed = set(str(read).splitlines()) ^ set(str(position).splitlines())
        values = f"the variables {position.values} as {read.values}"
        return f"its text reads back as another position: {'; '.join(sorted(changed)) or values}"
    return None


def events(visit: Visit, tested: GameUnderTest) -> str | None:
    position = visit.position
    for move in visit.some_moves():
        after, happened = position.trace(move)
        if _shown_by(happened, position) != after:
            return (
                f"the events of {move} do not lead to the position after it; "
                "change a draft only through its methods, such as move, lay and set"
            )
    return None


def _shown_by(happened: tuple[Event, ...], position: Position) -> Position:
    layout = position.game.layout
    piles: dict[str, Cards] = {pile.name: position[pile] for pile in layout.piles}
    values = list(position.values)
    for event in happened:
        if event.kind == "set":
            values[layout.slot(event.target)] = event.value
        elif event.kind in ("move", "turn", "lay"):
            if event.kind == "move":
                held = piles[event.source]
                piles[event.source] = held[: event.start] + held[event.start + len(event.cards) :]
            target = piles[event.target]
            lying = {"move": target, "turn": target[:-1], "lay": ()}[event.kind] + event.cards
            private = layout.pile(event.target).private
            piles[event.target] = tuple(sorted(lying)) if private else lying
    return Position(position.game, list(piles.values()), values)


def drawing(visit: Visit, tested: GameUnderTest) -> None:
    assert tested.draw is not None
    tested.draw(Table(visit.position).view(visit.position.turn))


def no_drawer(game: Game, tested: GameUnderTest) -> str | None:
    return None if tested.draw else "only `cardtable check` has a front end to draw with"


def invariants(visit: Visit, tested: GameUnderTest) -> str | None:
    position, game = visit.position, visit.position.game
    for variable, value in zip(game.layout.variables, position.values, strict=True):
        if not variable.allows(value):
            return f"the variable {variable.name!r} is {value!r}, which is not among its choices"
    if len(position.scores) != game.seats:
        return f"there are {len(position.scores)} scores for {game.seats} seats"
    for rule in game.declarations:
        if not isinstance(rule, Invariant) or rule.need.holds(position):
            continue
        if visit.is_dealt or rule.need.holds(visit.opening):
            return f"the invariant {rule.name!r} is broken: {rule.need.reason}"
    return None


def scoring(visit: Visit, tested: GameUnderTest) -> str | None:
    table = Table(visit.position)
    start = table.score or 0
    for move in visit.some_moves():
        for back in table.play(move).position.legal_moves():
            if (back.source, back.target) == (move.target, move.source):
                ply = table.play(back)
                if ply.position == visit.position and ply.score > start:
                    return f"{move} and {back} change nothing, yet score {ply.score - start}"
                table.undo()
        table.undo()
    return None


def no_points(game: Game, tested: GameUnderTest) -> str | None:
    scored = any(isinstance(rule, Points) for rule in game.declarations)
    return None if scored else "the game declares no Points"
