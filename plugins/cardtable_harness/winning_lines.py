"""Finding the last few moves of a win, to write a scenario from."""

import random
from collections.abc import Iterator
from itertools import chain, product

from cardtable import Card, Game, Move, Pile, Position, RuleError, Table, write_moves
from cardtable_solver import solve

from .playouts import play_out
from .scenarios import VERSION, HarnessError, scenario_text
from .sidecars import SCENARIOS, sidecar

NAME = "The last moves of a win"
LAST_MOVES = 4
DEALS = 12
SOLVER_SECONDS = 0.5
LONGEST_GAME = 20_000
MOST_STACKED_MOVES = 600
ENDGAMES = (3, 8, 20)
"""How many moves before the end of a rigged game the solver starts its tries."""

Line = tuple[Position, list[Move]]


def add_winning_scenario(game: Game) -> str:
    """Add a scenario that wins to the game's file, and say what was done."""
    path = sidecar(game, SCENARIOS)
    if path is None:
        raise HarnessError(f"{game.name} has no module beside which to keep scenarios")
    if game.house_rules:
        raise HarnessError("a win is looked for without house rules")
    old = path.read_bytes() if path.exists() else f"version = {VERSION}\n".encode()
    if f'"{NAME}"'.encode() in old:
        return f"{path} already has the scenario {NAME!r}"
    if b"\0" in old:
        raise HarnessError(f"{path.name} is in UTF-16; save it as UTF-8 to have it added to")
    position, moves = _last_moves(game)
    defaults = {option.name: option.default for option in game.offered_options}
    changed = {name: value for name, value in game.options.items() if value != defaults[name]}
    keys: dict[str, object] = {"options": changed} if changed else {}
    keys |= {"position": _compact(position), "play": write_moves(moves), "result": "won"}
    path.write_bytes(old.rstrip() + b"\n\n" + scenario_text(name=NAME, **keys).encode())
    return f"Added a win to {path}. Check by the rule book that it is one."


def _last_moves(game: Game) -> Line:
    for deal in range(1, DEALS + 1):
        for position, moves in _wins(game.deal(deal), deal):
            for move in moves[:-LAST_MOVES]:
                position = position.play(move)
            return position, moves[-LAST_MOVES:]
    raise HarnessError(
        f"no win of {game.name} was found in {DEALS} deals, even with the cards stacked; "
        "the goal or a rule may be wrong, or else write the scenario by hand"
    )


def _wins(opening: Position, seed: int) -> Iterator[Line]:
    if opening.game.seats > 1:
        play_out(table := Table(opening), LONGEST_GAME, seed)
        if table.position.is_won and table.moves:
            yield opening, list(table.moves)
        return
    for start in chain([opening], _endgames(opening, random.Random(seed))):
        result = solve(start, SOLVER_SECONDS)
        if result.verdict == "winnable" and result.moves:
            yield start, list(result.moves)


def _endgames(position: Position, rng: random.Random) -> Iterator[Position]:
    """Play on, exchanging two cards whenever that lets one go home. Yields late positions."""
    game, line = position.game, list[Position]()
    while len(line) < MOST_STACKED_MOVES and not position.is_won:
        for stacked in _stackings(position, rng):
            if (after := _step_home(stacked)) is not None:
                position = stacked
                break
        else:
            if not (moves := position.legal_moves()):
                break
            deals = [move for move in moves if position.gesture(move).kind in ("tap", "button")]
            after = position.play(rng.choice(deals or moves))
        line.append(position)
        position = after
    best = max(range(len(line)), key=lambda n: (game.progress(line[n]), -n), default=None)
    for back in ENDGAMES if best is not None else ():
        yield line[max((best or 0) - back, 0)]


def _step_home(position: Position) -> Position | None:
    home = position.game.layout.with_role("foundation")
    names, before = {pile.name for pile in home}, sum(len(position[pile]) for pile in home)
    for move in position.legal_moves():
        if move.target in names or position.gesture(move).kind == "select":
            try:
                after = position.play(move)
            except RuleError:  # the exchange made a position that the game's own code rejects
                continue
            if sum(len(after[pile]) for pile in home) > before:
                return after
    return None


def _stackings(position: Position, rng: random.Random) -> Iterator[Position]:
    """The position, and then each in which a top card has changed places with another in play."""
    yield position
    piles = [p for p in position.game.layout.piles if p.role != "foundation" and not p.aside]
    places = {card.up: (pile, n) for pile in piles for n, card in enumerate(position[pile])}
    free = [
        p for p in piles if position[p] and position[p][-1].face_up and not position.is_covered(p)
    ]
    exchanges = list(product(rng.sample(free, min(len(free), 4)), places.values()))
    for pile, place in rng.sample(exchanges, len(exchanges)):
        yield _exchanged(position, (pile, len(position[pile]) - 1), place)


def _exchanged(position: Position, one: tuple[Pile, int], other: tuple[Pile, int]) -> Position:
    contents = [list(cards) for cards in position.contents]
    for (pile, index), (giver, given) in ((one, other), (other, one)):
        card = position[giver][given]
        contents[pile.index][index] = card.up if position[pile][index].face_up else card.down
    return Position(position.game, list(map(tuple, contents)), position.values)


def _compact(position: Position) -> str:
    """The position's text, with each long run of one suit written as `AS..QS`."""
    lines = []
    for line in str(position).splitlines():
        name, _, _ = line.partition(":")
        if name in (pile.name for pile in position.game.layout.piles):
            line = f"{name}: {' '.join(_runs(position[name]))}".rstrip()
        lines.append(line + "\n")
    return "".join(lines)


def _runs(cards: tuple[Card, ...]) -> Iterator[str]:
    while cards:
        length = max(_length_of_run(cards, step) for step in (1, -1))
        length = length if length > 3 else 1
        yield f"{cards[0]}..{cards[length - 1]}" if length > 1 else str(cards[0])
        cards = cards[length:]


def _length_of_run(cards: tuple[Card, ...], step: int) -> int:
    first = cards[0]
    for n, card in enumerate(cards):
        if not card.face_up or (card.suit, card.rank) != (first.suit, first.rank + n * step):
            return n
    return len(cards)
