"""Running a scenario, and saying where the game departs from it."""

from collections.abc import Iterator

from cardtable import AmbiguousMove, Game, IllegalMove, Position, Table, UnreadableMove, write_moves

from .fragments import complete_position, read_fragment
from .move_lists import split_moves
from .scenarios import Scenario, Stage


def opening_of(scenario: Scenario, game: Game) -> Position:
    if scenario.deal is not None:
        return game.deal(scenario.deal)
    return complete_position(game, scenario.position, scenario.rest)


def run_scenario(scenario: Scenario, table: Table) -> Iterator[str]:
    """Play the scenario, and yield each mismatch while the table is still at that position."""
    for stage in scenario.stages:
        yield from _wrong_moves(stage, table.position)
        for move in split_moves(stage.play, lambda: table.position):
            try:
                table.play(move)
            except IllegalMove as error:
                yield f"{move} should be playable, but is refused: {error}"
                return
        yield from _wrong_piles(stage.expect, table.position)
        yield from _wrong_result(stage, table)


def _wrong_moves(stage: Stage, position: Position) -> Iterator[str]:
    meant = set()
    for move in split_moves(f"{stage.allowed}, {stage.only or ''}", lambda: position):
        try:
            meant.add(position.find_move(move))
        except IllegalMove as error:
            yield f"{move} should be allowed, but is refused: {error}"
    extra = [str(move) for move in position.legal_moves() if move not in meant]
    if stage.only is not None and extra:
        yield f"no other move should be legal, but there is {write_moves(extra)}"
    for move, reason in stage.refused.items():
        try:
            found = position.find_move(move)
        except IllegalMove as error:
            # Without this, a misspelt move would pass as a refused one.
            misread = isinstance(error, UnreadableMove | AmbiguousMove) and not reason
            if misread or reason.lower() not in error.reason.lower():
                yield f"{move} should be refused with {reason!r}, but the reason is: {error}"
        else:
            yield f"{move} should be refused, but the rule {found.rule!r} allows it"


def _wrong_piles(expect: str, position: Position) -> Iterator[str]:
    partial = {
        line.partition(":")[0].strip().lower()
        for line in expect.splitlines()
        if line.partition(":")[2].strip().startswith("...")
    }
    piles, values = read_fragment(position.game, expect.replace("...", " "))
    for pile, cards in piles.items():
        held = position[pile]
        if pile.private:
            cards = sorted(card.up for card in cards)
        elif pile.facing == "down":
            cards = [card.down for card in cards]
        if pile.name not in partial:
            fits = tuple(cards) == held
        elif pile.private:
            fits = set(cards) <= set(held)
        else:
            fits = bool(held) and tuple(cards) == held[max(0, len(held) - len(cards)) :]
        if not fits:
            wanted = ["..."] * (pile.name in partial) + [str(card) for card in cards]
            found = " ".join(map(str, held)) or "nothing"
            yield f"{pile} should hold {' '.join(wanted) or 'nothing'}, but holds {found}"
    for variable in position.game.layout.variables:
        value, text = position.var(variable.name), values.get(variable.name)
        if text is not None and variable.read(text) != value:
            yield f"{variable.name} should be {text}, but is {variable.write(value)}"


def result_of(position: Position) -> str:
    return "won" if position.is_won else "stuck" if position.is_over else "playing"


def _wrong_result(stage: Stage, table: Table) -> Iterator[str]:
    position = table.position
    if stage.result not in (None, result := result_of(position)):
        unmet = [need.reason for need in position.game.goal.when if not need.holds(position)]
        why = f" ({unmet[0]})" if stage.result == "won" else ""
        yield f"the result should be {stage.result!r}, but is {result!r}{why}"
    if stage.score not in (None, table.score):
        yield f"the score should be {stage.score}, but is {table.score}"
    if stage.winners not in (None, position.winners):
        yield f"the winners should be {list(stage.winners or ())}, not {list(position.winners)}"
